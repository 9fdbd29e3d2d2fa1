// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Istanbul's counters, kept in memory that the watchdog can read while the main thread hangs.

const { openSync, readFileSync, readSync, writeFileSync, writeSync } = require('fs');
const { join } = require('path');
const { Script } = require('vm');
const bits = require('./bits');

const VARIABLE = '__faultline_coverage__';
const PROBE = /\bcov_\w+\(\)\.[sfb](?:\[\d+\])+\+\+/g;
const [CLEAR, SET] = [Buffer.from([0]), Buffer.from([1])];
const { nextTick } = process;

/** Each instrumented file registers in this when it is first run. */
const registry = {};

/** @type {Float64Array | undefined} */
let installed;

/**
 * The file has a byte for each counter, which the tests' child processes and workers set.
 * @param {string} work
 */
function getSharedPath(work) {
  return join(work, 'children');
}

/** @param {string} work */
function listFiles(work) {
  /** @type {{ files: import('./types').MeasuredFile[] }} */
  const { files } = JSON.parse(readFileSync(join(work, 'files.json'), 'utf8'));

  return {
    files,
    total: files.reduce((n, file) => n + file.statements.length + file.functions.length, 0),
  };
}

/** @param {string} work */
function prepare(work) {
  writeFileSync(getSharedPath(work), Buffer.alloc(listFiles(work).total));
}

/**
 * Lets the code of another global object count. The text of its functions then has no probes, so
 * that it still runs where it is sent, as to a browser.
 * @param {object} context
 */
function shareWith(context) {
  const { prototype } = Reflect.get(context, 'Function') || {};

  Reflect.defineProperty(context, VARIABLE, { value: registry });
  if (prototype) {
    prototype.toString = new Proxy(prototype.toString, {
      apply: (toString, self) => String(Reflect.apply(toString, self, [])).replace(PROBE, '0'),
    });
  }
}

/** Some tests load source into a context of its own, to get at what it does not export. */
function shareWithContexts() {
  const { runInContext } = Script.prototype;

  /** @type {typeof runInContext} */
  Script.prototype.runInContext = function (context, options) {
    Reflect.defineProperty(Object(context), VARIABLE, { value: registry });
    return runInContext.call(this, context, options);
  };
}

/**
 * A child can serve several tests, or be killed. So it tells of each counter at once, and again in
 * each later turn of its event loop. Its first turn is its start, which counts for each test that
 * it serves.
 * @param {string} work
 * @returns {(start: number) => object} makes the counters that begin at `start`
 */
function makeTellers(work) {
  const shared = openSync(getSharedPath(work), 'r+');
  const byte = Buffer.alloc(1);
  /** @type {Set<number>} */
  const told = new Set();
  /** @type {number[]} */
  let firstTurn = [];

  /** @param {number} counter */
  function tell(counter) {
    writeSync(shared, SET, 0, 1, counter);
  }

  function beginTurn() {
    if (firstTurn.length > 0 && readSync(shared, byte, 0, 1, firstTurn[0]) > 0 && byte[0] === 0) {
      firstTurn.forEach(tell);
    }
    nextTick(() => {
      firstTurn = firstTurn.length > 0 ? firstTurn : [...told];
      told.clear();
    });
  }

  return (start) =>
    new Proxy([], {
      get: () => 0,
      set(_counters, key) {
        const counter = start + Number(key);

        if (told.size === 0) {
          beginTurn();
        }
        if (!told.has(counter)) {
          told.add(counter);
          tell(counter);
        }
        return true;
      },
    });
}

/**
 * Makes the counters of this process, unless it has them.
 * @param {string} work
 * @param {boolean} isChild whether a test has started this process
 */
function install(work, isChild = Boolean(process.env.FAULTLINE_RECORDING)) {
  if (installed !== undefined) {
    return installed;
  }

  const { files, total } = listFiles(work);
  const counts = new Float64Array(new SharedArrayBuffer(total * Float64Array.BYTES_PER_ELEMENT));
  const getCounters = isChild
    ? makeTellers(work)
    : (/** @type {number} */ start) => counts.subarray(start);
  let end = 0;

  for (const file of files) {
    const [start, middle] = [end, end + file.statements.length];
    /** @type {object | undefined} */
    let coverage;

    end = middle + file.functions.length;
    Object.defineProperty(registry, file.path, {
      get: () => coverage,
      set: (initial) => {
        coverage = { ...initial, s: getCounters(start), f: getCounters(middle) };
      },
    });
  }
  shareWith(global);
  shareWithContexts();
  installed = counts;
  return counts;
}

/**
 * Returns a function that takes what has been executed since it was last called.
 * @param {string} work
 * @param {Float64Array} counts
 */
function makeReader(work, counts) {
  const shared = openSync(getSharedPath(work), 'r+');
  const bytes = Buffer.alloc(counts.length);

  return () => {
    readSync(shared, bytes, 0, bytes.length, 0);
    for (let at = bytes.indexOf(1); at >= 0; at = bytes.indexOf(1, at + 1)) {
      counts[at] = 1;
      writeSync(shared, CLEAR, 0, 1, at);
    }

    const hits = bits.encode(counts);
    counts.fill(0);
    return hits;
  };
}

module.exports = { VARIABLE, install, makeReader, prepare, shareWith };
