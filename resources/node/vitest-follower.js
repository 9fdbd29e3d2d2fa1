// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Follows Vitest in each of its workers, as the class that it runs the tests with.

const { getTracker } = require('./tracker');

/** @typedef {import('./types').VitestTask} Task */

const tracker = getTracker();

/** @type {Map<Task, string>} */
const names = new Map();

/** @param {Task} task */
function getError({ result }) {
  return result && result.errors ? result.errors[0] : undefined;
}

/**
 * Has Vitest skip the tests that are not due, and run the others one after another.
 * @param {Task} suite
 * @param {string[]} titles
 */
function enrolAll(suite, titles) {
  for (const task of suite.tasks || []) {
    task.concurrent = false;
    if (task.tasks) {
      enrolAll(task, [...titles, task.name]);
      task.mode = task.tasks.some(({ mode }) => mode === 'run') ? task.mode : 'skip';
      continue;
    }

    const { name, isDue } = tracker.enrol([...titles, task.name]);
    if (isDue) {
      names.set(task, name);
    } else {
      task.mode = 'skip';
    }
  }
}

/**
 * Reports the tests that Vitest has not run. They have failed if their suite's set-up has.
 * @param {Task} task
 * @param {unknown} error
 * @param {string} hits
 */
function reportRest(task, error, hits) {
  const name = names.get(task);

  if (name !== undefined) {
    const isSwitchedOff = error === undefined || task.wasSwitchedOff;

    tracker.report(name, isSwitchedOff ? 'skip' : 'fail', isSwitchedOff ? undefined : error, hits);
  }
  (task.tasks || []).forEach((inner) => reportRest(inner, error, hits));
  names.delete(task);
}

/** @type {Record<string, (task: Task) => void>} */
const listeners = {
  onBeforeRunSuite: () => tracker.enter(),
  onAfterRunSuite(suite) {
    reportRest(suite, getError(suite), tracker.takeHits());
    tracker.leave();
  },
  onBeforeRunTask: (task) => task.mode === 'run' && tracker.enter(names.get(task)),
  onAfterRunTask(task) {
    const { state, retryCount } = task.result || {};
    const outcome = state === 'pass' || state === 'fail' ? state : 'skip';
    const error = outcome === 'fail' ? getError(task) : undefined;

    names.delete(task);
    tracker.leave(outcome, error, outcome === 'pass' && Boolean(retryCount));
  },
};

/**
 * @param {new (...words: unknown[]) => Record<string, any>} Runner Vitest's own class
 */
function follow(Runner) {
  return class extends Runner {
    /** @param {unknown[]} words */
    constructor(...words) {
      super(...words);

      /**
       * @param {string} name
       * @param {(argument: any) => unknown} listen
       */
      const precede = (name, listen) => {
        const own = this[name];

        this[name] = (/** @type {unknown[]} */ ...details) => {
          listen(details[0]);
          return own && own.apply(this, details);
        };
      };
      /** @type {Task | undefined} */
      let file;

      Object.entries(listeners).forEach(([name, listen]) => precede(name, listen));
      precede('onBeforeCollect', ([spec]) => tracker.beginFile(spec.filepath || spec));
      precede('onCollected', ([collected]) => {
        file = collected;
        enrolAll(collected, []);
        names.forEach((_name, task) => (task.wasSwitchedOff = task.mode !== 'run'));
        if (getError(collected) !== undefined) {
          tracker.endFile(getError(collected));
          file = undefined;
        }
        tracker.noteLoaded();
      });
      precede('onAfterRunFiles', () => {
        if (file !== undefined) {
          reportRest(file, undefined, '');
          tracker.endFile();
        }
      });
    }
  };
}

module.exports = { follow };
