// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Jest's "testRunner". It follows jest-circus, which runs each file.

const counters = require('./counters');
const { getTracker } = require('./tracker');

/** @typedef {import('./types').CircusNode} CircusNode */

const tracker = getTracker();

/** @param {string} name */
function requireBesideJest(name) {
  const folder = ['jest-cli', 'jest-config'].reduce(
    (from, next) => require.resolve(next, { paths: [from] }),
    tracker.plan.package
  );

  return require(require.resolve(name, { paths: [folder] }));
}

const circus = requireBesideJest('jest-circus/runner');

/**
 * Has Jest skip the tests that are not due, and run the others one after another.
 * @param {CircusNode} node
 * @param {string[]} titles
 * @param {Map<CircusNode, string>} names gets those that are due
 */
function enrolAll(node, titles, names) {
  for (const child of node.children || []) {
    child.concurrent = false;
    if (child.children) {
      enrolAll(child, [...titles, child.name], names);
      continue;
    }

    const { name, isDue } = tracker.enrol([...titles, child.name]);
    if (isDue) {
      names.set(child, name);
    } else {
      child.mode = 'skip';
    }
  }
}

/**
 * An error may come as a pair, whose second has the stack of the test's definition.
 * @param {unknown[]} errors
 */
function getFirst(errors) {
  return errors.flat().find((error) => error !== undefined);
}

/** @returns {NonNullable<import('./types').JestEnvironment['handleTestEvent']>} */
function makeListener() {
  /** @type {Map<CircusNode, string>} */
  const names = new Map();

  return ({ name: kind, test }, state) => {
    const name = test && names.get(test);

    if (kind === 'run_start') {
      enrolAll(state.rootDescribeBlock, [], names);
      tracker.noteLoaded();
    } else if (kind === 'run_describe_start') {
      tracker.enter();
    } else if (kind === 'run_describe_finish') {
      tracker.leave();
    } else if (test === undefined || name === undefined) {
      return;
    } else if (kind === 'test_start') {
      tracker.enter(name);
    } else if (kind === 'test_skip' || kind === 'test_todo') {
      tracker.leave('skip');
    } else if (kind === 'test_retry') {
      tracker.write({ event: 'retry', name });
    } else if (kind === 'test_done') {
      const hasPassed = test.errors.length === 0;

      tracker.leave(
        hasPassed ? 'pass' : 'fail',
        getFirst(test.errors),
        hasPassed && test.invocations > 1
      );
    }
  };
}

/**
 * @param {unknown} globalConfig
 * @param {unknown} config
 * @param {import('./types').JestEnvironment} environment
 * @param {unknown} runtime
 * @param {string} file
 * @param {unknown[]} rest
 */
async function runFile(globalConfig, config, environment, runtime, file, ...rest) {
  if (!tracker.wantsFile(file)) {
    const empty = requireBesideJest('@jest/test-result').createEmptyTestResult();

    return { ...empty, testFilePath: file, skipped: true };
  }

  const listen = makeListener();
  const { handleTestEvent } = environment;

  environment.handleTestEvent = (event, state) => {
    listen(event, state);
    return handleTestEvent && handleTestEvent.call(environment, event, state);
  };
  counters.shareWith(environment.global);
  tracker.beginFile(file);
  try {
    const run = circus.default || circus;
    const result = await run(globalConfig, config, environment, runtime, file, ...rest);

    tracker.endFile(result.testExecError);
    return result;
  } catch (error) {
    tracker.endFile(error);
    throw error;
  }
}

module.exports = runFile;
