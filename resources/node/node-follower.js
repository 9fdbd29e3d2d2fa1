// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Follows "node:test" in the process that "node --test" has started for one file.

const { createHook } = require('async_hooks');
const { getTracker } = require('./tracker');

/** @typedef {import('./types').NodeTest} Test */

/** @type {WeakSet<Test>} */
const started = new WeakSet();

/** @param {Test} test */
function isSuite(test) {
  return test.constructor.name === 'Suite';
}

/**
 * @param {import('./tracker').Tracker} tracker
 * @param {Test} test
 */
function enrol(tracker, test) {
  /** @type {string[]} */
  const titles = [];

  for (let each = test; each.parent; each = each.parent) {
    titles.unshift(each.name);
  }
  return isSuite(test) ? { name: '', isDue: true } : tracker.enrol(titles);
}

/**
 * A test whose only fault is a failing subtest has no error of its own.
 * @param {Test} test
 */
function getError({ passed, error }) {
  if (passed || !error || error.failureType === 'subtestsFailed') {
    return undefined;
  }
  return error.cause instanceof Error ? error.cause : error;
}

/** @param {Test} test */
function hasFailed(test) {
  return !test.passed && !test.skipped && !test.isTodo && Boolean(test.error);
}

/**
 * The tests of a suite whose set-up has failed are never started, and fail with it.
 * @param {import('./tracker').Tracker} tracker
 * @param {Test} suite
 * @param {unknown} error
 * @param {string} hits
 */
function failRest(tracker, suite, error, hits) {
  for (const test of suite.subtests.filter((each) => !started.has(each))) {
    const { name, isDue } = enrol(tracker, test);

    if (isDue && !isSuite(test)) {
      tracker.report(name, test.skipped ? 'skip' : 'fail', error, hits);
    }
    failRest(tracker, test, error, hits);
  }
}

/**
 * @param {import('./tracker').Tracker} tracker
 * @param {Test} test
 */
function follow(tracker, test) {
  const { run, postRun } = test;
  const { name, isDue } = enrol(tracker, test);
  let isOpen = false;

  started.add(test);
  test.concurrency = 1;
  if (!isDue && !tracker.plan.only.some((chosen) => chosen.startsWith(`${name} `))) {
    Object.assign(test, { skipped: true, fn: () => {} });
    return;
  }

  test.run = (...words) => {
    isOpen = true;
    tracker.enter(isSuite(test) ? undefined : name);
    return run.apply(test, words);
  };
  test.postRun = (...words) => {
    const error = getError(test);
    const isLeftOut = test.skipped || test.isTodo || (!error && test.subtests.some(hasFailed));
    const outcome = isLeftOut ? 'skip' : error ? 'fail' : 'pass';

    if (isOpen && isSuite(test)) {
      failRest(tracker, test, error, tracker.takeHits());
    }
    if (isOpen) {
      isOpen = false;
      tracker.leave(isDue ? outcome : undefined, outcome === 'fail' ? error : undefined);
    }
    return postRun.apply(test, words);
  };
}

/** Node.js does not export the class of its tests, but it tells an async hook of each. */
function attach() {
  const file = process.argv[1];
  const tracker = getTracker();
  /** @type {unknown} */
  let failure;

  if (!tracker.wantsFile(file)) {
    process.exit();
  }

  const hook = createHook({
    init(_id, type, _trigger, resource) {
      if (type !== 'Test') {
        return;
      }

      const prototype = Object.getPrototypeOf(resource);
      const { start } = prototype;

      hook.disable();
      tracker.noteLoaded();

      /** @this {Test} */
      prototype.start = function (/** @type {unknown[]} */ ...words) {
        follow(tracker, this);
        return start.apply(this, words);
      };
    },
  });

  hook.enable();
  tracker.beginFile(file);
  process.on('uncaughtExceptionMonitor', (error) => (failure = failure || error));
  process.prependListener('exit', () => {
    if (tracker.frames.length <= 1) {
      tracker.endFile(failure);
    }
  });
}

module.exports = { attach };
