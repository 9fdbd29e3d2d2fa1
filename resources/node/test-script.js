// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Finds how the test script of a package.json calls its framework, without running the rest of it.

const { execFileSync } = require('child_process');

const TOKEN = /\d*[<>]+&?\s*\S+|[;&|()\n]+|(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^\s;&|()<>])+/g;
const FRAMEWORK = /^(?:.*\/)?_?(mocha|jest|vitest)(?:\.[cm]?js)?$/;
const NODE = /^(.*\/)?(node|tsx)$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const MOST_DEPTH = 5;

/**
 * The simple commands of a script, as words that are still quoted.
 * @param {string} script
 */
function split(script) {
  /** @type {string[][]} */
  const commands = [[]];

  for (const token of script.match(TOKEN) || []) {
    if (/^[;&|()\n]/.test(token)) {
      commands.push([]);
    } else if (!/^\d*[<>]/.test(token)) {
      commands[commands.length - 1].push(token);
    }
  }
  return commands;
}

/**
 * The `nodeWords` are the options of a Node.js that the script starts the framework with.
 * @typedef {{ framework: string, variables: string[], nodeWords: string[], words: string[] }} Call
 */

/**
 * @param {string[]} words
 * @returns {Call[]} the call that a simple command is, if it is one
 */
function readCall(words) {
  const node = words.findIndex((word) => NODE.test(word));
  const own = node >= 0 && words.includes('--test') ? node : -1;
  const place = own >= 0 ? own : words.findIndex((word) => FRAMEWORK.test(word));
  const between = node >= 0 ? words.slice(node + 1, place) : [];

  // "istanbul cover _mocha -- …" has dashes that are not Mocha's.
  return place < 0
    ? []
    : [{
      framework: own >= 0 ? 'node' : words[place].replace(FRAMEWORK, '$1'),
      variables: words.slice(0, place).filter((word) => ASSIGNMENT.test(word)),
      nodeWords: /tsx$/.test(words[own]) ? ['--import=tsx'] : between.filter(isOption),
      words: words.slice(place + 1).filter((word) => word !== '--'),
    }];
}

/** @param {string} word */
function isOption(word) {
  return /^--(experimental|expose|max|no-|harmony|trace|stack)|^--.*=/.test(word);
}

/**
 * @param {Record<string, string>} scripts
 * @param {string} name
 * @param {number} depth
 * @returns {Call[]}
 */
function findCalls(scripts, name, depth) {
  const script = depth < MOST_DEPTH && typeof scripts[name] === 'string' ? scripts[name] : '';

  return split(script).flatMap((words) => {
    const variables = words.filter((word) => ASSIGNMENT.test(word));
    const manager = words.findIndex((word) => /^(npm|pnpm|yarn|npm-run-all|run-[sp])$/.test(word));
    const dashes = words.includes('--') ? words.indexOf('--') : words.length;
    const inner = (manager >= 0 ? words.slice(manager + 1, dashes) : [])
      .flatMap((word) => findCalls(scripts, word, depth + 1))
      .map((call) => ({
        ...call,
        variables: [...variables, ...call.variables],
        words: [...call.words, ...words.slice(dashes + 1)],
      }));

    return inner.length > 0 ? inner : readCall(words);
  });
}

/**
 * The words are the shell's, so it has to unquote them and match their patterns.
 * @param {string[]} words
 */
function expand(words) {
  const script = `for word in ${words.join(' ')}; do printf '%s\\0' "$word"; done`;

  return execFileSync('sh', ['-c', script], { encoding: 'utf8' }).split('\0').slice(0, -1);
}

/**
 * Each call of a test framework that "npm test" would make.
 * @param {Record<string, string>} scripts
 * @returns {Call[]}
 */
function listCalls(scripts) {
  return findCalls(scripts, 'test', 0).map((call) => ({
    ...call,
    variables: expand(call.variables),
    words: expand(call.words),
  }));
}

module.exports = { listCalls };
