/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Jest, Vitest and "node --test" give the same results for the same tests. */

#include "base/fl-containers.h"
#include "columns.h"
#include "runs.h"

typedef struct
{
  const char *script;
  const char *prelude;
  const char *calc; /* the file of the source */
  const char *exports;
} Framework;

static const Framework frameworks[] = {
  { "jest --coverage --bail", "const assert = require('assert'), calc = require('../lib/calc');\n",
    "lib/calc.js", "module.exports = { one, two, spin };" },
  { "tsc && vitest",
    "import assert from 'assert'; import * as calc from '../lib/calc';\n"
    "import { describe, it, beforeAll, afterEach } from 'vitest';\n",
    "lib/calc.ts", "export { one, two, spin }; export type Sum = number;" },
  { "node --test",
    "import assert from 'assert'; import * as calc from '../lib/calc.mjs';\n"
    "import { describe, it, before as beforeAll, afterEach } from 'node:test';\n",
    "lib/calc.mjs", "export { one, two, spin };" },
};

static const Framework *framework;

static const char *
get_test_path (const char *name)
{
  return text_printf ("test/%s.test%s", name, strrchr (framework->calc, '.'));
}

static const char *
make_calc (int half)
{
  /* On a line of its own, the statement that exports would count for every test. */
  return text_printf ("%s function one() {\n  return 1;\n}\n"
                      "function two() {\n  const half = %d;\n  return 2 * half;\n}\n"
                      "function spin() {\n  for (;;) {}\n}\n",
                      framework->exports, half);
}

static const char *
make_manifest (void)
{
  return text_printf ("{ \"scripts\": { \"test\": \"%s\" } }", framework->script);
}

static void
write_tests (const char *name, const char *tests)
{
  write_file (text_printf ("project/%s", get_test_path (name)),
              text_printf ("%s%s", framework->prelude, tests));
}

static void
link_packages (const char *folder)
{
  const char *packages = g_test_get_filename (G_TEST_DIST, "../_build-npm/node_modules", NULL);

  g_assert_cmpint (run ("ln -s %s %s/node_modules", keep (g_shell_quote (packages)), folder).status,
                   ==, 0);
}

static void
make_project (void)
{
  write_file ("project/package.json", make_manifest ());
  write_file (text_printf ("project/%s", framework->calc), make_calc (1));
  link_packages ("project");
}

/* The frameworks report files and skipped tests in different orders. */
static void
assert_outcomes (const char *options, const char *const *expected)
{
  const char *found = text_printf (" %s ", outcomes (options));
  gsize length = 1;

  for (; *expected != NULL; expected++)
    {
      assert_contains (found, text_printf (" %s ", *expected));
      length += strlen (*expected) + 1;
    }
  g_assert_cmpuint (strlen (found), ==, length);
}

static void
check_outcomes (void)
{
  make_project ();
  write_tests ("a", "describe('a', () => { beforeAll(() => { calc.one(); });"
                    "  afterEach(() => { calc.two(); }); it('x', () => {});"
                    "  describe('in', () => { it('y', () => {}); }); });"
                    "describe('b', () => { beforeAll(() => { calc.two(); throw new Error('no'); });"
                    "  it('never', () => {}); });"
                    "it.skip('skipped', () => { calc.one(); }); it.todo('to do');"
                    "it('same', () => { calc.one(); });"
                    "it('same', async () => { await 0; assert.equal(calc.two(), 3); });");

  assert_outcomes ("", FL_STRV ("a x=pass:3", "a in y=pass:3", "b never=fail:2", "skipped=skip:0",
                                "to do=skip:0", "same=pass:1", "same [2]=fail:2"));
  assert_contains (csv ("tests out.flspec"),
                   text_printf ("\n%s::same [2],fail,", get_test_path ("a")));
  g_assert_cmpstr (columns (csv ("rank out.flspec --level method --top 1"), "name ef ep"), ==,
                   "two 2 2\n");
  g_assert_cmpstr (outcomes ("--raw-coverage --set 'include-tests=a *'"), ==,
                   "a x=pass:2 a in y=pass:2");
}

static void
check_constants (void)
{
  make_project ();
  write_file (
      text_printf ("project/%s", framework->calc),
      text_printf ("const HALF = 3;\nconst one = () => 1;\nfunction two() { return 2 * HALF; }\n"
                   "function spin() {} %s\n",
                   framework->exports));
  write_tests (
      "a", "it('one', () => { calc.one(); }); it('two', () => { assert.equal(calc.two(), 2); });");

  cli_ok ("run project -o out.flspec");
  g_assert_cmpstr (columns (csv ("rank out.flspec --top 3"), "line ef ep"), ==,
                   "3 1 0\n1 1 1\n2 0 1\n");
}

static void
check_hangs_and_crashes (void)
{
  make_project ();
  write_tests ("a", "it('spins', () => { calc.spin(); });"
                    "it('dies', () => { process.kill(process.pid, 'SIGKILL'); });"
                    "it('goes on', () => { calc.one(); });");
  write_tests ("b", "calc.one(); throw new Error('broken');");
  write_tests ("c", "it('elsewhere', () => { calc.two(); });");

  assert_outcomes (
      "--timeout 4 --set skip-broken-tests=true",
      FL_STRV ("spins=timeout:1", "dies=crash:0", "goes on=pass:1", "elsewhere=pass:2"));
  cli_ok ("run project -o out.flspec --set test-files=%s", get_test_path ("b"));
  g_assert_cmpstr (columns (csv ("tests out.flspec"), "test outcome"), ==,
                   text_printf ("%s::\"before all\" hook fail\n", get_test_path ("b")));
}

static void
check_versions (void)
{
  const char *old = text_printf ("%sit('is broken', () => { assert.equal(calc.one(), 0); });",
                                 framework->prelude);

  commit ("2020-01-01", "a", "package.json", make_manifest (), framework->calc, make_calc (2),
          get_test_path ("a"), old, NULL);
  commit ("2020-03-01", "fix", framework->calc, make_calc (1), get_test_path ("a"),
          text_printf ("%s\nit('gives two', () => { assert.equal(calc.two(), 2); });", old), NULL);
  import_bug ("Calc-1", "2020-01-15", text_printf ("%s::gives two", get_test_path ("a")));
  link_packages ("repo");

  g_assert_cmpstr (
      columns (csv ("collect study"), "version status tests failing unrelated triggers"), ==,
      "vd4j collected 2 2 1 -\nvbuggy collected 1 1 1 fail\n");
}

static void
check_in (gsize index, void (*check) (void))
{
  framework = &frameworks[index];
  if (g_str_has_prefix (framework->script, "node")
      && g_ascii_strtoull (run ("node -p process.versions.node").out, NULL, 10) < 20)
    g_test_skip ("Node.js is older than 20");
  else
    check ();
}

#define DEFINE_TESTS(check)                                                                        \
  static void check##_in_jest (void)                                                               \
  {                                                                                                \
    check_in (0, check);                                                                           \
  }                                                                                                \
  static void check##_in_vitest (void)                                                             \
  {                                                                                                \
    check_in (1, check);                                                                           \
  }                                                                                                \
  static void check##_in_node (void)                                                               \
  {                                                                                                \
    check_in (2, check);                                                                           \
  }

#define ADD_TESTS(name, check)                                                                     \
  test_add ("/jest/" name, check##_in_jest);                                                       \
  test_add ("/vitest/" name, check##_in_vitest);                                                   \
  test_add ("/node/" name, check##_in_node)

DEFINE_TESTS (check_outcomes)
DEFINE_TESTS (check_hangs_and_crashes)
DEFINE_TESTS (check_constants)
DEFINE_TESTS (check_versions)

static void
test_subtests (void)
{
  make_project ();
  write_tests ("a", "it('outer', async (t) => { calc.one();"
                    "  await t.test('fails', () => { assert.equal(calc.two(), 3); });"
                    "  await t.test('passes', () => {}); });");

  g_assert_cmpstr (outcomes (""), ==, "outer fails=fail:3 outer passes=pass:1 outer=skip:0");
}

static void
test_subtests_in_node (void)
{
  check_in (2, test_subtests);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  ADD_TESTS ("gives-each-outcome", check_outcomes);
  ADD_TESTS ("goes-on-after-hangs-and-crashes", check_hangs_and_crashes);
  ADD_TESTS ("counts-a-constant-for-every-test", check_constants);
  ADD_TESTS ("measures-each-version", check_versions);
  test_add ("/node/credits-a-test-to-its-subtests", test_subtests_in_node);

  return g_test_run ();
}
