// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// vitest-main.js ARGUMENT…
// Starts Vitest as its own program would, but with one worker, which vitest-follower.js follows.

const { writeFileSync } = require('fs');
const { join } = require('path');
const { pathToFileURL } = require('url');
const { readPlan } = require('./request');
const { Selection } = require('./selection');

const plan = readPlan();
const selection = new Selection(plan);

/**
 * Only a module within the project can import its Vitest by name.
 * @param {string} name
 * @param {string[]} lines
 */
function writeModule(name, lines) {
  const path = join(process.cwd(), `.faultline-${name}.mjs`);

  writeFileSync(path, lines.join('\n'));
  return path;
}

async function main() {
  const entry = writeModule('main', ["export * from 'vitest/node';"]);
  const runner = writeModule('runner', [
    "import { createRequire } from 'node:module';",
    "import { VitestTestRunner } from 'vitest/runners';",
    `const follower = ${JSON.stringify(join(__dirname, 'vitest-follower.js'))};`,
    'export default createRequire(follower)(follower).follow(VitestTestRunner);',
  ]);
  const { createVitest, parseCLI } = await import(pathToFileURL(entry).href);
  const { filter, options } = parseCLI(['vitest', ...process.argv.slice(2)]);
  const serial = { pool: 'forks', fileParallelism: false, maxWorkers: 1, bail: 0 };

  process.env.TEST = process.env.VITEST = 'true';
  process.env.NODE_ENV = process.env.NODE_ENV || 'test';

  const vitest = await createVitest('test', {
    ...options,
    ...serial,
    watch: false,
    run: true,
    ui: false,
    reporters: ['default'],
    coverage: { enabled: false },
    typecheck: { enabled: false },
  });

  for (const project of vitest.projects) {
    Object.assign(project.config, serial, { runner });
  }

  // The sequencer is asked once for the files to run.
  vitest.config.sequence.sequencer = class {
    /** @param {({ moduleId: string } & unknown[])[]} files */
    sort(files) {
      return files.filter((spec) => {
        const file = spec.moduleId || String(spec[1]);

        return selection.wantsFile(file) && selection.mayHaveChosen(file);
      });
    }
  };
  await vitest.start(filter);
  await vitest.close();
}

main()
  .catch((error) => console.error(error))
  .then(() => process.exit());
