/* SPDX-License-Identifier: GPL-3.0-or-later */

/* BugsInPy and SWE-bench are imported and collected with no settings. */

#include "columns.h"
#include "programs.h"

#define CALC(value) "def two():\n    return " value "\n"
#define OLD_TEST                                                                                   \
  "import unittest\nimport calc\nclass T(unittest.TestCase):\n    def test_old(self): "            \
  "calc.two()\n"
#define NEW_TEST "    def test_two(self): self.assertEqual(calc.two(), 2)\n"
#define OTHER_TEST "def test_elsewhere(): assert False\n"

#define PATCH                                                                                      \
  "--- a/calc.py\\n+++ b/calc.py\\n@@ -1,2 +1,2 @@\\n def two():\\n-    return 3\\n+    return "   \
  "2\\n"
#define TEST_PATCH                                                                                 \
  "--- a/tests/test_calc.py\\n+++ b/tests/test_calc.py\\n@@ -4 +4,2 @@\\n"                         \
  "     def test_old(self): calc.two()\\n+    def test_two(self): self.assertEqual(calc.two(), "   \
  "2)\\n"

static const char *base, *fix;

/* Another commit, which moves the faulty line, lies between the base and the fix. */
static void
make_history (void)
{
  base = commit ("2020-01-01", "base", "calc.py", CALC ("3"), "tests/__init__.py", "",
                 "tests/test_calc.py", OLD_TEST, "tests/test_other.py", OTHER_TEST, NULL);
  commit ("2020-02-01", "between", "calc.py", "LIMIT = 9\n" CALC ("3"), NULL);
  fix = commit ("2020-03-01", "fix", "calc.py", "LIMIT = 9\n" CALC ("2"), "tests/test_calc.py",
                OLD_TEST NEW_TEST, NULL);
  commit ("2020-04-01", "later", "README", "Two.\n", NULL);
}

static const char *
instance (const char *name, const char *failing)
{
  return text_printf (
      "{\"instance_id\": \"%s\", \"base_commit\": \"%s\", \"patch\": \"" PATCH "\", "
      "\"test_patch\": \"" TEST_PATCH "\", \"created_at\": \"2020-02-20T10:00:00Z\", "
      "\"problem_statement\": \"Two is three\\r\\nIt should be 2.\", \"FAIL_TO_PASS\": %s}",
      name, base, failing);
}

static void
assert_collected (const char *bug)
{
  g_assert_cmpstr (columns (csv ("collect study --bug %s --version vd4j --version fixed", bug),
                            "version status tests failing"),
                   ==, "fixed collected 2 0\nvd4j collected 2 1\n");

  /* vD4J has the source of the base, and not of the fix's parent. */
  g_assert_cmpstr (columns (csv ("faults study --bug %s --version vd4j", bug), "file line"), ==,
                   "calc.py 2\n");
}

static void
test_swebench (void)
{
  make_history ();
  write_file (
      "lite.jsonl",
      text_printf ("%s\r\n\r\n%s\r\n",
                   instance ("o__calc-7", "\"[\\\"tests/test_calc.py::T::test_two\\\"]\""),
                   instance ("o__other-1",
                             "[\"test_two (test_calc.T.test_two)\", \"No such docstring.\"]")));

  assert_contains (cli ("import swebench study --from lite.jsonl").err,
                   "1 failing test is left out");
  assert_contains (cli ("mine study --project o__calc --repo repo").err,
                   "“import swebench” finds that");
  cli_ok ("import swebench study --from lite.jsonl --project o__calc --repo repo");
  cli_ok ("mine study --project o__calc");

  g_assert_cmpstr (columns (csv ("bugs study"), "bug reported fix tests"), ==,
                   text_printf ("o__calc-7 - %s 1\no__other-1 - - 1\n", fix));
  assert_contains (csv ("patterns study"), "o__other-1,test_calc.T::test_two,");
  assert_collected ("o__calc-7");
  assert_contains (csv ("rank study --bug o__calc-7 --version vd4j --formula report-text"),
                   "calc.py,2,two");

  /* With the report's date there is a vBuggy. */
  cli_ok ("add study --bug o__calc-7 --reported 2020-02-10");
  g_assert_cmpstr (
      columns (csv ("collect study --bug o__calc-7 --version vbuggy"), "status tests triggers"), ==,
      "collected 1 fail\n");
}

/* As in Django: a script runs the tests, and unittest names one by its docstring. */
static void
test_swebench_script (void)
{
  commit ("2019-01-01", "script", "tests/runtests.py",
          "import sys, unittest\nunittest.main(None, argv=['', *sys.argv[2:]])\n",
          "tests/test_more.py",
          "import calc, unittest\nclass More(unittest.TestCase):\n    def test_a(self):\n"
          "        \"\"\"Two is even.\"\"\"\n        self.assertEqual(calc.two() % 2, 0)\n"
          "    def test_b(self): self.assertLess(calc.two(), 3)\n",
          NULL);
  make_history ();
  write_file ("lite.jsonl",
              instance ("o__calc-7", "[\"test_b (test_more.More)\", \"Two is even.\", "
                                     "\"test_two (test_calc.T)\"]"));
  cli_ok ("import swebench study --from lite.jsonl --project o__calc --repo repo");

  assert_contains (csv ("patterns study"), "tests/test_more.py::More::test_a,");
  g_assert_cmpstr (columns (csv ("collect study --version vd4j"), "status tests failing unrelated"),
                   ==, "collected 4 3 0\n");
}

static void
test_swebench_refusals (void)
{
  const char *one;

  make_history ();
  one = instance ("o__calc-7", "[]");
  write_file ("twice.json", text_printf ("[%s, %s]", one, one));
  write_file ("cut.jsonl", text_printf ("%s\n%.100s", one, one));
  write_file ("other.jsonl", "{\"instance_id\": \"a-1\"}\n");
  write_file ("test.parquet", "PAR1");

  assert_contains (cli_refused ("import swebench study --from twice.json"),
                   "o__calc-7 comes twice");
  assert_contains (cli_refused ("import swebench study --from cut.jsonl"), "cut.jsonl:2");
  assert_contains (cli_refused ("import swebench study --from other.jsonl"), "base_commit");
  assert_contains (cli_refused ("import swebench study --from test.parquet"), "as JSON");
  g_assert_false (g_file_test ("study", G_FILE_TEST_EXISTS));
}

static void
test_bugsinpy (void)
{
  static const char *const commands[] = { "pytest tests/test_calc.py::T::test_two\r\n",
                                          "python -m unittest -q tests.test_calc.T.test_two" };

  make_history ();
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      write_file (text_printf ("bip/projects/my-calc/bugs/%u/run_test.sh", i + 1), commands[i]);
      write_file (text_printf ("bip/projects/my-calc/bugs/%u/bug.info", i + 1),
                  text_printf ("buggy_commit_id=\"%.7s\"\r\nfixed_commit_id =\"%s\"\r\n"
                               "test_file=\"tests/test_other.py;tests/test_calc.py\"",
                               base, fix));
    }
  cli_ok ("import bugsinpy study --from bip --project my-calc --repo repo");

  assert_collected ("my-calc-1");
  assert_collected ("my-calc-2");
  assert_contains (cli_refused ("import bugsinpy study --from repo"), "no checkout of BugsInPy");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/python-benchmarks/swebench", test_swebench);
  test_add ("/python-benchmarks/swebench-with-a-script", test_swebench_script);
  test_add ("/python-benchmarks/swebench-refusals", test_swebench_refusals);
  test_add ("/python-benchmarks/bugsinpy", test_bugsinpy);

  return g_test_run ();
}
