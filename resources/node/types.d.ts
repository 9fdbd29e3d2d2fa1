// SPDX-License-Identifier: GPL-3.0-or-later

// A warning, an error or a failure is a code, and then each detail on a line of its own. Faultline
// puts it into words, in the user's language.

/** What Faultline asks for. Paths are absolute, but for those of the project's files. */
export interface Request {
  root: string;
  /** Where the runner keeps its files and leaves its results. */
  work: string;
  istanbul: string;
  /** Where packages are looked for that the project lacks. */
  tools: string[];
  /** As the settings name it, whatever package.json says. */
  framework?: string;
  sources: string[];
  /** All the scripts among the tests. */
  tests: string[];
  /** The framework's arguments; without any, those of the project's test script. */
  mochaOptions: string[];
  runnerOptions: string[];
  /** The only files and folders to run, if any. */
  testFiles: string[];
  /** The names of the only tests to run, if any. A suite's hook stands for the suite's tests. */
  only: string[];
  includeTests: string[];
  excludeTests: string[];
  excludeFiles: string[];
  /** In seconds, for one test. */
  timeout: number;
  /** Whether a test goes without what its suites' "before" hooks execute. */
  raw?: boolean;
  /** Whether test files that do not load are left out. */
  lenient?: boolean;
  /** Whether the source has no probes. A hook of Mocha's that passes is then a result too. */
  outcomesOnly?: boolean;
}

export interface Manifest {
  scripts?: Record<string, string>;
  dependencies?: object;
  devDependencies?: object;
}

export interface Framework {
  title: string;
  oldest: number;
  listWords(program: string, words: string[], major: number): string[];
}

/** How the framework is started. */
export interface Launch {
  framework: string;
  title: string;
  /** The framework's folder. */
  package: string;
  version: string;
  /** The arguments of Node.js. */
  words: string[];
  env: NodeJS.ProcessEnv;
}

/** What one run of the framework is to do. */
export interface Plan extends Request {
  package: string;
  done: string[];
  leftOut: string[];
}

/** A file has a counter for each statement, and then one for each function. */
export interface MeasuredFile {
  path: string;
  statements: { line: number }[];
  functions: { name: string; line: number; column: number; lastLine: number }[];
}

/** The parts of Istanbul's maps and of Babel's trees that are used. */
export interface Range {
  start: { line: number; column: number };
  end: { line: number; column: number };
}

export interface Maps {
  statementMap: Record<string, Range>;
  fnMap: Record<string, { decl: Range; loc: Range }>;
}

export interface SyntaxNode {
  type: string;
  loc: Range;
  name?: string;
  value?: unknown;
  computed?: boolean;
  id?: SyntaxNode;
  key?: SyntaxNode;
  init?: SyntaxNode;
  left?: SyntaxNode;
  right?: SyntaxNode;
  property?: SyntaxNode;
  body?: SyntaxNode;
}

export interface SyntaxPath {
  node: SyntaxNode;
  parent: SyntaxNode;
  traverse(visitor: Record<string, (path: SyntaxPath) => void>): void;
}

export type Outcome = 'pass' | 'fail' | 'timeout' | 'crash' | 'skip';

export interface Result {
  name: string;
  outcome: Outcome;
  trace: string;
  /** A bit for each counter, in Base64. */
  hits: string;
  flaky?: boolean;
  /** Whether this is a suite's hook that was late, but whose tests still run. */
  served?: boolean;
}

/** A line of the journal, through which a run tells of itself until the moment that it dies. */
export type Entry =
  | { event: 'load'; file: string }
  | { event: 'load-error'; trace: string }
  | { event: 'start'; hits: string }
  | { event: 'open'; name: string }
  | { event: 'close' }
  | { event: 'result'; result: Result }
  | { event: 'death'; outcome: Outcome; trace: string; hits: string }
  | { event: 'retry'; name: string }
  | { event: 'broken'; file: string; trace: string; hits: string; isLoaded: boolean }
  | { event: 'file-end'; file: string }
  | { event: 'end'; remaining: string[] };

/** The parts of jest-circus that are used. A node is a test, or with children a suite. */
export interface CircusNode {
  name: string;
  children?: CircusNode[];
  mode?: string;
  concurrent?: boolean;
  errors: unknown[];
  invocations: number;
}

export interface CircusEvent {
  name: string;
  test?: CircusNode;
}

export interface CircusState {
  rootDescribeBlock: CircusNode;
}

export interface JestEnvironment {
  global: object;
  handleTestEvent?(event: CircusEvent, state: CircusState): unknown;
}

/** A test of Vitest's, or with tasks a suite or a file. */
export interface VitestTask {
  name: string;
  mode: string;
  tasks?: VitestTask[];
  concurrent?: boolean;
  result?: { state?: string; errors?: unknown[]; retryCount?: number };
  /** Faultline's note that it was skipped before any set-up could fail. */
  wasSwitchedOff?: boolean;
}

/** A test or a suite of "node:test", whose class is not public. */
export interface NodeTest {
  name: string;
  parent?: NodeTest;
  subtests: NodeTest[];
  concurrency: number;
  passed: boolean;
  skipped: boolean;
  isTodo: boolean;
  error?: { failureType?: string; cause?: unknown };
  run(...words: unknown[]): unknown;
  postRun(...words: unknown[]): unknown;
}

/** The parts of Mocha that are used. What is optional is missing in its older versions. */
export interface Runnable {
  type?: string;
  title: string;
  file?: string;
  parent: Suite;
  fullTitle(): string;
  timeout(): number;
  currentRetry?(): number;
  timer?: NodeJS.Timeout;
  timedOut?: boolean;
  _enableTimeouts?: boolean;
  callback: Callback;
  clearTimeout(): void;
  resetTimeout(): void;
  run(callback: Callback): unknown;
}

export interface Suite {
  parent?: Suite;
  file?: string;
  tests: Runnable[];
  suites: Suite[];
  _beforeAll: Runnable[];
  _afterAll: Runnable[];
  _bail: boolean;
  on(event: 'pre-require', listener: (context: unknown, file: string) => void): void;
}

export interface Mocha {
  suite: Suite;
  files: string[];
}

export type Callback = (error?: unknown, suite?: Suite) => void;

export interface Runner {
  suite: Suite;
  _grep: RegExp;
  _invert?: boolean;
  _opts?: { failHookAffectedTests?: boolean };
  on(event: string, listener: (runnable: Runnable, error: unknown) => void): void;
  abort?(): void;
  hookDown(name: string, callback: Callback): void;
  hookUp(name: string, callback: Callback): void;
  runTest(callback: Callback): void;
}
