// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Follows Mocha in its own process.

const childProcesses = require('./child-processes');
const { Recorder } = require('./mocha-recorder');
const timeLimit = require('./mocha-time-limit');

/** @typedef {import('./types').Mocha} Mocha */
/** @typedef {import('./types').Runner} Runner */

/**
 * Mocha gives up a suite when a hook for one of its tests fails. This has only that test fail.
 * @param {Runner} runner
 * @param {Recorder} witness
 */
function outliveHooks(runner, witness) {
  const { hookDown, hookUp, runTest } = runner;
  /** @type {unknown} */
  let setUpError;

  runner.hookDown = (name, callback) =>
    hookDown.call(runner, name, (error, suite) => {
      setUpError = witness.hasFailed() ? error : undefined;
      return setUpError ? callback() : callback(error, suite);
    });
  runner.runTest = (callback) =>
    setUpError ? callback(setUpError) : runTest.call(runner, callback);
  runner.hookUp = (name, callback) =>
    hookUp.call(runner, name, (error, suite) =>
      witness.hasFailed() ? callback() : callback(error, suite)
    );
  if (runner._opts) {
    runner._opts.failHookAffectedTests = false;
  }
}

/**
 * Mocha's program may only start another. The process that counts is the one that loads the tests,
 * and the Mocha that counts is the first to do so.
 * @param {import('./types').Plan} plan
 * @param {Float64Array} counts
 */
function attach(plan, counts) {
  const exported = require(plan.package);
  const { prototype, Runnable, Runner } = exported.default || exported;
  const { loadFiles, loadFilesAsync } = prototype;
  const { run } = Runner.prototype;

  /**
   * @param {Mocha} mocha
   * @param {() => unknown} load
   */
  function begin(mocha, load) {
    const own = new Recorder(plan, counts);

    process.on('exit', (status) => own.noteExit(status));
    process.env.FAULTLINE_RECORDING = '1';
    childProcesses.follow();
    Object.assign(prototype, { loadFiles }, loadFilesAsync && { loadFilesAsync });
    mocha.files = mocha.files.filter((file) => own.roster.wantsFile(file));
    mocha.suite.on('pre-require', (_context, file) => file && own.noteLoading(file));

    /** @this {Runner} */
    Runner.prototype.run = function (/** @type {unknown[]} */ ...words) {
      if (this.suite === mocha.suite) {
        own.follow(this);
        outliveHooks(this, own);
        if (!plan.outcomesOnly) {
          timeLimit.relax(Runnable.prototype, (error) => own.noteLateness(error));
        }
      }
      return run.apply(this, words);
    };

    /** @param {unknown} error */
    function fail(error) {
      own.noteLoadError(error);
      throw error;
    }

    try {
      const loading = load();

      return loading instanceof Promise ? loading.catch(fail) : loading;
    } catch (error) {
      return fail(error);
    }
  }

  for (const [name, load] of Object.entries({ loadFiles, loadFilesAsync })) {
    if (load) {
      /** @this {Mocha} */
      prototype[name] = function (/** @type {unknown[]} */ ...words) {
        return begin(this, () => load.apply(this, words));
      };
    }
  }
}

module.exports = { attach };
