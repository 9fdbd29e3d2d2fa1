// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

const { relative, resolve } = require('path');
const { mend } = require('./journal');

/** Faultline takes only such a path for the file that leads a title. */
const LEADS_TITLE = /^\S+\.([cm]?[jt]s|[jt]sx|es6)$/;

/** The title of the test that stands for a file that does not load. */
const SET_UP = '"before all" hook';

/**
 * In a pattern, * is any text.
 * @param {string[]} patterns
 * @param {string} text
 */
function matchesAny(patterns, text) {
  return patterns.some((pattern) => {
    const parts = pattern.split('*').map((part) => part.replace(/\W/g, '\\$&'));

    return new RegExp(`^${parts.join('.*')}$`, 's').test(text);
  });
}

/**
 * @param {string} path
 * @param {string} title
 */
function lead(path, title) {
  return (LEADS_TITLE.test(path) ? `${path}::` : '') + mend(title).trim();
}

/** Gives tests names that are unique and the same in every run, and knows which are to be run. */
class Selection {
  /** @param {import('./types').Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.done = new Set(plan.done);
    this.only = new Set(plan.only);
    /** @type {Map<string, number>} */
    this.counts = new Map();
  }

  /** @param {string} file */
  getPath(file) {
    return relative(this.plan.root, resolve(file));
  }

  /** @param {string} file */
  wantsFile(file) {
    const { leftOut, excludeFiles, testFiles } = this.plan;
    const path = this.getPath(file);

    return (
      !leftOut.includes(path) &&
      !matchesAny(excludeFiles, path) &&
      (testFiles.length === 0 ||
        testFiles.some((chosen) => chosen === '.' || `${path}/`.startsWith(`${chosen}/`)))
    );
  }

  /**
   * Whether the file can hold one of the only tests to run.
   * @param {string} file
   */
  mayHaveChosen(file) {
    const start = lead(this.getPath(file), '');

    return this.only.size === 0 || this.plan.only.some((name) => name.startsWith(start));
  }

  /**
   * @param {string | undefined} file
   * @param {string} title
   */
  makeName(file, title) {
    const name = lead(file ? this.getPath(file) : '', title);
    const count = (this.counts.get(name) || 0) + 1;

    this.counts.set(name, count);
    return count === 1 ? name : `${name} [${count}]`;
  }

  /**
   * @param {string} name
   * @param {string} title
   * @param {boolean} hasChosenSetUp whether a set-up for the test is among the only tests to run
   */
  isDue(name, title, hasChosenSetUp) {
    const { includeTests, excludeTests } = this.plan;
    const isAmong = (/** @type {string[]} */ patterns) =>
      matchesAny(patterns, name) || matchesAny(patterns, title.trim());

    return (
      !this.done.has(name) &&
      (this.only.size === 0 || this.only.has(name) || hasChosenSetUp) &&
      (includeTests.length === 0 || isAmong(includeTests)) &&
      !isAmong(excludeTests)
    );
  }
}

module.exports = { SET_UP, Selection, lead };
