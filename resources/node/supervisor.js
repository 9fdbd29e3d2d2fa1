// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// supervisor.js REQUEST
// Runs the tests in the current folder, and again for the rest whenever they end early. It never
// runs a project's code itself. It leaves summary.json, and a line for each test in results.jsonl.

const { spawn } = require('child_process');
const fs = require('fs');
const { join } = require('path');
const bits = require('./bits');
const counters = require('./counters');
const journal = require('./journal');
const loading = require('./loading');
const project = require('./project');
const request = require('./request').read(process.argv[2]);
const { SET_UP, lead } = require('./selection');
const { LOADING_SECONDS } = require('./watchdog');

/** @typedef {import('./types').Launch} Launch */
/** @typedef {import('./types').Result} Result */

/** @type {Map<string, Result>} */
const results = new Map();
/** @type {Set<string>} */
const begun = new Set();
/** @type {Map<string, string>} */
const leftOut = new Map();
/** The test files that are not to be run again. @type {Set<string>} */
const finished = new Set();
/** @type {string[]} */
const warnings = [];
/** @type {string | undefined} */
let loaded;

/**
 * Resolves to how the process ended. It has a watchdog of its own once it loads the tests.
 * @param {Launch} launch
 * @returns {Promise<{ outcome: import('./types').Outcome, trace: string }>}
 */
function runOnce({ framework, package: folder, version, words, env: inherited }) {
  const preload = `--require ${JSON.stringify(join(__dirname, 'preload.js'))}`;
  const env = {
    ...inherited,
    FAULTLINE_RECORDING: '',
    NODE_OPTIONS: `${preload} ${inherited.NODE_OPTIONS || ''}`,
  };
  const done = [...results.values()].filter(({ served }) => !served).map(({ name }) => name);
  /** @type {import('./types').Plan} */
  const plan = {
    ...request,
    framework,
    package: folder,
    done,
    leftOut: [...leftOut.keys(), ...finished],
  };

  fs.writeFileSync(join(request.work, 'plan.json'), JSON.stringify(plan));
  fs.writeFileSync(journal.getPath(request.work), '');
  counters.prepare(request.work);
  console.log(`== ${framework} ${version} ${words.join(' ')}`);

  return new Promise((resolve, reject) => {
    const child = spawn(process.execPath, words, { env, stdio: 'inherit' });
    const seconds = Math.min(request.timeout + 2 * LOADING_SECONDS, 1e6);
    let size = 0;
    const timer = setInterval(() => {
      const before = size;

      size = fs.statSync(journal.getPath(request.work)).size;
      if (size === before) {
        resolve({ outcome: 'timeout', trace: 'Node.js hung, so the coverage is lost.' });
        child.kill('SIGKILL');
      }
    }, seconds * 1000);

    child.on('error', reject);
    child.on('exit', (status, signal) => {
      clearInterval(timer);
      resolve({
        outcome: 'crash',
        trace: `Node.js ended abruptly (${signal || status}), so the coverage is lost.`,
      });
    });
  });
}

/**
 * A test is told of again if it fails after it has ended. Its first failure counts.
 * @param {Result} result
 */
function record(result) {
  const earlier = results.get(result.name);

  if (earlier === undefined || earlier.served) {
    results.set(result.name, result);
  } else if (['pass', 'skip'].includes(earlier.outcome) && result.outcome !== 'skip') {
    results.set(result.name, { ...result, hits: bits.unite(earlier.hits, result.hits) });
  }
}

/**
 * Records what Mocha's journal has, and returns how far the run came.
 * @param {{ outcome: import('./types').Outcome, trace: string }} ending
 */
function digest(ending) {
  /** @type {{ started: boolean, file?: string, error?: string, remaining?: string[] }} */
  const run = { started: false };
  let death = { ...ending, hits: '' };
  let open = null;

  for (const entry of journal.read(request.work)) {
    if (entry.event === 'load') {
      run.file = entry.file;
    } else if (entry.event === 'load-error') {
      run.error = entry.trace;
    } else if (entry.event === 'start') {
      run.started = true;
      loaded = loaded === undefined ? entry.hits : loaded;
    } else if (entry.event === 'open') {
      open = entry.name;
      begun.add(open);
    } else if (entry.event === 'close') {
      open = null;
    } else if (entry.event === 'result') {
      record(entry.result);
    } else if (entry.event === 'death') {
      death = entry;
    } else if (entry.event === 'end') {
      run.remaining = entry.remaining;
    }
  }

  if (open !== null) {
    record({ name: open, outcome: death.outcome, trace: death.trace, hits: death.hits });
  }
  return { ...run, error: run.error || death.trace };
}

/**
 * Resolves to why the tests cannot be run, if they cannot.
 * @param {Launch} launch
 */
async function runMocha(launch) {
  for (;;) {
    const known = results.size;
    const run = digest(await runOnce(launch));

    if (!run.started && run.file !== undefined) {
      const failure = `not-loaded\n${run.file}\n${run.error}`;

      if (!request.lenient || leftOut.has(run.file) || known > 0) {
        return failure;
      }
      leftOut.set(run.file, failure);
    } else if (run.remaining !== undefined && (results.size === known || !run.remaining.length)) {
      for (const name of run.remaining) {
        record({ name, outcome: 'skip', trace: 'Mocha did not run it.', hits: '' });
      }
      return results.size === 0 ? [...leftOut.values()][0] : undefined;
    } else if (results.size === known) {
      return `${run.started ? 'ended' : 'not-started'}\nMocha`;
    }
  }
}

/**
 * The fault can be what keeps a test file from loading, so that is a failing test.
 * @param {{ file: string, trace: string, hits: string, isLoaded?: boolean }} failure
 * @param {import('./types').Outcome} outcome
 */
function recordBroken({ file, trace, hits, isLoaded }, outcome) {
  finished.add(file);
  if (request.lenient && !request.outcomesOnly && !isLoaded) {
    leftOut.set(file, `not-loaded\n${file}\n${trace}`);
  } else {
    record({ name: lead(file, isLoaded ? '"after all" hook' : SET_UP), outcome, trace, hits });
  }
}

/**
 * Records the journal of a framework that runs one file at a time. Returns whether a process died.
 * @param {{ outcome: import('./types').Outcome, trace: string }} ending
 */
function digestFiles(ending) {
  /** @type {{ file: string, test?: string } | undefined} */
  let open;
  let hasDied = false;

  /** @param {Omit<Result, 'name'>} death */
  function bury({ outcome, trace, hits }) {
    if (open !== undefined && open.test !== undefined) {
      record({ name: open.test, outcome, trace, hits });
    } else if (open !== undefined) {
      recordBroken({ file: open.file, trace, hits }, outcome);
    }
    hasDied = hasDied || open !== undefined;
    open = undefined;
  }

  for (const entry of journal.read(request.work)) {
    if (entry.event === 'load') {
      bury({ outcome: 'crash', trace: 'Node.js ended, so the coverage is lost.', hits: '' });
      open = { file: entry.file };
    } else if (entry.event === 'start') {
      loaded = bits.unite(loaded || '', entry.hits);
    } else if ((entry.event === 'open' || entry.event === 'close') && open !== undefined) {
      open.test = entry.event === 'open' ? entry.name : undefined;
    } else if (entry.event === 'result') {
      record(entry.result);
    } else if (entry.event === 'retry') {
      results.delete(entry.name);
    } else if (entry.event === 'broken') {
      recordBroken(entry, 'fail');
    } else if (entry.event === 'death') {
      bury(entry);
    } else if (entry.event === 'file-end') {
      finished.add(entry.file);
      open = undefined;
    }
  }
  bury({ ...ending, hits: '' });
  return hasDied;
}

/**
 * Resolves to why the tests cannot be run, if they cannot.
 * @param {Launch} launch
 */
async function runFiles(launch) {
  for (let known = -1; results.size + finished.size > known; ) {
    known = results.size + finished.size;
    if (!digestFiles(await runOnce(launch))) {
      break;
    }
  }
  if (results.size > 0) {
    return undefined;
  }
  return finished.size > 0 ? [...leftOut.values()][0] : `not-started\n${launch.title}`;
}

/** @param {string} loadedHits */
function listShared(loadedHits) {
  const { files } = JSON.parse(fs.readFileSync(join(request.work, 'files.json'), 'utf8'));
  const ownHits = [...results.values()].map(({ hits }) => hits);

  return loading.listShared(files, loadedHits, ownHits);
}

function saveResults() {
  const file = fs.openSync(join(request.work, 'results.jsonl'), 'w');

  for (const name of request.outcomesOnly ? begun : []) {
    if (!results.has(name)) {
      record({ name, outcome: 'pass', trace: '', hits: '' });
    }
  }

  const shared = request.raw || !loaded ? '' : listShared(loaded);

  for (const result of results.values()) {
    const hits = result.outcome === 'skip' ? result.hits : bits.unite(result.hits, shared);

    fs.appendFileSync(file, `${JSON.stringify({ ...result, hits })}\n`);
  }
}

async function supervise() {
  try {
    const launch = project.prepare(request, warnings);
    const failure = await (launch.framework === 'mocha' ? runMocha : runFiles)(launch);

    saveResults();
    return {
      tools: [`${launch.framework}\n${launch.version}`],
      failure,
      leftOut: [...leftOut.keys()],
      warnings,
      loaded,
      executed: bits.hasAny(loaded || '') || [...results.values()].some((r) => bits.hasAny(r.hits)),
    };
  } catch (error) {
    if (error instanceof project.SetUpError) {
      return { error: error.message };
    }
    throw error;
  }
}

supervise().then(
  (summary) => fs.writeFileSync(join(request.work, 'summary.json'), JSON.stringify(summary)),
  (error) => {
    console.error(error);
    process.exitCode = 1;
  }
);
