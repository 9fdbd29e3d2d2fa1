// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// instrument.js REQUEST
// Rewrites the source in place, so that it counts however it is loaded or compiled. Leaves what
// each counter stands for in files.json.

const fs = require('fs');
const { join } = require('path');
const { VARIABLE } = require('./counters');
const functionNames = require('./function-names');
const request = require('./request').read(process.argv[2]);

/** @typedef {import('./types').MeasuredFile} MeasuredFile */
/** @typedef {import('./types').SyntaxPath} SyntaxPath */

const HINT = /(\/[/*]\s*)istanbul(?=\s+ignore\s)/g;

const istanbul = fs.realpathSync(request.istanbul);
const { programVisitor } = require(istanbul);
const babel = require(require.resolve('@babel/core', { paths: [istanbul] }));

/**
 * The parser's plugins to try, in turn.
 * @param {string} path
 */
function listDialects(path) {
  if (/\.[cm]?tsx?$/.test(path)) {
    return [['typescript', 'decorators-legacy', ...(path.endsWith('x') ? ['jsx'] : [])]];
  }
  return [[], ['jsx', 'flow', 'decorators-legacy']];
}

/**
 * @param {string} path
 * @param {import('./types').Maps} maps
 * @param {(body: import('./types').Range) => string} getName
 * @returns {MeasuredFile}
 */
function describe(path, { statementMap, fnMap }, getName) {
  return {
    path,
    statements: Object.values(statementMap).map(({ start }) => ({ line: start.line })),
    functions: Object.values(fnMap).map(({ decl, loc }) => ({
      name: getName(loc),
      line: decl.start.line,
      column: decl.start.column,
      lastLine: loc.end.line,
    })),
  };
}

/**
 * Istanbul's own front end cannot keep code on its lines, which stack traces need.
 * @param {string} path
 * @param {string} text
 * @param {string[]} plugins
 */
function transform(path, text, plugins) {
  /** @type {MeasuredFile} */
  let measured = { path, statements: [], functions: [] };

  /** @param {{ types: unknown }} api */
  function plugin({ types }) {
    const visitor = programVisitor(types, path, { coverageVariable: VARIABLE });
    /** @type {ReturnType<typeof functionNames.learn>} */
    let getName;

    const Program = {
      /** @param {SyntaxPath} program */
      enter(program) {
        getName = functionNames.learn(program);
        visitor.enter(program);
      },
      /** @param {SyntaxPath} program */
      exit(program) {
        const result = visitor.exit(program);

        measured = result ? describe(path, result.fileCoverage, getName) : measured;
      },
    };

    return { visitor: { Program } };
  }

  // A hint to leave code out of a coverage report does not say that the code has no fault.
  const { code } = babel.transformSync(text.replace(HINT, '$1Istanbul'), {
    babelrc: false,
    configFile: false,
    compact: false,
    filename: path,
    inputSourceMap: false,
    retainLines: true,
    sourceType: path.endsWith('.mjs') ? 'module' : 'unambiguous',
    parserOpts: { allowReturnOutsideFunction: true, plugins },
    plugins: [plugin],
  });

  // The counters would not pass a type check.
  return {
    measured,
    code: plugins.includes('typescript') ? code.replace(/^(#!.*\n)?/, '$&// @ts-nocheck\n') : code,
  };
}

/**
 * Returns what is measured in a file, or why nothing is.
 * @param {string} path
 */
function instrument(path) {
  const file = join(request.root, path);
  const status = fs.lstatSync(file);
  let remark = `link\n${path}`;

  for (const plugins of status.isFile() ? listDialects(path) : []) {
    try {
      const { code, measured } = transform(path, fs.readFileSync(file, 'utf8'), plugins);

      fs.unlinkSync(file);
      fs.writeFileSync(file, code, { mode: status.mode });
      return measured;
    } catch (error) {
      if (!/^BABEL_(PARSE|TRANSFORM)_ERROR$/.test(Object(error).code)) {
        throw error;
      }
      remark = `not-parsed\n${path}\n${String(error).split('\n')[0].replace(`${file}: `, '')}`;
    }
  }
  return remark;
}

const results = request.outcomesOnly ? [] : request.sources.map(instrument);

fs.writeFileSync(
  join(request.work, 'files.json'),
  JSON.stringify({
    tools: [
      `node\n${process.versions.node}`,
      `istanbul\n${require(join(istanbul, 'package.json')).version}`,
    ],
    files: results.filter((result) => typeof result !== 'string'),
    warnings: results.filter((result) => typeof result === 'string'),
  })
);
