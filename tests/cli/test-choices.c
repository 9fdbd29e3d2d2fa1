/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "scenario.h"

#define ADD "add study --bug Calc-1 "

/* In the scenario's vD4J, line 5 ranks 1, lines 4 and 9 share places 2 and 3, and lines 6, 10 and
 * 11 share places 4 to 6. */
static const char *
get_ranks (void)
{
  return columns (csv ("ranks study"), "line rank");
}

static const char *
get_faults (const char *version)
{
  return columns (csv ("faults study --version %s", version), "file line");
}

static void
test_faults (void)
{
  const char *before;

  make_scenario_study ();
  cli_ok (ADD "--fault Calc.java:9 --fault /home/me/calc/" SCENARIO_SOURCE ":10");
  g_assert_cmpstr (get_ranks (), ==, "9 2.5\n10 5\n");
  g_assert_cmpstr (get_faults ("vd4j"), ==, SCENARIO_SOURCE " 9\n" SCENARIO_SOURCE " 10\n");

  cli_ok (ADD "--fault org/demo/Calc.java:10,9");
  g_assert_cmpstr (get_ranks (), ==, "9 2.5\n");

  before = fingerprint ("study");
  cli_ok (ADD "--fault org/demo/Calc.java:10,9");
  cli_ok ("import defects4j study --from defects4j --project Calc --repo repo");
  cli_ok ("remove study --bug Calc-1");
  cli_ok ("remove study --bug Calc-1 --undo");
  g_assert_cmpstr (fingerprint ("study"), ==, before);

  cli_ok (ADD "--unset faults");
  g_assert_cmpstr (get_ranks (), ==, "5 1\n");
}

static void
test_fault_list (void)
{
  make_scenario_study ();
  write_file ("faults.csv",
              "file,line,kind,fault\nCalc.java,6,omission,a\nCalc.java,4,omission,a\n");
  cli_ok (ADD "--faults faults.csv --fault Calc.java:10,11");
  g_assert_cmpstr (columns (csv ("ranks study"), "rank"), ==, "2.5\n5\n");
  assert_contains (columns (csv ("faults study --version vd4j"), "line kind"), "6 omission\n");

  write_file ("methods.txt", "org.demo.Calc#abs(int)\n");
  cli_ok (ADD "--faults methods.txt");
  g_assert_cmpstr (get_ranks (), ==, "9 2.5\n");
  g_assert_cmpstr (columns (csv ("faults study --version vd4j"), "line"), ==, "9\n10\n11\n");
}

static void
test_each_version (void)
{
  make_scenario_study ();
  cli_ok (ADD "--version vbuggy --fault Calc.java:10");
  g_assert_cmpstr (get_faults ("vbuggy"), ==, SCENARIO_SOURCE " 10\n");
  g_assert_cmpstr (get_faults ("vd4j"), ==, SCENARIO_SOURCE " 5\n");

  cli_ok (ADD "--unset faults");
  g_assert_cmpstr (get_faults ("vbuggy"), ==, SCENARIO_SOURCE " 10\n");
  cli_ok (ADD "--version vbuggy --unset faults");
  g_assert_cmpstr (get_faults ("vbuggy"), ==, SCENARIO_SOURCE " 5\n");
}

static void
test_unmeasured_line (void)
{
  make_scenario_study ();
  assert_contains (cli (ADD "--fault Calc.java:2").err, "Calc.java:2 is not an executable line");
}

static void
test_bad_choices (void)
{
  static const char *const refusals[][2] = {
    { "--fault Calc.java", "“Calc.java” is not a fault" },
    { "--fault Calc.java:", "is not a fault" },
    { "--fault Calc.java:0", "is not a fault" },
    { "--fault Calc.java:4,x", "is not a fault" },
    { "--fault Calc.java:5 --fault Calc.java:99", "Calc.java:99: in Calc-1 vd4j this line is" },
    { "--fault alc.java:5", "Calc-1 vd4j has no file “alc.java”" },
    { "--faults none.csv", "none.csv" },
    { "--faults methods.txt", "methods.txt: no spectrum of this version has the lines of “min" },
    { "--vbuggy nowhere --resolved 2020-05-01", "nowhere" },
  };
  static const char *const misuses[] = {
    "--version fixed --fault Calc.java:5",
    "--version vd4j --version vbuggy --fault Calc.java:5",
    "--version vbuggy",
    "--unset tests",
    "--unset vbuggy --vbuggy HEAD",
  };
  const char *before;

  make_scenario_study ();
  write_file ("methods.txt", "org.demo.Calc#min(int)\n");
  before = fingerprint ("study");
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    assert_contains (cli_refused (ADD "%s", refusals[i][0]), refusals[i][1]);
  for (gsize i = 0; i < G_N_ELEMENTS (misuses); i++)
    g_assert_cmpint (cli (ADD "%s", misuses[i]).status, ==, 2);
  g_assert_cmpstr (fingerprint ("study"), ==, before);
}

#define OLD_TEST "test/ATest.java", "class ATest { @Test void t() { A.f(); } }"
#define NEW_BUG ADD "--repo repo --fix HEAD --reported 2020-02-15 --test ATest::t "

static void
test_lines_hold_code (void)
{
  commit ("2020-01-01", "a", "src/a/A.java", "// A\n\nclass A { int x = 1; }\n", "src/b/A.java",
          "class A {}\n", OLD_TEST, NULL);
  commit ("2020-03-01", "fix", "src/a/A.java", "class A { int x = 2; }\n", NULL);

  assert_contains (cli_refused (NEW_BUG "--fault A.java:1"), "has src/a/A.java and src/b/A.java");
  assert_contains (cli_refused (NEW_BUG "--fault a/A.java:1"), "src/a/A.java:1: ");
  assert_contains (cli_refused (NEW_BUG "--fault a/A.java:2"), "src/a/A.java:2: ");
  cli_ok (NEW_BUG "--fault 'a\\A.java:3'");
  g_assert_cmpstr (get_faults ("vd4j"), ==, "src/a/A.java 3\n");
}

static void
test_vbuggy (void)
{
#define SOURCE(head, value)                                                                        \
  "src/A.java", head "class A {\n  int f() {\n    return " value ";\n  }\n}\n"
  const char *first = commit ("2020-01-01", "a", SOURCE ("", "1"), OLD_TEST, NULL);
  const char *second = commit ("2020-02-01", "b", SOURCE ("// A\n", "1"), NULL);

  commit ("2020-03-01", "fix", SOURCE ("// A\n", "2"), NULL);
  cli_ok (NEW_BUG "--version vbuggy --fault A.java:3");
  cli_ok ("mine study");
  assert_contains (read_file ("study/timelines/Calc-1.json"), second);

  assert_contains (cli (ADD "--vbuggy HEAD~2").err,
                   text_printf ("the faulty lines that you chose at %.8s do not count", second));
  g_assert_null (strstr (read_file ("study/timelines/Calc-1.json"), second));
  cli_ok (ADD "--version vbuggy --unset faults");
  assert_contains (read_file ("study/study.faultline"), first);
  g_assert_cmpstr (get_faults ("vbuggy"), ==, "src/A.java 3\n");

  cli_ok (ADD "--unset vbuggy");
  assert_contains (read_file ("study/timelines/Calc-1.json"), second);
  g_assert_cmpstr (get_faults ("vbuggy"), ==, "src/A.java 4\n");
}

static void
test_only_source (void)
{
  const char *before;

  commit ("2020-01-01", "a", "src/A.java", "class A { int x = 1; }\n", "pom.xml", "<project/>\n",
          OLD_TEST, NULL);
  commit ("2020-03-01", "fix", "src/A.java", "class A { int x = 2; }\n", NULL);
  cli_ok (NEW_BUG "--fault A.java:1");

  before = fingerprint ("study");
  assert_contains (cli_refused (ADD "--fault pom.xml:1"), "pom.xml is not source code");
  assert_contains (cli_refused (ADD "--fault ATest.java:1"),
                   "test/ATest.java belongs to the tests");
  g_assert_cmpstr (fingerprint ("study"), ==, before);
}

/* The side branch is later than the fix, but does not have it. */
static void
test_vbuggy_after_fix (void)
{
  commit ("2020-01-01", "a", SOURCE ("", "1"), OLD_TEST, NULL);
  git ("checkout -b side");
  commit ("2020-05-01", "aside", "README", "side", NULL);
  git ("checkout -");
  commit ("2020-03-01", "fix", SOURCE ("", "2"), NULL);
  cli_ok (NEW_BUG);
  commit ("2020-04-01", "later", "README", "1", NULL);
  commit ("2020-04-02", "still later", "README", "2", NULL);

  assert_contains (cli (ADD "--vbuggy HEAD~2").err, "is the fix itself");
  g_assert_null (strstr (cli (ADD "--vbuggy side").err, "the fix"));
  assert_contains (cli (ADD "--vbuggy HEAD").err, "comes after the fix");

  cli_ok ("mine study");
  g_assert_null (strstr (csv ("bugs study --group clean --excluded"), "the report"));
  assert_contains (csv ("bugs study --group clean --excluded"), "commit chosen as vBuggy");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/choices/ranks-follow-the-chosen-lines-until-they-are-unset", test_faults);
  test_add ("/choices/lines-and-methods-come-from-a-file", test_fault_list);
  test_add ("/choices/each-version-has-its-own-lines", test_each_version);
  test_add ("/choices/a-line-that-was-not-measured-is-a-warning", test_unmeasured_line);
  test_add ("/choices/a-bad-one-leaves-the-study-as-it-was", test_bad_choices);
  test_add ("/choices/a-line-must-hold-code-in-one-file", test_lines_hold_code);
  test_add ("/choices/a-chosen-vbuggy-is-mined-and-can-be-unset", test_vbuggy);
  test_add ("/choices/a-fault-must-be-in-the-source-of-the-program", test_only_source);
  test_add ("/choices/a-vbuggy-after-the-fix-is-a-warning", test_vbuggy_after_fix);

  return g_test_run ();
}
