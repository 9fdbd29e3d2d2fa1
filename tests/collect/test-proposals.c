/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "programs.h"

#define SOURCE "src/main/java/Calc.java"
#define TEST "src/test/java/CalcTest.java"
#define CALC(limit)                                                                                \
  "public class Calc {\n  static int abs(int n) {\n    return n < " limit " ? -n : n;\n  }\n}\n"
#define TESTS(more)                                                                                \
  "import org.junit.*;\nimport static org.junit.Assert.*;\npublic class CalcTest {\n" more "}\n"
#define MINUS_ONE "  @Test public void minusOne() { assertEquals(1, Calc.abs(-1)); }\n"
#define ZERO "  @Test public void zero() { assertEquals(0, Calc.abs(0)); }\n"
#define BROKEN "  @Test public void broken() { fail(); }\n"

/* The fix mends abs(-1). It is the last commit, and comes a month after the report. */
static void
make_repository (const char *tests_before, const char *tests_after)
{
  commit ("2020-01-01", "start", SOURCE, CALC ("-1"), TEST, tests_before, NULL);
  commit ("2020-03-01", "fix", SOURCE, CALC ("0"), TEST, tests_after, NULL);
  write_file ("bugs.csv", "bug,repo,fix,reported\nC-1,repo,HEAD,2020-02-01\n");
  cli_ok ("import csv study --from bugs.csv");
}

/* An old test shows the bug, and the fix adds one that has always passed. */
static void
make_bug (void)
{
  make_repository (TESTS (MINUS_ONE BROKEN), TESTS (ZERO MINUS_ONE BROKEN));
}

static const char *
get_tests (void)
{
  return columns (csv ("patterns study"), "test pattern knowledge warnings");
}

/* The command that “status” offers for the lack of tests, or "" if there is no such lack. */
static const char *
get_advice (void)
{
  const char *rows = columns (csv ("status study"), "lacks command");

  if (strstr (rows, "tests faultline-cli collect ") != NULL)
    return "collect";

  return strstr (rows, "tests faultline-cli add ") != NULL ? "add" : "";
}

#define SETTLED "CalcTest::minusOne 4 none -\n"

static void
test_settles (void)
{
  Outcome outcome;
  const char *before;

  make_bug ();
  cli_ok ("mine study");
  g_assert_cmpstr (get_tests (), ==, "CalcTest::zero 1 direct tests-proposed\n");
  assert_contains (cli_ok ("patterns study --summary"), "only proposals");
  assert_contains (cli ("bugs study --tiers --format csv").err, "only proposals");

  outcome = cli ("collect study --jobs 2 --format csv");
  g_assert_cmpint (outcome.status, ==, 0);
  assert_contains (outcome.err, "is now its triggering test: CalcTest::minusOne");
  g_assert_cmpstr (columns (outcome.out, "version triggers"), ==, "vd4j -\nvbuggy fail\n");
  g_assert_cmpstr (get_tests (), ==, SETTLED);
  g_assert_null (strstr (cli_ok ("patterns study --summary"), "proposals"));

  before = fingerprint ("study");
  g_assert_cmpstr (cli_ok ("jobs study"), ==, "");
  cli_ok ("collect study");
  cli_ok ("import csv study --from bugs.csv");
  cli_ok ("mine study");
  g_assert_cmpstr (fingerprint ("study"), ==, before);

  cli_ok ("add study --bug C-1 --fix HEAD");
  g_assert_cmpstr (get_tests (), ==, SETTLED);
  cli_ok ("add study --bug C-1 --test CalcTest::zero");
  cli_ok ("mine study");
  g_assert_cmpstr (get_tests (), ==, "CalcTest::zero 1 direct -\n");
}

static void
test_no_tests (void)
{
  make_repository (TESTS (MINUS_ONE), TESTS (MINUS_ONE));
  g_assert_cmpstr (columns (csv ("bugs study"), "tests"), ==, "0\n");
  cli_ok ("collect study --version vd4j");
  g_assert_cmpstr (get_tests (), ==, SETTLED);
}

static void
test_added_without_tests (void)
{
  commit ("2020-01-01", "start", SOURCE, CALC ("-1"), TEST, TESTS (MINUS_ONE), NULL);
  commit ("2020-03-01", "fix", SOURCE, CALC ("0"), NULL);
  cli_ok ("add study --bug C-1 --repo repo --fix HEAD --reported 2020-02-01");
  g_assert_cmpstr (get_advice (), ==, "collect");
  cli_ok ("collect study --version vd4j");
  g_assert_cmpstr (get_tests (), ==, SETTLED);
  g_assert_cmpstr (get_advice (), ==, "");
}

/* The fix's new test calls a method that only the fix has. */
static void
test_left_out (void)
{
  commit ("2020-01-01", "start", SOURCE, CALC ("-1"), TEST, TESTS (ZERO), NULL);
  commit ("2020-03-01", "fix", SOURCE,
          "public class Calc { static int abs(int n) { return n; } static void f() {} }",
          "src/test/java/NewTest.java",
          "public class NewTest { @org.junit.Test public void f() { Calc.f(); } }", NULL);
  cli_ok ("add study --bug C-1 --repo repo --fix HEAD --reported 2020-02-01");
  cli_ok ("settings study --project C --set skip-broken-tests=true");
  g_assert_cmpstr (get_advice (), ==, "collect");

  assert_contains (cli ("collect study --version vd4j").err,
                   "never ran, because their files do not compile on vD4J: NewTest::f.");
  g_assert_cmpstr (get_advice (), ==, "add");
  assert_contains (csv ("status study"), "its file does not compile on vD4J");

  cli_ok ("add study --bug C-1 --test NewTest::f");
  g_assert_cmpstr (get_advice (), ==, "");
}

static void
test_vbuggy_first (void)
{
  make_bug ();
  g_assert_cmpstr (columns (csv ("collect study --version vbuggy"), "triggers"), ==, "pass\n");
  cli_ok ("collect study --version vd4j");

  g_assert_cmpstr (get_tests (), ==, SETTLED);
  g_assert_cmpstr (cli_ok ("jobs study"), ==, "");
  g_assert_cmpstr (columns (csv ("collect study --version vbuggy"), "triggers"), ==, "fail\n");
}

static void
test_cluster (void)
{
  make_bug ();
  write_file ("jobs.txt", cli_ok ("jobs study"));
  g_assert_cmpint (run ("xargs -a jobs.txt -d '\\n' -n 1 -P 2 sh -c").status, ==, 0);

  g_assert_cmpstr (get_tests (), ==, SETTLED);
  g_assert_cmpstr (cli_ok ("jobs study"), ==, "");
  g_assert_cmpstr (columns (csv ("collect study --version vbuggy"), "triggers"), ==, "fail\n");
}

static void
test_collected_earlier (void)
{
  const char *unsettled;
  const char *log;

  make_bug ();
  unsettled = read_file ("study/study.faultline");
  cli_ok ("collect study --version vd4j");
  write_file ("study/study.faultline", unsettled);
  write_file ("study/spectra/C-1/vd4j.log", log = "No test has run since.\n");

  cli_ok ("mine study");
  g_assert_cmpstr (get_tests (), ==, SETTLED);

  write_file ("study/study.faultline", unsettled);
  cli_ok ("collect study --version vd4j");
  g_assert_cmpstr (get_tests (), ==, SETTLED);
  g_assert_cmpstr (read_file ("study/spectra/C-1/vd4j.log"), ==, log);
}

static void
test_other_fix (void)
{
  const char *settled;

  make_bug ();
  cli_ok ("collect study --version vd4j");
  settled = read_file ("study/study.faultline");
  commit ("2020-04-01", "another fix", SOURCE, CALC ("1"), TEST,
          TESTS (ZERO MINUS_ONE BROKEN "  @Test public void one() { Calc.abs(1); }\n"), NULL);

  cli_ok ("import csv study --from bugs.csv");
  cli_ok ("mine study");
  g_assert_cmpstr (get_tests (), ==, "CalcTest::one 1 direct tests-proposed\n");

  write_file ("study/study.faultline", settled);
  cli_ok ("add study --bug C-1 --fix HEAD");
  cli_ok ("mine study");
  g_assert_cmpstr (get_tests (), ==, "CalcTest::one 1 direct tests-proposed\n");
}

static void
test_nothing_triggers (void)
{
  make_repository (TESTS (""), TESTS (ZERO BROKEN));
  assert_contains (cli ("collect study --version vd4j").err, "stay proposals: CalcTest::broken.");
  g_assert_cmpstr (get_advice (), ==, "add");
  g_assert_cmpstr (get_tests (), ==, "CalcTest::broken 1 direct tests-proposed\n");
}

static void
test_set_up_fails (void)
{
#define SET_UP "  @BeforeClass public static void prepare() { assertEquals(1, Calc.abs(-1)); }\n"
  make_repository (TESTS (""), TESTS (SET_UP ZERO));
  cli_ok ("collect study --version vd4j");
  g_assert_cmpstr (get_tests (), ==, "CalcTest::zero 1 direct -\n");
}

static void
test_build_fails (void)
{
  make_bug ();
  cli_ok ("settings study --project C --set build=false");
  assert_contains (cli ("collect study --version vd4j").err, "ended with status 1. The rest is in");
  assert_contains (get_tests (), "tests-proposed");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/proposals/give-way-to-the-tests-that-trigger-the-bug", test_settles);
  test_add ("/proposals/a-bug-without-any-gets-its-tests-too", test_no_tests);
  test_add ("/proposals/vbuggy-is-judged-again-once-they-are-settled", test_vbuggy_first);
  test_add ("/proposals/are-settled-by-jobs-that-run-side-by-side", test_cluster);
  test_add ("/proposals/are-settled-from-a-stored-spectrum", test_collected_earlier);
  test_add ("/proposals/another-fix-gets-new-ones", test_other_fix);
  test_add ("/proposals/those-that-pass-go-even-if-nothing-triggers", test_nothing_triggers);
  test_add ("/proposals/stand-for-a-set-up-that-fails", test_set_up_fails);
  test_add ("/proposals/a-bug-is-added-without-any-and-collected", test_added_without_tests);
  test_add ("/proposals/one-that-does-not-compile-must-be-named", test_left_out);
  test_add ("/proposals/stay-when-the-build-fails-and-one-sentence-says-why", test_build_fails);

  return g_test_run ();
}
