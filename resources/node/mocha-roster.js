// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

const { Selection } = require('./selection');

/** @typedef {import('./types').Runnable} Runnable */
/** @typedef {import('./types').Suite} Suite */

/** Mocha's tests and its suites' hooks, with their names. */
class Roster extends Selection {
  /** @param {import('./types').Plan} plan */
  constructor(plan) {
    super(plan);
    /** @type {Map<Runnable, string>} */
    this.names = new Map();
  }

  /** @param {Runnable} runnable */
  getName(runnable) {
    return this.names.get(runnable) || this.enrol(runnable);
  }

  /** @param {Runnable} runnable */
  enrol(runnable) {
    const name = this.makeName(runnable.file || runnable.parent.file, runnable.fullTitle());

    this.names.set(runnable, name);
    return name;
  }

  /**
   * Names all within `suite`. Mocha changes a hook's title as it runs it.
   * @param {Suite} suite
   */
  enrolAll(suite) {
    [...suite._beforeAll, ...suite.tests, ...suite._afterAll].forEach((each) => this.enrol(each));
    suite.suites.forEach((inner) => this.enrolAll(inner));
  }

  /**
   * Whether a hook of `suite`, or of one around it, is among the only tests to run.
   * @param {Suite | undefined} suite
   * @returns {boolean}
   */
  hasChosenHook(suite) {
    return (
      suite !== undefined &&
      ([...suite._beforeAll, ...suite._afterAll].some((hook) =>
        this.only.has(this.getName(hook))
      ) ||
        this.hasChosenHook(suite.parent))
    );
  }

  /**
   * Takes out the tests that are done or unwanted, and those whose set-up has failed. Returns the
   * others.
   * @param {Suite} suite
   * @returns {Runnable[]}
   */
  prune(suite) {
    if (suite._beforeAll.some((hook) => this.done.has(this.getName(hook)))) {
      suite.tests = [];
      suite.suites = [];
    }
    suite._bail = false;
    suite.tests = suite.tests.filter((test) =>
      this.isDue(this.getName(test), test.fullTitle(), this.hasChosenHook(test.parent))
    );
    return suite.tests.concat(...suite.suites.map((inner) => this.prune(inner)));
  }
}

module.exports = { Roster };
