// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// A thread that ends the process when a test's time is up, even if the test never yields.

const { Worker, isMainThread, workerData } = require('worker_threads');
const bits = require('./bits');
const journal = require('./journal');

/** Loading a file can mean compiling much else, so it has this long beyond a test's time. */
const LOADING_SECONDS = 25;

const BEAT = 0;
const SECONDS = 1;

/**
 * Returns a function that allows the process so many seconds from then on.
 * @param {string} work
 * @param {Float64Array} counts
 * @param {number} seconds
 */
function start(work, counts, seconds) {
  const state = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));

  /** @param {number} limit */
  function allow(limit) {
    Atomics.store(state, SECONDS, Math.min(limit, 2 ** 31 - 1));
    Atomics.add(state, BEAT, 1);
    Atomics.notify(state, BEAT, 1);
  }

  allow(seconds);
  new Worker(__filename, { env: {}, execArgv: [], workerData: { work, counts, state } }).unref();
  return allow;
}

/** @param {{ work: string, counts: Float64Array, state: Int32Array }} shared */
function watch({ work, counts, state }) {
  const write = journal.open(work);

  for (;;) {
    const beat = Atomics.load(state, BEAT);
    const seconds = Atomics.load(state, SECONDS);

    if (Atomics.wait(state, BEAT, beat, seconds * 1000) === 'timed-out') {
      const trace = `It did not end within ${seconds} s.`;

      write({ event: 'death', outcome: 'timeout', trace, hits: bits.encode(counts) });
      process.kill(process.pid, 'SIGKILL');
    }
  }
}

if (!isMainThread && require.main === module) {
  watch(workerData);
}

module.exports = { LOADING_SECONDS, start };
