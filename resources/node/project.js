// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Which framework the project in the current folder is tested with, and how that is called.

const fs = require('fs');
const { delimiter, dirname, join } = require('path');
const { readJson } = require('./request');
const testScript = require('./test-script');

/** @typedef {import('./types').Request} Request */

/** What the user has to mend, as opposed to what is wrong with this version of the project. */
class SetUpError extends Error {}

/** @returns {import('./types').Manifest} */
function readManifest() {
  try {
    return fs.existsSync('package.json') ? readJson('package.json') : {};
  } catch (error) {
    throw new SetUpError(`bad-manifest\n${Object(error).message}`);
  }
}

/**
 * Each node_modules from the current folder up to the project's top.
 * @param {string} root
 */
function listModuleFolders(root) {
  const folders = [];

  for (let folder = process.cwd(); folder.startsWith(root); folder = dirname(folder)) {
    folders.push(join(folder, 'node_modules'));
  }
  return folders.filter((folder) => fs.existsSync(folder));
}

/**
 * @param {string[]} folders
 * @param {string} name
 */
function findHolder(folders, name) {
  return folders.find((folder) => fs.existsSync(join(folder, name, 'package.json')));
}

/**
 * Reporters and watching are of no use here.
 * @param {string[]} words
 */
function dropUnwanted(words) {
  const withValue = /^(-R|--(test-)?reporter(-destination)?)$/;

  return words.filter(
    (word, i) =>
      !/^(-w|--watch(All)?|--experimental-test-coverage)$/.test(word) &&
      !withValue.test(word.split('=')[0]) &&
      !withValue.test(words[i - 1])
  );
}

/**
 * Each framework's name for people, its oldest version that serves, and the words that start it.
 * @type {Record<string, import('./types').Framework>}
 */
const FRAMEWORKS = {
  mocha: {
    title: 'Mocha',
    oldest: 1,
    listWords: (program, words, major) => [
      ...[program, ...words, '--reporter', 'spec'],
      ...(major >= 4 ? ['--exit'] : []),
      ...(major >= 6 ? ['--no-watch'] : []),
      ...(major >= 8 ? ['--no-parallel'] : []),
    ],
  },
  jest: {
    title: 'Jest',
    oldest: 27,
    listWords: (program, words) => [
      program,
      ...words.filter((word) => !/^(-i$|--(coverage$|runInBand|maxWorkers=|bail))/.test(word)),
      ...['--runInBand', '--coverage=false', '--bail=0', '--watchman=false', '--forceExit'],
      `--testRunner=${join(__dirname, 'jest-runner.js')}`,
    ],
  },
  vitest: {
    title: 'Vitest',
    oldest: 2,
    listWords: (_program, words) => [join(__dirname, 'vitest-main.js'), ...words],
  },
  node: {
    title: 'Node.js',
    oldest: 20,
    listWords: (_program, words) => [
      ...['--test', '--test-concurrency=1'],
      ...words.filter((word) => !/^--test(-concurrency=.*)?$/.test(word)),
    ],
  },
};

/**
 * @param {Request} request
 * @param {import('./types').Manifest} manifest
 * @param {string[]} packages
 */
function chooseFramework(request, { scripts = {} }, packages) {
  const [call] = testScript.listCalls(scripts);
  const mentioned = JSON.stringify([scripts, packages]);
  const usesNode = (/** @type {string} */ path) =>
    /['"]node:test['"]/.test(fs.readFileSync(join(request.root, path), 'utf8'));
  const framework =
    request.framework ||
    (request.mochaOptions.length > 0 && 'mocha') ||
    (call && call.framework) ||
    ['vitest', 'jest'].find((name) => packages.includes(name)) ||
    (request.tests.some(usesNode) && 'node') ||
    ((!scripts.test || /mocha/.test(mentioned)) && 'mocha');

  if (!framework) {
    throw new SetUpError(`other-framework\n${scripts.test}`);
  }
  return framework;
}

/**
 * @param {Request} request
 * @param {Record<string, string>} scripts
 * @param {string} framework
 * @param {string[]} warnings
 */
function chooseCall(request, scripts, framework, warnings) {
  const calls = testScript.listCalls(scripts).filter((call) => call.framework === framework);
  const call = calls[0] || { variables: [], nodeWords: [], words: [] };
  const given = framework === 'mocha' ? request.mochaOptions : request.runnerOptions;
  const setting = framework === 'mocha' ? 'mocha-options' : 'runner-options';

  if (given.length === 0 && scripts.test && calls.length !== 1) {
    const remark = calls.length === 0 ? 'no-call' : 'several-calls';

    warnings.push([remark, FRAMEWORKS[framework].title, setting].join('\n'));
  }
  return { ...call, words: dropUnwanted(given.length > 0 ? given : call.words) };
}

/**
 * @param {string} framework
 * @param {string | undefined} holder the node_modules that has it
 */
function locate(framework, holder) {
  if (framework === 'node') {
    return { folder: '', program: '', version: process.versions.node };
  }
  if (holder === undefined) {
    throw new SetUpError(`no-framework\n${FRAMEWORKS[framework].title}`);
  }

  const folder = fs.realpathSync(join(holder, framework));
  const { bin, version } = readJson(join(folder, 'package.json'));

  return { folder, program: join(folder, bin[framework] || bin), version };
}

/**
 * @param {Request} request
 * @param {string[]} warnings
 * @returns {import('./types').Launch}
 */
function prepare(request, warnings) {
  const manifest = readManifest();
  const packages = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const own = listModuleFolders(request.root);
  const missing = packages.find((name) => !findHolder(request.tools, name));
  const framework = chooseFramework(request, manifest, packages);
  const holder = findHolder([...own, ...request.tools], framework);

  if (own.length === 0 && missing !== undefined && framework !== 'node') {
    throw new SetUpError(`no-modules\n${missing}`);
  }

  const { title, oldest, listWords } = FRAMEWORKS[framework];
  const { folder, program, version } = locate(framework, holder);
  const call = chooseCall(request, manifest.scripts || {}, framework, warnings);
  const env = { ...process.env };

  if (parseInt(version, 10) < oldest) {
    throw new SetUpError(`too-old\n${title} ${version}\n${oldest}`);
  }
  for (const variable of call.variables) {
    env[variable.split('=', 1)[0]] = variable.slice(variable.indexOf('=') + 1);
  }
  env.PATH = [...own.map((each) => join(each, '.bin')), env.PATH].join(delimiter);
  if (holder !== undefined && !own.includes(holder)) {
    env.NODE_PATH = [env.NODE_PATH, holder, ...request.tools].filter(Boolean).join(delimiter);
  }

  const words = [...call.nodeWords, ...listWords(program, call.words, parseInt(version, 10))];

  return { framework, title, package: folder, version, words, env };
}

module.exports = { SetUpError, prepare };
