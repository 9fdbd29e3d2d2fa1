// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

const bits = require('./bits');

/** @typedef {import('./types').MeasuredFile} MeasuredFile */

/**
 * Returns the statements that count for every test. A module is loaded once, and any test may rely
 * on what that has set up. A line on which a function starts only defines it, and a function's
 * statement that some test executes itself tells the tests apart, so neither is among them.
 * @param {MeasuredFile[]} files
 * @param {string} loaded what ran while the test files were loaded
 * @param {string[]} ownHits what each test ran
 */
function listShared(files, loaded, ownHits) {
  const size = files.reduce((sum, file) => sum + file.statements.length + file.functions.length, 0);
  const [atLoad, inTests, shared] = [0, 1, 2].map(() => new Float64Array(size));
  let counter = 0;

  bits.addTo(atLoad, loaded);
  ownHits.forEach((hits) => bits.addTo(inTests, hits));

  for (const { statements, functions } of files) {
    const starts = new Set(functions.map(({ line }) => line));

    for (const { line } of statements) {
      const isShared =
        atLoad[counter] > 0 &&
        !starts.has(line) &&
        (inTests[counter] === 0 ||
          !functions.some((each) => each.line < line && line <= each.lastLine));

      shared[counter++] = Number(isShared);
    }
    counter += functions.length;
  }
  return bits.encode(shared);
}

module.exports = { listShared };
