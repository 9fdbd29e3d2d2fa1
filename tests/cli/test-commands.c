/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "scenario.h"

#define ADD                                                                                        \
  "add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-03-01T12:00 --test "              \
  "CalcTest::testMax"

static void
test_columns (void)
{
  static const char *const cases[][2] = {
    { "rank vd4j", "rank,file,line,name,score,ef,ep,nf,np" },
    { "tests vd4j", "test,outcome,elements" },
    { "evaluate vd4j", "formula,tests,failing,elements,first_rank_best,first_rank_average,first_"
                       "rank_worst,mean_rank_average,exam,evidence,ties,first_rank,mean_rank" },
    { "formulas", "name,expression" },
    { "bugs study", "bug,reported,resolved,fix,tests,patterns,strict_patterns,knowledge,warnings" },
    { "timeline study --bug Calc-1", "time,event,test,commit,summary" },
    { "patterns study", "bug,test,pattern,strict_pattern,knowledge,published_pattern,category,"
                        "warnings,events,category_source" },
    { "patterns study --summary", "rule,pattern,tests,bugs" },
    { "knowledge study", "bug,test,knowledge,reason,commit,time,support,lines" },
    { "knowledge study --summary", "knowledge,tests,bugs" },
    { "bugs study --group clean --excluded", "bug,test,reason,commit,lines,explanation" },
    { "bugs study --tiers", "group,rule,bugs,excluded,unknown,meaning" },
    { "status study", "project,lacks,bugs,of,problem,command" },
    { "dates study", "bug,reported,resolved,reported_from,resolved_from,report" },
    { "sample study", "bug,test,pattern,commit,lines,category" },
    { "sample study --summary", "project,population,sample" },
    { "labels study", "bug,test,rater,category" },
    { "categories study", "category,tests,percent,labelled,suggested,title" },
    { "compare study --per-bug",
      "bug,version,formula,tests,failing,elements,first_rank_best,first_rank_average,first_rank_"
      "worst,mean_rank_average,exam,evidence,ties,first_rank,mean_rank" },
  };

  make_scenario_study ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (keep (g_strndup (csv ("%s", cases[i][0]), strlen (cases[i][1]))), ==,
                     cases[i][1]);
}

static void
test_rank (void)
{
  make_scenario ();

  g_assert_cmpstr (csv ("rank vd4j --top 2 --formula barinel"), ==,
                   "rank,file,line,name,score,ef,ep,nf,np\n"
                   "1,org/demo/Calc.java,5,\"org.demo.Calc#max(int,int)\",1,1,0,0,1\n2.5,org/demo/"
                   "Calc.java,4,\"org.demo.Calc#max(int,int)\",0.5,1,1,0,0\n");
  assert_contains (csv ("rank vd4j/matrix.txt --ties worst"), "\n3,org/demo/Calc.java,9,");
  assert_contains (csv ("rank vd4j --level method"),
                   "\n1.5,org/demo/Calc.java,9,org.demo.Calc#abs(int),");
  assert_contains (cli_ok ("rank vd4j --formula dstar --format json"), "\"inf\"");
  assert_contains (cli ("rank vbuggy").err, "no failure counts");
  assert_contains (csv ("tests vd4j"), "org.demo.CalcTest#testMax,fail,3,");
}

static void
test_evaluate (void)
{
  make_scenario ();
  write_file ("other.csv", "File;Line\r\nCalc.java;4\r\nCalc.java;6\r\nCalc.java;7\r\n");

  assert_contains (csv ("evaluate vd4j --faults other.csv --formula dstar"),
                   "\ndstar,2,1,6,2,2.5,3,3.75,0.4166666666666667,ranked,");
  assert_contains (cli ("evaluate vd4j --faults other.csv").err, "Calc.java:7");
  assert_contains (csv ("evaluate vbuggy"), "\nochiai,2,0,6,,,,,,no-failing-test,");
  assert_contains (csv ("evaluate vd4j --test CalcTest::testAbs --unrelated keep"),
                   "unrelated-failures");
}

static void
test_timeline (void)
{
  Scenario scenario = make_scenario ();

  cli_ok (ADD " --test CalcTest#testMax --resolved 2020-03-05T14:00+02:00");
  cli_ok ("mine study");

  g_assert_cmpstr (
      csv ("timeline study --bug Calc-1"), ==,
      text_printf ("time,event,test,commit,summary,support,lines\n"
                   "2020-01-01T12:00:00Z,created,CalcTest::testMax,%s,Add Calc,,%s:3-5\n"
                   "2020-03-01T12:00:00Z,reported,,,,,\n"
                   "2020-03-05T12:00:00Z,resolved,,,,,\n"
                   "2020-03-11T12:00:00Z,modified,CalcTest::testMax,%s,Mend <max> & test it,,%s:5\n"
                   "2020-03-11T12:00:00Z,fixed,,%s,Mend <max> & test it,,\n",
                   scenario.first, SCENARIO_TEST, scenario.fix, SCENARIO_TEST, scenario.fix));
  assert_contains (csv ("bugs study"), ",1,4,3,");
  assert_contains (csv ("bugs study"), "fix-after-resolution");
  assert_contains (csv ("bugs study --group only-4"), "Calc-1");
  g_assert_null (strstr (csv ("bugs study --group only-4 --rule strict"), "Calc-1"));
}

static void
test_remove (void)
{
  const char *before;

  make_scenario_study ();
  write_file ("scores.csv", "file,line,score\nCalc.java,5,1\n");
  cli_ok ("import rankings study --technique T --bug Calc-1 --version vd4j --from scores.csv");
  before = fingerprint ("study");

  cli_ok ("remove study --bug calc-1");
  g_assert_null (strstr (csv ("bugs study"), "Calc-1"));
  assert_contains (csv ("evaluate study/removed/calc-1.1 --bug Calc-1 --version vd4j --formula T"),
                   "\nT,2,1,6,1,");
  assert_contains (cli ("remove study --bug Calc-2 --undo").err, "no bug Calc-2 was removed");

  cli_ok ("remove study --bug Calc-1 --undo");
  g_assert_cmpstr (fingerprint ("study"), ==, before);

  cli_ok ("remove study --bug Calc-1");
  cli_ok (ADD " --reported 2020-03-01 --test CalcTest::testAbs");
  assert_contains (csv ("compare study --per-bug"), "not-collected");
  assert_contains (cli ("remove study --bug Calc-1 --undo").err, "has a bug Calc-1 now");
}

static void
test_date_warnings (void)
{
  make_scenario ();
  cli_ok (ADD " --report https://example.org/r --test org.demo.CalcTest::testMax");
  assert_contains (csv ("bugs study"), ",1,,,undetermined,");
  cli_ok ("add study --bug Calc-2 --fix HEAD --reported 2020-04-01T09:00 --resolved "
          "2020-04-01T09:00 --report "
          "http://example.org/R/#comment-2 --test CalcTest::testAbs");

  assert_contains (csv ("bugs study --bug Calc-1"), ",shared-report,\n");
  assert_contains (csv ("bugs study --bug Calc-2"),
                   ",report-after-fix;empty-window;shared-report,\n");
}

static void
test_rematches_fix (void)
{
  make_scenario ();
  set_git_time ("2020-03-11");
  git ("commit -q --amend -m Rewritten");
  git ("clone -q --no-local . ../rewritten");
  cli_ok ("import replication study --from replication --project Calc --repo rewritten");
  cli_ok ("mine study");

  assert_contains (csv ("bugs study"), git ("rev-parse HEAD"));
  assert_contains (csv ("bugs study"), ",fix-rematched,\n");
}

static void
test_mining_follows_changes (void)
{
  Scenario scenario = make_scenario_study ();

  cli_ok ("add study --bug Calc-1 --reported 2019-12-01");
  assert_contains (csv ("patterns study"), "testMax,2,2,");

  cli_ok ("add study --bug Calc-1 --fix %s", scenario.first);
  g_assert_null (strstr (csv ("patterns study"), "mined"));
  cli_ok ("mine study");
  assert_contains (csv ("patterns study"), "testMax,1,1,");
}

static void
test_again_changes_nothing (void)
{
  static const char *const commands[] = { (ADD), "import replication study --from replication",
                                          "import defects4j study --from defects4j",
                                          "attach study --bug Calc-1 --version vd4j vd4j",
                                          "mine study" };
  const char *repository;
  const char *before;

  make_scenario ();
  repository = fingerprint ("repo");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    cli_ok ("%s", commands[i]);
  before = fingerprint ("study");

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      cli_ok ("%s", commands[i]);
      g_assert_cmpstr (fingerprint ("study"), ==, before);
    }
  g_assert_cmpstr (fingerprint ("repo"), ==, repository);
}

static void
test_batch_goes_on (void)
{
  Outcome outcome;

  make_scenario_study ();
  cli_ok ("attach study --bug Calc-0 --version vd4j vd4j");
  g_assert_no_errno (g_remove ("study/timelines/Calc-1.json"));
  outcome = cli ("mine study");
  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "1 of 2 failed: Calc-0");
  assert_contains (csv ("patterns study"), "mined");

  write_file ("study/spectra/Calc-0/vd4j.flspec", "x");
  outcome = cli ("compare study --per-bug --format csv");
  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "Calc-0/vd4j.flspec");
  assert_contains (outcome.out, "Calc-0,vbuggy,ochiai,,,,,,,,,not-collected");
  assert_contains (outcome.out, "Calc-1,vd4j,ochiai,2,1,6,1,1,1,1,");
}

static void
test_export (void)
{
  static const char *const cases[][2] = { { "timeline", "testMax was changed in the fix" },
                                          { "heatmap", "return a; // <b>&amp;" },
                                          { "compare", "No test failed" } };

  make_scenario_study ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      cli_ok ("export study %s --bug Calc-1 -o figure.pdf", cases[i][0]);
      assert_contains (run ("pdftotext figure.pdf -").out, cases[i][1]);
      assert_contains (run ("pdfinfo figure.pdf").out, " 504 x ");

      cli_ok ("export study %s --bug Calc-1 -o figure.PNG", cases[i][0]);
      g_assert_true (g_str_has_prefix (read_file ("figure.PNG"), "\x89PNG"));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/commands/a-removed-bug-comes-back-whole", test_remove);
  test_add ("/cli/columns-keep-their-names-and-places", test_columns);
  test_add ("/cli/rank-and-tests-print-the-spectrum", test_rank);
  test_add ("/cli/evaluate-places-the-faults", test_evaluate);
  test_add ("/cli/add-and-mine-give-a-timeline", test_timeline);
  test_add ("/cli/bugs-warns-of-odd-dates", test_date_warnings);
  test_add ("/cli/mine-finds-a-rewritten-fix-by-its-time", test_rematches_fix);
  test_add ("/cli/patterns-follow-new-dates-and-a-new-fix", test_mining_follows_changes);
  test_add ("/cli/running-again-changes-nothing", test_again_changes_nothing);
  test_add ("/cli/a-batch-goes-on-past-a-bug-that-fails", test_batch_goes_on);
  test_add ("/cli/export-writes-pdf-with-text-and-png", test_export);

  return g_test_run ();
}
