// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Tests can replace what is in "fs" and "JSON", so these are taken before any runs.
const { openSync, readFileSync, writeSync } = require('fs');
const { join } = require('path');
const { inspect } = require('util');
const { stringify } = JSON;

const MOST_TRACE_LENGTH = 8000;
const COLOR = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, 'g');

/** @typedef {import('./types').Entry} Entry */

/**
 * Replaces what a C string in UTF-8 cannot hold.
 * @param {string} text
 */
function mend(text) {
  return Buffer.from(text).toString().split('\0').join('\uFFFD');
}

/** @param {unknown} error */
function describe(error) {
  const { stack, message } = Object(error);
  const head = typeof message === 'string' ? message : '';
  const tail = typeof stack === 'string' ? stack : inspect(error);
  const whole = (tail.includes(head) ? tail : `${head}\n${tail}`).replace(COLOR, '');

  return mend(whole.slice(0, MOST_TRACE_LENGTH));
}

/** @param {string} work */
function getPath(work) {
  return join(work, 'journal.jsonl');
}

/**
 * Returns a function that appends an entry, and has done so when it returns.
 * @param {string} work
 * @returns {(entry: Entry) => void}
 */
function open(work) {
  const descriptor = openSync(getPath(work), 'a');

  return (entry) => writeSync(descriptor, `${stringify(entry)}\n`);
}

/**
 * A process that dies can leave half a line, and can write more while its watchdog ends it. Another
 * process may then go on with the next file.
 * @param {string} work
 */
function read(work) {
  /** @type {Entry[]} */
  const entries = [];
  let isOver = false;

  for (const line of readFileSync(getPath(work), 'utf8').split('\n').slice(0, -1)) {
    /** @type {Entry} */
    const entry = JSON.parse(line.slice(line.lastIndexOf('{"event":')));

    if (!isOver || entry.event === 'load') {
      entries.push(entry);
      isOver = entry.event === 'death' || entry.event === 'end';
    }
  }
  return entries;
}

module.exports = { describe, getPath, mend, open, read };
