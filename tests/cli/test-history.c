/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "scenario.h"

#define PROJECT "defects4j/framework/projects/"

static void
test_example (void)
{
  const char *table;

  cli_ok ("example study");
  assert_contains (csv ("patterns study --bug Pantry-6"), ",4,4,indirect,");
  assert_contains (csv ("timeline study --bug Pantry-6"), ",support-changed,");
  assert_contains (csv ("knowledge study --bug Pantry-6"), "QuantityTest.java:");

  table = csv ("bugs study --tiers");
  assert_contains (table, "\npattern-4,paper,3,4,0,");
  assert_contains (table, "\nonly-4,strict,2,5,0,");
  assert_contains (table, "\nclean,strict,1,6,0,");
  assert_contains (csv ("bugs study --group clean"), "\nPantry-4,");

  table = csv ("bugs study --group clean --excluded");
  assert_contains (table, "movesTheSignUp,created,");
  assert_contains (table, "converts,support-changed,");
  g_assert_null (strstr (table, "Pantry-4"));
  assert_contains (csv ("bugs study --group only-4 --rule strict --excluded"),
                   "makesPlurals,pattern-3,");
}

static void
test_undetermined (void)
{
  make_scenario ();
  cli_ok ("add study --bug Calc-1 --repo repo --fix HEAD --report https://example.org/1 --test "
          "CalcTest::testAbs");
  cli_ok ("mine study");
  assert_contains (csv ("knowledge study"), ",undetermined,no-report-time,");

  cli_ok ("add study --bug Calc-1 --reported 2020-03-01");
  assert_contains (csv ("knowledge study"), ",undetermined,not-mined,");
  assert_contains (cli ("bugs study --group clean").err, "“mine”");
  cli_ok ("mine study");
  assert_contains (csv ("knowledge study"), ",none,unchanged,");

  cli_ok ("add study --bug Calc-1 --reported 2020-04-01");
  assert_contains (csv ("knowledge study"), ",undetermined,report-after-fix,");
}

static void
test_report_zone (void)
{
  make_scenario_study ();
  write_file ("bugs.csv", "bug,reported,resolved\nCalc-1,2020-03-01 12:00,2020-03-11 09:00\n");
  cli_ok ("import csv study --from bugs.csv");
  assert_contains (csv ("patterns study"), "testMax,4,3,");

  /* Summer time began there on 8 March. */
  cli_ok ("settings study --project Calc --set report-zone=America/New_York");
  assert_contains (csv ("bugs study"), "2020-03-01T17:00:00Z,2020-03-11T13:00:00Z,");
  assert_contains (csv ("patterns study"), "testMax,3,3,");

  cli_ok ("add study --bug Calc-1 --reported 2020-03-01T13:00");
  assert_contains (csv ("bugs study"), "2020-03-01T18:00:00Z,2020-03-11T13:00:00Z,");
  cli_ok ("add study --bug Calc-1 --reported 2020-03-01T12:00Z");
  assert_contains (csv ("bugs study"), "2020-03-01T12:00:00Z,2020-03-11T13:00:00Z,");
  g_assert_cmpint (cli ("settings study --set report-zone=Mars/Olympus").status, ==, 2);
  g_assert_cmpint (cli ("settings study --set report-zone=UTC+2").status, ==, 2);
}

static void
test_proposal (void)
{
#define TESTS(a, b, c)                                                                             \
  "package p; class ATest { " a " @Test void off() { f(); } @Test void laidOut() { g(" b           \
  "); } void help() { h(" c "); } @Test void same() { help(); }"
  commit ("2020-01-01", "a", "test/p/ATest.java", TESTS ("@Ignore", "", "1") "}", NULL);
  commit ("2020-03-01", "b", "test/p/ATest.java",
          TESTS ("", " ", "2") " class In { @Test void fresh() { k(); } void testNot() {} } }",
          NULL);

  g_assert_cmpstr (cli_ok ("add study --bug P-1 --repo repo --fix HEAD --reported 2020-02-01"), ==,
                   "p.ATest::off\np.ATest$In::fresh\n");
  assert_contains (csv ("bugs study"), ",2,,,undetermined,tests-proposed,\n");

  cli_ok ("add study --bug P-1 --test ATest::off");
  assert_contains (csv ("bugs study"), ",1,,,undetermined,,\n");

  commit ("2020-03-02", "c", "README", "x", NULL);
  assert_contains (cli ("add study --bug P-2 --fix HEAD --reported 2020-02-01").err,
                   "“collect” will find the tests");
  assert_contains (csv ("bugs study"), "P-2");
}

static void
test_csv (void)
{
  Scenario scenario = make_scenario ();
  const char *table;

  git ("tag v1.1");
  write_file (
      "lists/bugs.csv",
      "\xef\xbb\xbfProject;Bug ID;Repo;Fix;Reported;Tests;Notes\r\n"
      "my/calc;Bears-7;../repo;v1.1;2020-03-01 12:00+01:00;\"CalcTest#testMax[a;b]; "
      "CalcTest::testAbs\";x\r\n"
      "my/calc;8.0;../repo;main;2020-03-02;;\r\n;;;;;;\r\n"
      "my/calc;9;;HEAD;2020-03-02;CalcTest::testMax;\r\nmy/calc;9;;;;CalcTest::testAbs;\r\n");
  assert_contains (cli ("import csv study --from lists/bugs.csv").err, "1 bug names no test");
  cli_ok ("mine study");

  table = csv ("bugs study");
  assert_contains (table,
                   text_printf ("my-calc-Bears_7,2020-03-01T11:00:00Z,,%s,2,3;4,", scenario.fix));
  assert_contains (
      table,
      text_printf ("my-calc-8,2020-03-02T00:00:00Z,,%s,1,3,3,direct,tests-proposed", scenario.fix));
  assert_contains (table, text_printf ("my-calc-9,2020-03-02T00:00:00Z,,%s,2,", scenario.fix));
}

static void
test_bad_csv (void)
{
  static const char *const cases[][2] = {
    { "name,fix\nA-1,0123456\n", "bugs.csv:1: " },
    { "bug,fix\n", "lists no bug" },
    { "bug,fix\n7,0123456\n", "bugs.csv:2: this row’s bug has no project" },
    { "bug,fix\nA-1,0123456\nA-2,\n", "bugs.csv:3: A-2 has no fix" },
    { "bug,fix\nA-1,1.23E+07\n", "not a commit’s id" },
    { "bug,fix\nA-1,0123456\nA-1,6543210\n", "than line 2" },
    { "bug,fix,reported\nA-1,0123456,3/1/2020\n", "bugs.csv:2: “3/1/2020” is ambiguous" },
    { "bug,fix,reported,resolved\nA-1,0123456,2020-02-01,2020-01-01\n", "swapped" },
    { "bug,fix,test\nA-1,0123456,justAName\n", "Class::method" },
    { "bug,fix,repo\nA-1,HEAD,repo\nA-2,nowhere,repo\n", "bugs.csv:3: " },
    { "bug,fix,repo\nA-1,HEAD,repo\nA-2,HEAD,other\n", "A project has one" },
  };

  make_scenario ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_file ("bugs.csv", cases[i][0]);
      assert_contains (cli ("import csv study --from bugs.csv").err, cases[i][1]);
      g_assert_false (g_file_test ("study", G_FILE_TEST_EXISTS));
    }
}

static void
test_defects4j (void)
{
  Outcome outcome;

  make_scenario ();
  git ("clone -q --bare . ../defects4j/project_repos/any-name.git");
  git ("init -q --bare ../defects4j/project_repos/another.git");
  write_file (PROJECT "Calc/deprecated-bugs.csv", "bug.id,deprecated.reason\n2,Duplicate\n");
  g_assert_cmpint (run ("cp -r " PROJECT "Calc " PROJECT "Chart").status, ==, 0);
  write_file (PROJECT "Chart/active-bugs.csv", "bug.id,revision.id.buggy,revision.id.fixed,report."
                                               "id,report.url\n1,2264,2266,UNKNOWN,UNKNOWN\n");

  outcome = cli ("import defects4j study --from defects4j");
  assert_contains (outcome.err, "deprecated them: Calc-2, Chart-2.");
  assert_contains (outcome.err, "Chart: this project is kept in Subversion");
  assert_contains (read_file ("study/study.faultline"), "project_repos/any-name.git");

  cli_ok ("mine study");
  assert_contains (csv ("timeline study --bug Calc-1"), ",modified,");
  assert_contains (cli ("timeline study --bug Chart-1").err, "Subversion");
  assert_contains (csv ("status study"), "\nChart,repository,1,1,\"Kept in Subversion");

  cli_ok ("mine study --project Calc --repo repo");
  cli_ok ("import defects4j study --from defects4j");
  g_assert_null (strstr (read_file ("study/study.faultline"), "any-name.git"));
}

static void
test_status (void)
{
  const char *table;

  make_scenario ();
  cli_ok ("import defects4j 'my study' --from defects4j");
  cli_ok ("settings 'my study' --set jdk=/nowhere");
  table = csv ("status 'my study'");
  assert_contains (table, "Calc,repository,1,1,No clone is known.,faultline-cli mine 'my study' "
                          "--project Calc --repo DIR\n");
  assert_contains (table, "faultline-cli dates 'my study' --project Calc\n");
  assert_contains (table, "\nCalc,history,1,1,");
  assert_contains (table, "\nCalc,jdk,1,1,\"/nowhere: this is not a JDK");
  assert_contains (table, "faultline-cli collect 'my study' --project Calc\n");

  cli_ok ("import replication 'my study' --from replication");
  cli_ok ("mine 'my study' --repo repo");
  cli_ok ("attach 'my study' --bug Calc-1 --version vd4j vd4j");
  cli_ok ("attach 'my study' --bug Calc-1 --version vbuggy vbuggy");
  assert_contains (cli_ok ("status 'my study'"), "Nothing is lacking.");

  g_assert_no_errno (g_rename ("repo", "moved"));
  assert_contains (csv ("status 'my study'"), "there is no such folder");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/history/the-example-has-each-tier-with-its-reasons", test_example);
  test_add ("/history/says-why-knowledge-is-undetermined", test_undetermined);
  test_add ("/history/reads-report-times-in-the-projects-zone", test_report_zone);
  test_add ("/history/add-proposes-the-tests-that-the-fix-touches", test_proposal);
  test_add ("/history/imports-a-list-as-a-spreadsheet-saves-it", test_csv);
  test_add ("/history/refuses-a-bad-list-whole", test_bad_csv);
  test_add ("/history/imports-defects4j-with-its-repositories", test_defects4j);
  test_add ("/history/status-lists-what-is-lacking-until-nothing-is", test_status);

  return g_test_run ();
}
