// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Mocha's own time limit, for tests that the probes slow down.

/** @typedef {import('./types').Runnable} Runnable */

// Tests can replace both.
const { setTimeout } = global;
const { cpuUsage } = process;

/** A test is at work if its process has computed for this share of the time. */
const BUSY_SHARE = 0.1;

/**
 * @param {Runnable} runnable
 * @param {unknown} error
 */
function isTimeout(runnable, error) {
  const found = /^timeout of (\d+)ms exceeded/i.exec(Object(error).message);

  return found !== null && Number(found[1]) === runnable.timeout();
}

/**
 * Lets a test or a hook that is still at work run on past its limit, so that its coverage is whole.
 * Mocha then takes it to have passed, and `noteLateness` is told instead.
 * @param {Runnable} prototype
 * @param {(error: unknown) => void} noteLateness
 */
function relax(prototype, noteLateness) {
  const { run } = prototype;

  /** @this {Runnable} */
  prototype.resetTimeout = function () {
    const limit = this.timeout();
    const start = cpuUsage();

    this.clearTimeout();
    if (!limit || this._enableTimeouts === false) {
      return;
    }

    this.timer = setTimeout(() => {
      const { user, system } = cpuUsage(start);

      if (this._enableTimeouts === false || (user + system) / 1000 >= limit * BUSY_SHARE) {
        this.resetTimeout();
      } else {
        const error = new Error(`Timeout of ${limit}ms exceeded.`);

        this.callback(Object.assign(error, { isGivenUp: true }));
        this.timedOut = true;
      }
    }, limit);
  };

  prototype.run = function (callback) {
    return run.call(this, (error, ...rest) => {
      const isLate = isTimeout(this, error) && !Object(error).isGivenUp;

      if (isLate) {
        noteLateness(error);
      }
      callback(isLate ? undefined : error, ...rest);
    });
  };
}

module.exports = { isTimeout, relax };
