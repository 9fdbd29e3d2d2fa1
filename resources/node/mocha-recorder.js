// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

const bits = require('./bits');
const counters = require('./counters');
const journal = require('./journal');
const { Roster } = require('./mocha-roster');
const { isTimeout } = require('./mocha-time-limit');
const watchdog = require('./watchdog');

const { describe } = journal;
const { LOADING_SECONDS } = watchdog;

/** @typedef {import('./types').Outcome} Outcome */
/** @typedef {import('./types').Runnable} Runnable */
/** @typedef {import('./types').Runner} Runner */

/** Writes the journal of one run of Mocha. */
class Recorder {
  /**
   * @param {import('./types').Plan} plan
   * @param {Float64Array} counts
   */
  constructor(plan, counts) {
    this.plan = plan;
    this.counts = counts;
    this.roster = new Roster(plan);
    this.write = journal.open(plan.work);
    this.takeHits = counters.makeReader(plan.work, counts);
    this.allow = watchdog.start(plan.work, counts, plan.timeout + LOADING_SECONDS);

    /** What the "before" hooks have executed, for the running suite and each around it. */
    this.setUps = [''];
    /**
     * A test, which lasts until its "afterEach" hooks have run, or a hook of a suite.
     * It is `late` if it has ended after Mocha's limit.
     * @type {{
     *   runnable: Runnable, outcome?: Outcome, trace: string, retried: boolean, late?: string
     * } | null}
     */
    this.current = null;
  }

  /** @param {string} file */
  noteLoading(file) {
    this.allow(this.plan.timeout + LOADING_SECONDS);
    this.write({ event: 'load', file: this.roster.getPath(file) });
  }

  /** @param {unknown} error */
  noteLoadError(error) {
    this.write({ event: 'load-error', trace: describe(error) });
  }

  /** @param {unknown} error */
  noteLateness(error) {
    if (this.current !== null) {
      this.current.late = describe(error);
    }
  }

  /** @param {number} status */
  noteExit(status) {
    const trace = `The process exited with status ${status} before this had ended.`;

    this.write({ event: 'death', outcome: 'crash', trace, hits: this.takeHits() });
  }

  /** @param {Runnable} runnable */
  open(runnable) {
    const earlier = runnable.currentRetry && runnable.currentRetry() > 0 ? this.current : null;

    if (earlier !== null) {
      this.roster.names.set(runnable, this.roster.getName(earlier.runnable));
      this.current = null;
    }
    this.close();
    bits.addTo(this.counts, this.plan.raw ? '' : this.setUps[this.setUps.length - 1]);
    this.current = { runnable, trace: '', retried: earlier !== null };
    this.write({ event: 'open', name: this.roster.getName(runnable) });
  }

  close() {
    const { current } = this;
    const hits = this.takeHits();

    this.allow(this.plan.timeout);
    this.current = null;
    if (current === null) {
      return;
    }

    const { runnable, outcome, trace, retried, late } = current;
    if (runnable.parent._beforeAll.includes(runnable)) {
      this.setUps[this.setUps.length - 1] = hits;
    }
    if (late !== undefined && outcome === undefined) {
      const name = this.roster.getName(runnable);

      this.write({
        event: 'result',
        result: { name, outcome: 'timeout', trace: late, hits, served: true },
      });
    } else if (late !== undefined && outcome === 'pass') {
      this.report(runnable, { outcome: 'timeout', trace: late, hits });
    } else if (outcome !== undefined) {
      const flaky = retried && outcome === 'pass';

      this.report(runnable, { outcome, trace, hits: outcome === 'skip' ? '' : hits, flaky });
    }
    this.write({ event: 'close' });
  }

  /**
   * @param {Runnable} runnable
   * @param {Omit<import('./types').Result, 'name'>} result
   */
  report(runnable, result) {
    const name = this.roster.getName(runnable);

    this.roster.done.add(name);
    this.write({ event: 'result', result: { name, ...result } });
  }

  hasFailed() {
    return this.current !== null && ['fail', 'timeout'].includes(this.current.outcome || '');
  }

  /**
   * A hook for each test stands for the test that it serves. What has ended can still fail.
   * @param {Runnable} runnable
   * @param {Outcome} outcome
   */
  settle(runnable, outcome, trace = '') {
    const servesTest = runnable.type === 'hook' && !this.roster.names.has(runnable);

    if (this.current === null || (this.current.runnable !== runnable && !servesTest)) {
      this.report(runnable, { outcome, trace, hits: '' });
    } else if (!this.hasFailed()) {
      Object.assign(this.current, { outcome, trace });
    }
  }

  /** @param {Runner} runner */
  follow(runner) {
    const root = runner.suite;

    runner.on('start', () => {
      this.roster.enrolAll(root);
      this.roster.prune(root);
      this.write({ event: 'start', hits: this.takeHits() });
    });
    runner.on('suite', () => {
      this.close();
      this.setUps.push(this.setUps[this.setUps.length - 1]);
    });
    runner.on('suite end', () => {
      this.close();
      this.setUps.length = Math.max(this.setUps.length - 1, 1);
    });
    runner.on('hook', (hook) => this.roster.names.has(hook) && this.open(hook));
    runner.on('test', (test) => this.open(test));
    runner.on('pass', (test) => this.settle(test, 'pass'));
    runner.on('pending', (test) => {
      if (this.current !== null && this.current.runnable !== test) {
        this.close();
      }
      this.settle(test, 'skip');
    });
    runner.on('fail', (runnable, error) => {
      const late = isTimeout(runnable, error);

      this.settle(runnable, late ? 'timeout' : 'fail', describe(error));

      // It may still be running, and would count for the next tests. They get a new process.
      if (late && runner.abort) {
        runner.abort();
      }
    });
    runner.on('end', () => {
      this.close();

      const remaining = this.roster
        .prune(root)
        .filter((test) => runner._grep.test(test.fullTitle()) !== Boolean(runner._invert));
      this.write({ event: 'end', remaining: remaining.map((test) => this.roster.getName(test)) });
    });
  }
}

module.exports = { Recorder };
