// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

const { readFileSync } = require('fs');
const { join } = require('path');

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
}

/**
 * Faultline leaves out what is empty.
 * @param {string} path
 * @returns {import('./types').Request}
 */
function read(path) {
  return {
    tools: [],
    sources: [],
    tests: [],
    mochaOptions: [],
    runnerOptions: [],
    only: [],
    includeTests: [],
    excludeTests: [],
    excludeFiles: [],
    testFiles: [],
    ...readJson(path),
  };
}

/** @returns {import('./types').Plan} */
function readPlan() {
  return readJson(join(__dirname, 'plan.json'));
}

module.exports = { read, readJson, readPlan };
