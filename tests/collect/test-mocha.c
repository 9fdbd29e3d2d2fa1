/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "runs.h"

#define VERSIONS "--version fixed --version vd4j --version vbuggy --version vblind"
#define PRELUDE "const assert = require('assert'), calc = require('../lib/calc');\n"

static const char calc[] = "exports.one = function () {\n"
                           "  return 1;\n" /* 2 */
                           "};\n"
                           "exports.two = function () {\n"
                           "  const half = 1;\n"  /* 5 */
                           "  return 2 * half;\n" /* 6 */
                           "};\n"
                           "exports.spin = function () {\n"
                           "  for (;;) {}\n" /* 9 */
                           "};\n";

static void
write_tests (const char *tests)
{
  write_file ("project/lib/calc.js", calc);
  write_file ("project/test/a.js", text_printf (PRELUDE "%s", tests));
}

static void
test_lines_and_functions (void)
{
  const char *before;

  write_tests ("describe('calc', () => { it('one', () => calc.one());\n"
               "  it('two', () => assert.equal(calc.one(), calc.two())); });");
  before = fingerprint ("project");

  g_assert_cmpstr (outcomes (""), ==, "calc one=pass:1 calc two=fail:3");
  assert_contains (csv ("tests out.flspec"), "\ntest/a.js::calc two,fail,");
  assert_contains (csv ("rank out.flspec"), "\n1.5,lib/calc.js,5,two,1,1,0,0,1");
  assert_contains (csv ("rank out.flspec --level method"), "\n1,lib/calc.js,4,two,1,1,0,0,1");
  assert_contains (csv ("rank out.flspec --level method --convention bugsjs"),
                   ",lib/calc.js,8,spin,0,0,0,1,1");
  g_assert_cmpstr (fingerprint ("project"), ==, before);
}

static void
test_pending_and_namesakes (void)
{
  write_tests ("it('a'); it.skip('b', () => {}); it('c', function () { calc.one(); this.skip(); });"
               "it('d', () => calc.one()); it('d', () => calc.two());"
               "it('odd \\0 \\ud800', () => {});");

  g_assert_cmpstr (outcomes (""), ==,
                   "a=skip:0 b=skip:0 c=skip:0 d=pass:1 d [2]=pass:2 odd � �=pass:0");
}

static void
test_hooks (void)
{
  write_tests ("describe('a', () => { before(calc.one); afterEach(calc.two);"
               "  it('x', () => {}); describe('in', () => it('y', () => {})); });"
               "describe('b', () => { before(() => { calc.two(); throw new Error(); });"
               "  it('never', () => {}); });"
               "describe('c', () => { let n = 0; beforeEach(() => assert(calc.one() == n++));"
               "  it('x', calc.two); it('y', calc.two); });");

  g_assert_cmpstr (
      outcomes (""), ==,
      "a x=pass:3 a in y=pass:3 b \"\"before all\"\" hook=fail:2 c x=fail:1 c y=pass:3");
  assert_contains (outcomes ("--raw-coverage"), "a x=pass:2 a in y=pass:2 ");
}

static void
test_hangs_and_crashes (void)
{
  write_tests ("it('spins', () => calc.spin());"
               "it('waits', function (done) { this.timeout(50); calc.one(); });"
               "it('exits', () => { calc.two(); process.exit(0); });"
               "it('dies', () => process.kill(process.pid, 'SIGKILL'));"
               "it('throws late', (done) => { setImmediate(() => { throw calc.one(); }); });"
               "it('goes on', calc.one);");
  write_file ("project/.mocharc.json", "{ \"bail\": true, \"parallel\": true }");

  g_assert_cmpstr (outcomes ("--timeout 3"), ==,
                   "spins=timeout:1 waits=timeout:1 exits=crash:2 dies=crash:0 throws late=fail:1 "
                   "goes on=pass:1");
}

static void
test_other_ways_of_loading (void)
{
  write_tests ("const path = require.resolve('../lib/calc');"
               "it('child', function () { this.timeout(0); require('child_process').execFileSync("
               "  process.execPath, ['-e', 'require(process.argv[1]).two()', path]); });"
               "it('context', () => require('vm').runInNewContext("
               "  require('fs').readFileSync(path) + ';exports.one()', { exports: {} }));");
  write_file ("project/lib/half.mjs", "/* istanbul ignore next */\n"
                                      "export function half(n) {\n  return n / 2;\n}\n");
  write_file ("project/test/b.mjs",
              "import { half } from '../lib/half.mjs'; it('module', () => { half(2); });");

  /* The first two load the file anew, and so execute its three definitions too. */
  g_assert_cmpstr (outcomes (""), ==, "child=pass:5 context=pass:4 module=pass:1");
}

/* Each child executes the three lines of the program, and sees only the variable that it is given.
 */
static void
test_children_with_own_variables (void)
{
  write_file ("project/package.json", "{}");
  write_file ("project/lib/names.js",
              "const names = "
              "Object.keys(process.env);\nnames.sort();\nprocess.stdout.write(names.join());\n");
  write_file (
      "project/test/a.js",
      "const assert = require('assert'), { execFile, spawnSync } = require('child_process');"
      "const words = [require.resolve('../lib/names')], options = { env: { A: '1' } };"
      "it('waits', function () { this.timeout(0);"
      "  assert.equal(spawnSync(process.execPath, words, options).stdout, 'A'); });"
      "it('goes on', function (done) { this.timeout(0);"
      "  execFile(process.execPath, words, options, (error, out) => done(out === 'A' ? null : "
      "Error(out))); });");

  g_assert_cmpstr (outcomes (""), ==, "waits=pass:3 goes on=pass:3");
}

/* One child serves three tests, each of which gets the five lines of its start, and is killed. */
static void
test_lasting_children (void)
{
  write_file ("project/lib/serve.js",
              "const calc = require('./calc');\n"
              "process.on('message', (name) => process.send(calc[name]()));\n");
  write_tests (
      "const { once } = require('events'), { Worker } = require('worker_threads');"
      "const path = require.resolve('../lib/serve'); let child;"
      "const ask = (name) => (child.send(name), once(child, 'message'));"
      "describe('', function () { this.timeout(0);"
      "  before(() => { child = require('child_process').fork(path); });"
      "  it('two', () => ask('two')); it('one', () => ask('one'));"
      "  it('killed', async () => { await ask('two'); child.kill('SIGKILL'); });"
      "  it('worker', () => once(new Worker(`require('${path}/../calc').two()`, { eval: true }), "
      "'exit')); });");

  g_assert_cmpstr (outcomes (""), ==, "two=pass:7 one=pass:6 killed=pass:7 worker=pass:5");
}

static void
test_function_as_text (void)
{
  write_tests (
      "it('sent', () => assert.equal(require('child_process').execFileSync(process.execPath,"
      "  ['-p', `(${calc.two})()`], { env: {} }), '2\\n')).timeout(0);"
      "it('called', calc.one);");

  g_assert_cmpstr (outcomes (""), ==, "sent=pass:0 called=pass:1");
  g_assert_null (strstr (csv ("tests out.flspec"), "probes"));
}

static void
test_test_script (void)
{
  write_tests ("it('is not named by the script', () => {});");
  write_file ("project/spec/it’s $(a).js",
              PRELUDE "it('a', () => assert(process.env.MODE, calc.one()));"
                      "it('b', calc.two);");
  write_file ("project/package.json",
              "{ \"scripts\": { \"test\": \"npm run lint && npm run unit\", \"lint\": \"false\", "
              "\"unit\": \"MODE=1 nyc mocha -R nyan spec/*.js\" } }");

  g_assert_cmpstr (outcomes (""), ==, "a=pass:1 b=pass:2");
  g_assert_cmpstr (outcomes ("--set 'mocha-options=spec/it’s $(a).js' --set exclude-tests=a"), ==,
                   "b=pass:2");
}

static void
test_built_source (void)
{
  write_file ("project/src/calc.js", calc);
  write_file ("project/dist/calc.js", calc);
  write_file ("project/test/a.js", "it('two', require('../dist/calc').two);");

  assert_contains (refusal (""), "the tests load none of the source, such as src/calc.js");
  g_assert_cmpstr (outcomes ("--set 'build=cp src/calc.js dist'"), ==, "two=pass:2");
  assert_contains (refusal ("--set 'build=echo no room; exit 3'"), "status 3.\n");
}

static void
test_flaky (void)
{
  write_tests ("it('once', () => require('fs').mkdirSync('../mark')); it('always', calc.one);");

  assert_contains (cli ("run project --repeat 2").err, "test/a.js::once is flaky");
}

static void
test_broken_files (void)
{
  write_tests ("it('one', calc.one);");
  write_file ("project/test/b.js", "require('../lib/gone');");
  write_file ("project/lib/template.js", "<% name %>");

  assert_contains (refusal (""),
                   "test/b.js does not load: Error: Cannot find module '../lib/gone'");
  assert_contains (refusal (""), "lib/template.js is not measured: SyntaxError");
  g_assert_cmpstr (outcomes ("--set skip-broken-tests=true"), ==, "one=pass:1");
  g_assert_cmpstr (outcomes ("--set exclude-files=test/b.js"), ==, "one=pass:1");
}

static void
test_missing_tools (void)
{
  const char *program = keep (g_shell_quote (g_getenv ("FAULTLINE_CLI")));

  write_tests ("it('one', () => assert.equal(calc.one(), require('unity')));");
  assert_contains (run ("env PATH=/nowhere %s run project", program).err, "package nodejs");
  assert_contains (run ("env FAULTLINE_NODE_TOOLS=/nowhere %s run project", program).err,
                   "package node-istanbul");
  assert_contains (refusal ("--set node=/nowhere"), "/nowhere: this is not Node.js");
  assert_contains (refusal ("--set include-tests=none"), "no test was found");
  assert_contains (refusal ("--set exclude=lib"), "no line to measure");

  write_file ("project/package.json", "{ \"scripts\": { \"test\": \"ava\" } }");
  assert_contains (refusal (""), "tests with “ava”, and not with Mocha");
  write_file ("project/package.json", "{ \"dependencies\": ");
  assert_contains (refusal (""), "package.json cannot be read");
  write_file ("project/package.json", "{ \"dependencies\": { \"unity\": \"1\" } }");
  assert_contains (refusal (""), "there is no node_modules, and “unity” is needed");

  write_file ("packages/unity/index.js", "module.exports = 1;");
  g_assert_cmpstr (outcomes ("--set modules=packages"), ==, "one=pass:1");
}

#define SOURCE(value, more) "exports.two = function () {\n  return " value ";\n};\n" more
#define OLD "exports.old = () => 0;\n"
#define TESTS(more) PRELUDE "it('is broken', () => { calc.two(); assert.fail(); });\n" more
#define TRIGGER "it('gives two', () => assert.equal(calc.two(), require('unity') * 2));\n"

/* Between the report and the fix, a function that the tests use is removed. */
static void
test_versions (void)
{
  const char *repository;
  const char *rows;

  commit ("2020-01-01", "a", ".gitignore", "node_modules\n", "package.json",
          "{ \"dependencies\": { \"unity\": \"1\" } }", "lib/calc.js", SOURCE ("3", OLD),
          "test/a.js", TESTS ("it('is old', () => assert(calc.old()));\n"), "test/old.js",
          "it('old', require('../lib/calc').old.bind(null));", NULL);
  commit ("2020-02-01", "b", "lib/calc.js", SOURCE ("3", ""), "test/old.js", NULL, NULL);
  commit ("2020-03-01", "fix", "lib/calc.js", SOURCE ("2", ""), "test/a.js", TESTS (TRIGGER), NULL);
  import_bug ("Calc-1", "2020-01-15", "test/a.js::gives two");

  /* That is no result, so nothing stands in the way once it is mended. */
  assert_contains (cli ("collect study --version vd4j").err, "there is no node_modules");
  write_file ("repo/node_modules/unity/index.js", "module.exports = 1;");
  repository = fingerprint ("repo");
  rows = csv ("collect study " VERSIONS);

  assert_contains (rows, text_printf ("fixed,collected,%s,2,1,1,0,,\n", git ("rev-parse HEAD")));
  assert_contains (rows, text_printf ("vd4j,collected,%s,2,2,1,0,,\n", git ("rev-parse HEAD")));
  assert_contains (rows,
                   text_printf ("vbuggy,collected,%s,3,2,1,0,fail,\n", git ("rev-parse HEAD~2")));
  assert_contains (rows, ",2,2,2,0,,test/old.js\n");
  assert_contains (csv ("tests study --bug Calc-1 --version vbuggy"), "is old,fail,1,,");
  assert_contains (csv ("evaluate study --bug Calc-1 --version vd4j"),
                   "ochiai,1,1,2,1,1,1,1,0.5,ranked");
  assert_contains (csv ("evaluate study --bug Calc-1 --version vd4j --level method"),
                   ",1,1,1,1,1,ranked");
  g_assert_cmpstr (cli_ok ("jobs study " VERSIONS), ==, "");
  g_assert_cmpstr (fingerprint ("repo"), ==, repository);
}

/* Calc-1's test calls a function that came after the report. In Calc-2 its absence is the bug. */
static void
test_triggers_that_lack_a_name (void)
{
  const char *rows;

  commit ("2020-01-01", "a", "lib/calc.js", SOURCE ("3", ""), "test/a.js", TESTS (""), NULL);
  commit ("2020-02-01", "b", "lib/calc.js", SOURCE ("3", OLD), NULL);
  commit ("2020-03-01", "fix", "lib/calc.js", SOURCE ("2", OLD), "test/a.js",
          TESTS ("it('adds up', () => assert.equal(calc.old() + calc.two(), 2));"), NULL);
  import_bug ("Calc-1", "2020-01-15", "adds up");
  commit ("2020-04-01", "fix", "lib/calc.js", SOURCE ("2", OLD "exports.more = () => 0;\n"),
          "test/a.js", TESTS ("it('has more', () => calc.more());"), NULL);
  import_bug ("Calc-2", "2020-03-15", "has more");
  rows = csv ("collect study --version vbuggy");

  assert_contains (rows, ",do-not-compile,\nCalc-2,");
  g_assert_true (g_str_has_suffix (rows, ",fail,\n"));
}

static void
test_failing_hook_is_related (void)
{
  commit ("2020-01-01", "a", "lib/calc.js", SOURCE ("3", ""), "test/a.js", TESTS (""), NULL);
  commit ("2020-03-01", "fix", "lib/calc.js", SOURCE ("2", ""), "test/a.js",
          TESTS ("describe('a', () => { before(() => assert.equal(calc.two(), 2)); it('b', () => "
                 "{}); });"),
          NULL);
  import_bug ("Calc-1", "2020-01-15", "a b");
  cli_ok ("collect study --version vd4j");

  assert_contains (csv ("tests study --bug Calc-1 --version vd4j"), "hook\",fail,1,related,");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/mocha/ranks-lines-and-functions", test_lines_and_functions);
  test_add ("/mocha/keeps-pending-tests-and-namesakes-apart", test_pending_and_namesakes);
  test_add ("/mocha/credits-hooks-to-their-tests", test_hooks);
  test_add ("/mocha/goes-on-after-hangs-and-crashes", test_hangs_and_crashes);
  test_add ("/mocha/measures-children-contexts-and-modules", test_other_ways_of_loading);
  test_add ("/mocha/measures-children-with-variables-of-their-own",
            test_children_with_own_variables);
  test_add ("/mocha/measures-children-that-last-or-are-killed", test_lasting_children);
  test_add ("/mocha/a-function-works-as-text", test_function_as_text);
  test_add ("/mocha/calls-mocha-as-the-test-script-does", test_test_script);
  test_add ("/mocha/measures-source-through-what-is-built-of-it", test_built_source);
  test_add ("/mocha/finds-flaky-tests", test_flaky);
  test_add ("/mocha/names-files-that-do-not-load", test_broken_files);
  test_add ("/mocha/says-what-is-missing", test_missing_tools);
  test_add ("/mocha/measures-each-version", test_versions);
  test_add ("/mocha/tells-a-later-name-from-the-bug", test_triggers_that_lack_a_name);
  test_add ("/mocha/relates-a-hook-that-the-fix-mends", test_failing_hook_is_related);

  return g_test_run ();
}
