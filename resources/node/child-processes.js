// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// A child process is measured because it inherits NODE_OPTIONS. A test may give it other variables,
// and may check that it has only those. Such a child gets an argument that loads the counters.

const childProcess = require('child_process');
const { syncBuiltinESMExports } = require('module');
const { basename, join } = require('path');

const CHILD_PRELOAD = join(__dirname, 'child-preload.js');

let isFollowing = false;

/**
 * Returns the arguments to put before those of a child, which has the variables NAME=VALUE.
 * @param {unknown} program
 * @param {string[]} variables
 */
function listOptions(program, variables) {
  const isNode = program === process.execPath || basename(String(program)) === 'node';
  const isPreloaded =
    variables.some((each) => each.startsWith('NODE_OPTIONS=') && each.includes(__dirname)) &&
    variables.includes('FAULTLINE_RECORDING=1');

  return isNode && !isPreloaded ? ['--require', CHILD_PRELOAD] : [];
}

/** Makes the children that this process starts from now on count for the test that is running. */
function follow() {
  if (isFollowing) {
    return;
  }
  isFollowing = true;

  const { prototype } = childProcess.ChildProcess;

  // Every function that starts a child and does not wait for it ends in this method.
  Reflect.set(
    prototype,
    'spawn',
    new Proxy(Reflect.get(prototype, 'spawn'), {
      apply(spawn, self, [options]) {
        options.args.splice(1, 0, ...listOptions(options.file, options.envPairs || []));
        return Reflect.apply(spawn, self, [options]);
      },
    }),
  );

  for (const name of ['spawnSync', 'execFileSync']) {
    Reflect.set(
      childProcess,
      name,
      new Proxy(Reflect.get(childProcess, name), {
        apply(run, self, [program, words, options]) {
          if (!Array.isArray(words) || (options && options.shell)) {
            return Reflect.apply(run, self, [program, words, options]);
          }

          const env = (options && options.env) || process.env;
          const variables = Object.entries(env).map((pair) => pair.join('='));
          return run(program, [...listOptions(program, variables), ...words], options);
        },
      }),
    );
  }
  syncBuiltinESMExports();
}

module.exports = { follow };
