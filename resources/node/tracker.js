// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Writes the journal for Jest, Vitest and Node.js's own runner, which run one file at a time.

const bits = require('./bits');
const childProcesses = require('./child-processes');
const counters = require('./counters');
const journal = require('./journal');
const { readPlan } = require('./request');
const { SET_UP, Selection, lead } = require('./selection');
const watchdog = require('./watchdog');

/** @typedef {import('./types').Outcome} Outcome */

class Tracker {
  /** @param {Float64Array} counts */
  constructor(counts) {
    this.plan = readPlan();
    this.counts = counts;
    this.selection = new Selection(this.plan);
    this.write = journal.open(this.plan.work);
    this.takeHits = counters.makeReader(this.plan.work, counts);
    this.allow = watchdog.start(this.plan.work, counts, this.plan.timeout);
    this.file = '';

    /**
     * The running suites and tests, outermost first, with what each has executed for those in it.
     * @type {{ name?: string, hits: string, hasBegun?: boolean }[]}
     */
    this.frames = [];

    process.env.FAULTLINE_RECORDING = '1';
    childProcesses.follow();
    process.on('exit', (status) => this.file && this.noteExit(status));
  }

  /** @param {number} status */
  noteExit(status) {
    const trace = `The process exited with status ${status} before this had ended.`;

    this.write({ event: 'death', outcome: 'crash', trace, hits: this.takeHits() });
  }

  /** @param {string} file */
  wantsFile(file) {
    return this.selection.wantsFile(file) && this.selection.mayHaveChosen(file);
  }

  /** @param {string} file */
  beginFile(file) {
    this.file = file;
    this.frames = [];
    this.takeHits();
    this.allow(this.plan.timeout + watchdog.LOADING_SECONDS);
    this.write({ event: 'load', file: this.selection.getPath(file) });
  }

  /** What has run so far counts for no test. */
  noteLoaded() {
    this.frames = [{ hits: '' }];
    this.write({ event: 'start', hits: this.takeHits() });
  }

  /** @param {unknown} [error] what the file has failed with outside its tests */
  endFile(error) {
    const file = this.selection.getPath(this.file);
    const hits = this.takeHits();

    if (error !== undefined) {
      const trace = journal.describe(error);

      this.write({ event: 'broken', file, trace, hits, isLoaded: this.frames.length > 0 });
    }
    this.file = '';
    this.allow(Infinity);
    this.write({ event: 'file-end', file });
  }

  /**
   * Returns the name of a test of the current file, and whether it is to be run.
   * @param {string[]} titles those of its suites, and its own
   */
  enrol(titles) {
    const title = titles.filter(Boolean).join(' ');
    const name = this.selection.makeName(this.file, title);
    const setUp = lead(this.selection.getPath(this.file), SET_UP);

    return { name, isDue: this.selection.isDue(name, title, this.selection.only.has(setUp)) };
  }

  /**
   * What a suite executes before its first test or inner suite is its set-up, and counts for all
   * its tests. So does what a test executes before one of its subtests.
   * @param {string} [name] of a test; a suite has none
   */
  enter(name) {
    const outer = this.frames[this.frames.length - 1];
    const hits = this.takeHits();

    if (outer.name !== undefined || !outer.hasBegun) {
      Object.assign(outer, { hits, hasBegun: true });
    }
    this.frames.push({ name, hits: this.plan.raw ? '' : outer.hits });
    this.resume();
  }

  resume() {
    const { name, hits } = this.frames[this.frames.length - 1];

    bits.addTo(this.counts, hits);
    this.allow(this.plan.timeout);
    this.write(name !== undefined ? { event: 'open', name } : { event: 'close' });
  }

  /**
   * @param {Outcome} [outcome] of a test
   * @param {unknown} [error]
   */
  leave(outcome, error, flaky = false) {
    const { name } = this.frames.pop() || {};
    const hits = this.takeHits();

    if (name !== undefined && outcome !== undefined) {
      this.report(name, outcome, error, hits, flaky);
    }
    this.resume();
  }

  /**
   * @param {string} name
   * @param {Outcome} outcome
   * @param {unknown} [error]
   */
  report(name, outcome, error, hits = '', flaky = false) {
    const trace = error !== undefined ? journal.describe(error) : '';

    this.write({
      event: 'result',
      result: { name, outcome, trace, hits: outcome === 'skip' ? '' : hits, flaky },
    });
  }
}

/** @type {Tracker | undefined} */
let tracker;

/** A process has one tracker for all the files that it runs. */
function getTracker() {
  tracker = tracker || new Tracker(counters.install(readPlan().work));
  return tracker;
}

module.exports = { Tracker, getTracker };
