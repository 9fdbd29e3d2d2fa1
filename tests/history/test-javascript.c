/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "traces.h"

#define PATH "test/a.js"
#define SUITE(title, body) "describe('" title "', function () {\n" body "\n});\n"
#define IT(title, body) "it('" title "', function () { " body " });\n"
#define CHECK(body) IT ("works", body)
#define LONG(value)                                                                                \
  "var parser = new Parser(options, 'quite a long input'); assert.equal(parser.count(), " value ");"
#define OTHER IT ("is other", "unrelated();")

#define assert_verdict(expected, ...)                                                              \
  g_assert_cmpstr (judge_fix ("a works", (const char *const[]){ __VA_ARGS__, NULL }), ==, expected)
#define assert_in_suite(expected, body) assert_verdict (expected, PATH, SUITE ("a", body))

/* Where the test is at HEAD, as PATH:LINE. */
static const char *
place (const char *test)
{
  g_autoptr (FlHistory) history = trace_in ("repo", test);
  const FlEvent *event = history->events->len > 0
                             ? fl_history_get (history, history->events->len - 1)
                             : NULL;

  return event != NULL ? text_printf ("%s:%u", event->path, event->line) : "nowhere";
}

static void
test_events (void)
{
  commit ("2020-01-01", "a", PATH, SUITE ("a", OTHER), NULL);
  commit ("2020-01-02", "b", PATH, SUITE ("a", OTHER CHECK (LONG ("1"))), NULL);
  commit ("2020-01-03", "c", PATH, SUITE ("a", "// Why.\n" CHECK (LONG ("1"))), NULL);
  commit ("2020-01-04", "d", PATH, SUITE ("a", CHECK (LONG ("2"))), NULL);

  g_assert_cmpstr (events ("a works"), ==, "created:b modified:d");
  g_assert_cmpstr (events (PATH "::a works"), ==, "created:b modified:d");
  g_assert_cmpstr (events ("/home/me/project/" PATH "::a › works"), ==, "created:b modified:d");
}

static void
test_moves (void)
{
  commit ("2020-01-01", "a", "spec/old.js", SUITE ("x", OTHER IT ("first", LONG ("1"))), NULL);
  commit ("2020-01-02", "file", "spec/old.js", NULL, PATH,
          SUITE ("x", OTHER IT ("first", LONG ("1"))), NULL);
  commit ("2020-01-03", "suite", PATH, SUITE ("a", OTHER IT ("first", LONG ("1"))), NULL);
  commit ("2020-01-04", "title", PATH, SUITE ("a", OTHER CHECK (LONG ("1"))), NULL);
  commit ("2020-01-05", "nest", PATH, SUITE ("a", OTHER SUITE ("b", "  " CHECK (LONG ("1")))),
          NULL);
  commit ("2020-01-06", "away", PATH, SUITE ("a", OTHER), "src/b.test.ts",
          SUITE ("b", CHECK (LONG ("1"))), NULL);

  g_assert_cmpstr (events ("b works"), ==,
                   "created:a moved:file moved:suite moved:title moved:nest moved:away");
}

static void
test_namesakes (void)
{
  commit ("2020-01-01", "a", PATH, SUITE ("old", SUITE ("reading", CHECK (LONG ("1")))), NULL);
  commit (
      "2020-01-02", "b", PATH,
      SUITE ("old", SUITE ("reading", CHECK (LONG ("1"))) SUITE ("writing", CHECK (LONG ("1")))),
      NULL);
  commit ("2020-01-03", "c", PATH,
          SUITE ("new", SUITE ("closing", CHECK (LONG ("1"))) SUITE ("writing", CHECK (LONG ("1")))
                            SUITE ("reading", CHECK (LONG ("1")))),
          NULL);

  g_assert_cmpstr (events ("new reading works"), ==, "created:a moved:c");
  g_assert_cmpstr (events ("new writing works"), ==, "created:b moved:c");
  g_assert_cmpstr (events ("new closing works"), ==, "created:c");
}

static void
test_title_passes_on (void)
{
  commit ("2020-01-01", "a", PATH, SUITE ("a", CHECK (LONG ("1"))), NULL);
  commit ("2020-01-02", "b", PATH,
          SUITE ("a", IT ("still works", LONG ("1"))) SUITE ("b", CHECK (LONG ("2"))), NULL);

  g_assert_cmpstr (events ("a still works"), ==, "created:a moved:b");
  g_assert_cmpstr (events ("b works"), ==, "created:b");
}

static void
test_same_full_title (void)
{
  commit ("2020-01-01", "a", PATH, SUITE ("a", CHECK (LONG ("1"))), NULL);
  commit ("2020-01-02", "b", PATH, SUITE ("a", CHECK (LONG ("2")) CHECK (LONG ("1"))), NULL);
  g_assert_cmpstr (events ("a works"), ==, "created:b");
  assert_contains (remark ("a works"), "is followed: test/a.js:2, test/a.js:3.");

  commit ("2020-01-03", "c", PATH, SUITE ("a", CHECK (LONG ("2")) CHECK (LONG ("1 + 0"))), NULL);
  g_assert_cmpstr (events ("a works"), ==, "created:a modified:c");

  commit ("2020-01-04", "d", "test/b.js", SUITE ("b", CHECK ("f();")), "test/c.js",
          SUITE ("b", CHECK ("g();")), NULL);
  g_assert_cmpstr (place ("c.js::b works"), ==, "test/c.js:2");
  g_assert_null (remark ("c.js::b works"));
}

static void
test_computed_titles (void)
{
  commit ("2020-01-01", "a", PATH,
          SUITE ("a", "verbs.forEach(function (verb) {\n"
                      "  it('handles ' + verb, f);\n"
                      "  it(`handles ${verb} twice`, g);\n"
                      "});\n"
                      "it('handles GET', h);\n"
                      "test.each([[1, 2]])('adds %i and %i', i);\n"
                      "['red'].forEach(colour => it(colour, j));"),
          NULL);

  g_assert_cmpstr (place ("a handles PUT"), ==, PATH ":3");
  g_assert_cmpstr (place ("a handles PUT twice"), ==, PATH ":4");
  g_assert_cmpstr (place ("a handles GET"), ==, PATH ":6");
  g_assert_cmpstr (place ("a adds 1 and 2"), ==, PATH ":7");
  g_assert_cmpstr (place ("a red"), ==, PATH ":8");
  g_assert_cmpstr (place ("a handles ${…} twice"), ==, PATH ":4");
  g_assert_null (remark ("a red"));
  assert_contains (remark ("a blue"), "test/a.js:8 is followed, whose title is computed");
  g_assert_cmpstr (place ("b red"), ==, "nowhere");
}

static void
test_shared_tests (void)
{
  assert_verdict ("fix: beforeEach()", PATH,
                  "function shared() {\n" CHECK ("f();") "}\n" SUITE (
                      "a", "beforeEach(() => g(«1|2»)); shared();") SUITE ("b", "shared();"));
  g_assert_cmpstr (judge ("b works"), ==, "none");

  assert_verdict ("fix: beforeEach()", "test/shared.js",
                  "exports.behave = function () {\n" CHECK ("f();") "};\n", PATH,
                  "var shared = require('./shared');\n" SUITE (
                      "a", "beforeEach(() => g(«1|2»)); shared.behave();")
                      SUITE ("b", "shared.behave();"));
  g_assert_cmpstr (judge ("b works"), ==, "none");
  g_assert_cmpstr (place (PATH "::b works"), ==, "test/shared.js:2");

  assert_in_suite ("none", "function check(name, n) { it(name, () => f(n)); }\ncheck('works', "
                           "1);\n«|check('is new', 2);»");
  g_assert_cmpstr (judge ("a is new"), ==, "fix: check()");
}

static void
test_wrapped_by_a_helper (void)
{
  assert_verdict ("none", "test/helper.js",
                  "module.exports = {\n  other: function () { g(«1|2»); },\n"
                  "  all: function (f) { describe('over ' + ip, () => f(ip)); }\n};",
                  PATH,
                  "var helper = require('./helper');\n" SUITE (
                      "a", "helper.all(function (ip) {\n" CHECK ("f(ip);") "});"));

  g_assert_cmpstr (place ("a over IPv4 works"), ==, PATH ":4");
  g_assert_null (remark ("a over IPv4 works"));
}

static void
test_required_in_a_suite (void)
{
  assert_verdict ("fix: before()", "test/index.js",
                  SUITE ("a", "before(() => g(«1|2»));\nrequire('./parts');"),
                  "test/parts/index.js", "require('./one');", "test/parts/one.js",
                  CHECK ("f();") "«|" OTHER "»");
  g_assert_cmpstr (proposals (), ==, "test/parts/one.js::a is other");
  g_assert_cmpstr (place ("is other"), ==, "test/parts/one.js:2");
}

static void
test_rule_tester (void)
{
  assert_verdict ("undetermined", PATH,
                  "var tester = new RuleTester({ ecma: «5|6» });\ntester.run('semi', rule, {\n"
                  "valid: ['var a;'«|, 'var b;'»],\ninvalid: [{ code: ['f()', 'g()'].join('\\n'), "
                  "errors: «1|2» }]\n});");

  g_assert_cmpstr (judge ("semi valid var a;"), ==, "fix: tester");
  g_assert_cmpstr (events ("semi valid var b;"), ==, "created:fix");
  g_assert_cmpstr (events ("semi invalid f()\ng()"), ==, "created:old modified:fix");
  g_assert_cmpstr (events ("semi var b;"), ==, "created:fix");

  assert_verdict (
      "undetermined", PATH,
      "const valid = ['a;'«|, 'b;'»];\ntester.run('semi', rule, { valid, invalid: [] });");
  g_assert_cmpstr (judge ("semi valid a;"), ==, "none");
  g_assert_cmpstr (judge ("semi valid b;"), ==, "direct");
}

static void
test_absence (void)
{
  commit ("2020-01-01", "a", PATH, SUITE ("a parser", IT ("reads numbers", "f();")),
          "node_modules/b/test/b.js", IT ("is foreign", "f();"), "lib/c.js", "test(name, f);",
          NULL);

  assert_contains (remark ("a parser reeds numbers"), "Did you mean “a parser reads numbers”?");
  assert_contains (remark ("reads numbers"), "Did you mean “a parser reads numbers”?");
  assert_contains (remark ("test/b.js::a parser reads numbers"), "has no file test/b.js");
  assert_contains (remark ("a.js::is missing"), "test/a.js: commit ");
  assert_contains (remark ("is foreign"), "has no test whose full title");
}

static void
test_direct (void)
{
  assert_in_suite ("direct", CHECK ("f(«1|2»);"));
  assert_in_suite ("direct", CHECK ("f('a« |»b');"));
  assert_in_suite ("direct", CHECK ("f(/a« |»b/);"));
  assert_in_suite ("direct", "«|" CHECK ("f();") "»");
  assert_in_suite ("direct", "it('works'«|, function () { f(); }»);");
  assert_in_suite ("direct", "it.each([1«|, 2»])('works', f);");
}

static void
test_layout_and_switches (void)
{
  assert_in_suite ("none", CHECK ("f(1,«| /* why */\n  » 2)«;|» «|// note\n»"));
  assert_in_suite ("none", CHECK ("f(«'a\\'b'|\"a'\" + `b`», [1«|,»], «a|(a)» => 1);"));
  assert_in_suite ("none", "«it.skip|it»('works', () => f());");
  assert_in_suite ("none", "«xit|it.only»('works', () => f());");
  assert_in_suite ("none", "«if (old) |»it('works', () => f());");
  assert_in_suite ("none", "it('«fails|works»', () => f());");
  assert_verdict ("none", PATH,
                  "describe«.skip|»('«b|a»', () => { before(g);\n" CHECK ("f();") "});");
  assert_in_suite ("none", "«var|const» limit = 1«|, other = 2»;\n" CHECK ("f(limit);"));
}

static void
test_support (void)
{
  assert_in_suite ("fix: beforeEach()", "«|beforeEach(function () { g(); });»\n" CHECK ("f();"));
  assert_in_suite ("fix: after()", "«after(g);|»\n" CHECK ("f();"));
  assert_verdict ("fix: before()", PATH, "before(() => g(«1|2»));\n" SUITE ("a", CHECK ("f();")));
  assert_in_suite (
      "fix: inner()",
      "function outer() { inner(); }\nconst inner = () => «1|2»;\n" CHECK ("outer();"));
  assert_in_suite ("fix: TABLE",
                   "var TABLE = [1«|, 2»];\nTABLE.forEach(n => {\n" CHECK ("f(n);") "});");
  assert_in_suite ("fix: loop", "[1«|, 2»].forEach(n => {\n" CHECK ("f(n);") "});");
  assert_in_suite ("fix: table.b", "var table = {};\n«|table.b = 1;»\n" CHECK ("f(`${table}`);"));
  assert_in_suite ("fix: one; two", "var one = «1|2», two = «2|1»;\n" CHECK ("f(one, two);"));
  assert_verdict (
      "fix: chai.use()", PATH,
      "var chai = require('chai');\n«|chai.use(plugin);»\n" SUITE ("a", CHECK ("f();")));
}

static void
test_what_it_does_not_use (void)
{
  assert_in_suite ("none",
                   "function other() { g(«1|2»); }\nvar table = {};\ntable.b = «1|2»;\n" IT (
                       "is other", "other(table«|, 1»);") CHECK ("f({ table: x.other });"));
  assert_in_suite ("none", SUITE ("b", "beforeEach(() => g(«1|2»));\n" OTHER) CHECK ("f();"));
  assert_in_suite ("none", "var app = «1|2»;\n" CHECK ("var app = f(); g(app);"));
  assert_verdict ("none", "lib/a.js", "exports.f = «1|2»;", PATH,
                  "var a = require('../lib/a');\n" SUITE ("a", CHECK ("a.f();")));
  assert_verdict ("none", "test-runner/a.js", "exports.f = «1|2»;", "test-runner/a.test.js",
                  "var a = require('./a');\n" SUITE ("a", CHECK ("a.f();")));
}

static void
test_modules (void)
{
  static const char *const forms[][2] = {
    { "exports.load = function () { g(«1|2»); };",
      "var u = require('./support'); var load = u.load;" },
    { "function load() { g(«1|2»); }\nmodule.exports = { load };",
      "const { load } = require('./support');" },
    { "function load() { g(«1|2»); }\nmodule.exports = load;",
      "var load = require('./support/index.js');" },
    { "export function load() { g(«1|2»); }", "import { load } from './support';" },
    { "export default function load() { g(«1|2»); }", "import load from 'test/support';" },
    { "const load = () => g(«1|2»);\nexport { load as read };",
      "import * as u from './support';\nconst load = u.read;" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_verdict ("fix: load()", "test/support/index.js", forms[i][0], PATH,
                    text_printf ("%s\n%s", forms[i][1], SUITE ("a", CHECK ("load();"))));

  assert_verdict ("none", "test/u.js", "exports.load = f;\nexports.save = () => «1|2»;", PATH,
                  SUITE ("a", CHECK ("require('./u').load();")));
  assert_verdict ("fix: load()", "test/u.js", "export * from './v';", "test/v.ts",
                  "export * from './u';\nexport const load = () => «1|2»;", PATH,
                  "import { load, lost } from './u';\n" SUITE ("a", CHECK ("load(lost);")));
  assert_verdict ("fix: process.env.A", "test/mocha.opts", "--require test/env\n", "test/env.js",
                  "process.env.A = «1|2»;", PATH, SUITE ("a", CHECK ("f();")));
  assert_verdict ("fix: beforeEach()", "package.json",
                  "{ \"jest\": { \"setupFilesAfterEnv\": [\"<rootDir>/test/env.js\"] } }",
                  "test/env.js", "beforeEach(() => «1|2»);", PATH, SUITE ("a", CHECK ("f();")));
}

static void
test_aliases (void)
{
  static const char *const forms[][3] = {
    { "tsconfig.json",
      "{ // Why.\n\"compilerOptions\": { \"baseUrl\": \"test\", \"paths\": { \"@h/*\": "
      "[\"none/*\", \"lib/*\"], } } }",
      "@h/u" },
    { "jsconfig.json", "{ \"compilerOptions\": { \"baseUrl\": \"test/lib\" } }", "u" },
    { "package.json", "{ \"imports\": { \"#u\": { \"node\": \"./test/lib/u.js\" } } }", "#u" },
    { "package.json",
      "{ \"jest\": { \"moduleNameMapper\": { \"^h-(\\\\w+)$\": \"<rootDir>/test/lib/$1\" } } }",
      "h-u" },
    { "jest.config.js", "module.exports = { modulePaths: ['<rootDir>/test/lib'] };", "u" },
    { "webpack.config.js",
      "exports.resolve = { alias: { a, h: path.join(__dirname, 'test', 'lib') } };", "h/u.js" },
    { "vite.config.ts",
      "export default { alias: { '@': fileURLToPath(new URL('./test/lib', import.meta.url)) } }",
      "@/u" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_verdict ("fix: load()", "test/lib/u.js", "export function load() { g(«1|2»); }",
                    forms[i][0], forms[i][1], PATH,
                    text_printf ("import { load } from '%s';\n%s", forms[i][2],
                                 SUITE ("a", CHECK ("load();"))));

  assert_verdict ("none", "test/lib/u.js", "export function load() { g(«1|2»); }", ".babelrc",
                  "{ \"alias\": { \"h\": \"./test/lib\" } }", PATH,
                  "import { load } from 'hu';\n" SUITE ("a", CHECK ("load();")));
}

static void
test_rebinding (void)
{
  assert_verdict ("fix: import f", "lib/one.js", "", "lib/two.js", "", PATH,
                  "var f = require('../lib/«one|two»');\n" SUITE ("a", CHECK ("f();")));
  assert_verdict ("fix: load()", "test/one.js", "exports.load = () => 1;", "test/two.js",
                  "exports.load = () => 2;", PATH,
                  "var u = require('./«one|two»');\n" SUITE ("a", CHECK ("u.load();")));
  assert_verdict (
      "none", "test/u.js", "«|export function load() { g(); }»", PATH,
      "«function load() { g(); }|import { load } from './u';»\n" SUITE ("a", CHECK ("load();")));

  commit ("2020-01-01", "a", "lib/old.js", "", PATH,
          "var f = require('../lib/old');\n" SUITE ("a", CHECK ("f();")), NULL);
  git ("checkout -q --orphan moved");
  commit ("2020-01-01", "start", NULL);
  commit ("2020-03-01", "move", "lib/old.js", NULL, "lib/new.js", "", PATH, NULL, "test/unit/a.js",
          "var f = require('../../lib/new');\n" SUITE ("a", CHECK ("f();")), NULL);
  g_assert_cmpstr (judge ("a works"), ==, "none");
}

static void
test_data (void)
{
  assert_verdict ("fix: in.txt", "test/fixtures/in.txt", "«1|2»", PATH,
                  SUITE ("a", CHECK ("read(`${dir}/in.txt`);")));
  assert_verdict ("fix: rows.json", "test/rows.json", "[«1|2»]", PATH,
                  "var rows = require('./rows');\n" SUITE ("a", CHECK ("f(rows);")));
  assert_verdict ("fix: in.js", "test/fixtures/cases/in.js", "// «1|2»", PATH,
                  SUITE ("a", CHECK ("fs.readdirSync('fixtures/cases');")));
  assert_verdict ("none", "test/one/in.txt", "1", "test/two/in.txt", "«1|2»", PATH,
                  SUITE ("a", CHECK ("read(join(dir, 'one', 'in.txt'));")));
  assert_verdict ("none", PATH, SUITE ("a", CHECK ("f('a.js');") "«|" OTHER "»"));

  assert_verdict ("none", "test/__snapshots__/a.js.snap",
                  "exports[`a is other 1`] = `«1|2»`;\n\nexports[`a works 1`] = `1`;\n", PATH,
                  SUITE ("a", CHECK ("expect(f()).toMatchSnapshot();")
                                  IT ("is other", "expect(g()).toMatchSnapshot();")));
  g_assert_cmpstr (judge ("a is other"), ==, "fix: snapshot");
}

static void
test_proposals (void)
{
  assert_verdict (
      "none", "lib/a.js", "«|test('is source', f);»", PATH,
      SUITE (
          "a",
          CHECK ("f(«| »);") IT (
              "changes",
              "f(«1|2»);") "it«.skip|»('wakes', g);\n«|it('is new ' + n, h);\nxit('sleeps', i);»"));

  g_assert_cmpstr (proposals (), ==,
                   PATH "::a changes\n" PATH "::a wakes\n" PATH "::a is new ${…}");
}

/* With many tests, the files are searched through an index of their titles. */
static void
test_many_files (void)
{
  GString *options = g_string_new ("--test 'z takes 7'");
  const char *timeline;

  commit ("2019-01-01", "first", "test/z.js", SUITE ("z", "it('takes ' + n, f);"), NULL);
  for (guint i = 0; i < 40; i++)
    {
      write_file (text_printf ("repo/test/t%u.js", i),
                  text_printf (SUITE ("s%u", IT ("has %u", "f();")), i, i % 20));
      g_string_prepend (options, text_printf ("--test 's%u has %u' ", i, i % 20));
    }
  commit ("2020-01-01", "a", "lib/a.js", "a();", NULL);
  commit ("2020-03-01", "fix", "lib/a.js", "b();", NULL);
  cli_ok ("add study --bug A-1 --repo repo --fix HEAD --reported 2020-02-01 %s",
          keep (g_string_free (options, FALSE)));
  cli_ok ("mine study");

  timeline = read_file ("study/timelines/A-1.json");
  for (guint i = 0; i < 40; i++)
    assert_contains (timeline, text_printf ("test/t%u.js", i));
  assert_contains (timeline, "test/z.js");
}

static void
test_commands (void)
{
  assert_in_suite ("fix: before()", "before(() => g(«1|2»));\n" CHECK ("f();")
                                        IT ("counts, too", "assert.equal(f(), «1|2»);"));
  cli_ok ("add study --bug P-1 --repo repo --fix HEAD --reported 2020-02-01");
  cli_ok ("add study --bug P-2 --repo repo --fix HEAD --reported 2020-02-01 --test 'a works'");
  cli_ok ("mine study");

  assert_contains (csv ("patterns study --bug P-1"),
                   "\"test/a.js::a counts, too\",3,3,direct,,co-evolution,");
  assert_contains (csv ("patterns study --bug P-2"), "a works,4,4,indirect,");
  assert_contains (csv ("knowledge study --bug P-2"), "test/a.js:2");
  assert_contains (
      cli ("add study --bug P-3 --repo repo --fix HEAD --reported 2020-02-01 --test 'a wroks'").err,
      "Did you mean “a works”?");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/javascript/only-its-own-text-makes-events", test_events);
  test_add ("/javascript/follows-files-suites-and-titles", test_moves);
  test_add ("/javascript/suites-tell-equal-tests-apart", test_namesakes);
  test_add ("/javascript/code-says-more-than-a-title", test_title_passes_on);
  test_add ("/javascript/two-tests-can-have-one-full-title", test_same_full_title);
  test_add ("/javascript/finds-computed-titles", test_computed_titles);
  test_add ("/javascript/a-shared-test-has-its-callers-support", test_shared_tests);
  test_add ("/javascript/a-helper-can-add-a-suite", test_wrapped_by_a_helper);
  test_add ("/javascript/a-file-can-be-required-in-a-suite", test_required_in_a_suite);
  test_add ("/javascript/a-row-of-a-rule-tester-is-a-test", test_rule_tester);
  test_add ("/javascript/says-what-is-missing", test_absence);
  test_add ("/javascript/a-change-of-code-is-direct", test_direct);
  test_add ("/javascript/layout-and-switches-change-nothing", test_layout_and_switches);
  test_add ("/javascript/hooks-helpers-and-tables-are-support", test_support);
  test_add ("/javascript/what-it-does-not-use-is-not", test_what_it_does_not_use);
  test_add ("/javascript/follows-require-and-import", test_modules);
  test_add ("/javascript/follows-the-aliases-of-the-projects-settings", test_aliases);
  test_add ("/javascript/a-name-can-come-to-mean-other-code", test_rebinding);
  test_add ("/javascript/files-and-snapshots-are-support", test_data);
  test_add ("/javascript/proposes-what-the-fix-touches", test_proposals);
  test_add ("/javascript/finds-each-of-many-tests-in-its-file", test_many_files);
  test_add ("/javascript/goes-through-the-commands", test_commands);

  return g_test_run ();
}
