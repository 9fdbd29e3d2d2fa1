/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "base/fl-file.h"
#include "collect/fl-target.h"
#include "columns.h"
#include "formats/fl-packed.h"
#include "results/fl-spectra.h"
#include "results/fl-staleness.h"
#include "scenario.h"
#include "server.h"
#include "study/fl-study-file.h"

#define VERSIONS "--version vd4j --version vbuggy --version vblind"
#define SOURCE "src/main/java/p/Calc.java"
#define TEST "src/test/java/p/CalcTest.java"
#define CALC(value)                                                                                \
  "package p;\npublic class Calc {\n  public static int two() {\n    return " value ";\n  }\n}\n"

/* "counted" asks for the URL $RUNS each time that it runs. */
#define TESTS(more)                                                                                \
  "package p; import org.junit.*;\npublic class CalcTest {\n"                                      \
  "  @Test public void counted() throws Exception {\n"                                             \
  "    new java.net.URL(System.getenv(\"RUNS\")).openStream().close();\n  }\n"                     \
  "  @Test public void positive() { Assert.assertTrue(Calc.two() > 0); }\n" more "}\n"
#define TRIGGER "  @Test public void two() { Assert.assertEquals(2, Calc.two()); }\n"

static const char *
evidence (const char *bug)
{
  return columns (csv ("compare study --bug %s --per-bug --formula ochiai", bug),
                  "version evidence");
}

static const char *
lacks (void)
{
  return columns (csv ("status study"), "command");
}

/* The example's Pantry-4 was reported in 2023, before June, and other commits lie in between. */
static void
move_report (void)
{
  cli_ok ("add study --bug Pantry-4 --reported 2023-06-01T00:00Z");
}

static void
test_leaves_every_result (void)
{
  static const char *const commands[] = { "evaluate", "rank", "tests" };

  cli_ok ("example study");
  g_assert_cmpstr (evidence ("Pantry-4"), ==, "vd4j ranked\nvbuggy ranked\nvblind ranked\n");
  move_report ();

  for (int is_mined = FALSE; is_mined <= TRUE; is_mined++)
    {
      g_assert_cmpstr (evidence ("Pantry-4"), ==,
                       "vd4j ranked\nvbuggy out-of-date\nvblind out-of-date\n");
      assert_contains (lacks (), "collect study --bug Pantry-4 --version vbuggy\n");
      assert_contains (lacks (), "collect study --bug Pantry-4 --version vblind\n");
      cli_ok ("mine study");
    }

  g_assert_no_errno (g_rename ("study/pantry.git", "away.git"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    assert_contains (cli_refused ("%s study --bug Pantry-4 --version vblind", commands[i]),
                     "collect STUDY --bug Pantry-4 --version vblind");
  assert_contains (cli_refused ("export study heatmap --bug Pantry-4 --version vbuggy -o h.svg"),
                   "out of date");
  g_assert_cmpstr (columns (csv ("ranks study --bug Pantry-4 --version vbuggy"), "rank"), ==, "");
}

static void
test_counts_again (void)
{
  const char *reported;
  const char *before;

  cli_ok ("example study");
  reported = columns (csv ("bugs study --bug Pantry-4"), "reported");
  before = fingerprint ("study/spectra");
  move_report ();
  cli_ok ("mine study");
  cli_ok ("add study --bug Pantry-4 --reported %s", reported);

  g_assert_cmpstr (evidence ("Pantry-4"), ==, "vd4j ranked\nvbuggy ranked\nvblind ranked\n");
  g_assert_cmpstr (fingerprint ("study/spectra"), ==, before);
}

/* The scenario's two commits are ten weeks apart, so an hour does not move vBuggy. */
static void
test_edit_without_repository (void)
{
  make_scenario_study ();
  g_assert_no_errno (g_rename ("repo", "away"));
  cli_ok ("add study --bug Calc-1 --reported 2020-03-01T13:00Z");
  g_assert_cmpstr (evidence ("Calc-1"), ==, "vd4j ranked\nvbuggy out-of-date\n");
  assert_contains (lacks (), "mine study --bug Calc-1\n");

  cli_ok ("add study --bug Calc-1 --reported 2020-03-01T12:00Z");
  g_assert_cmpstr (evidence ("Calc-1"), ==, "vd4j ranked\nvbuggy no-failing-test\n");

  cli_ok ("add study --bug Calc-1 --reported 2020-03-01T13:00Z");
  cli_ok ("mine study --repo away");
  g_assert_cmpstr (evidence ("Calc-1"), ==, "vd4j ranked\nvbuggy no-failing-test\n");
}

static void
test_other_fix (void)
{
  cli_ok ("example study");
  cli_ok ("add study --bug Pantry-4 --fix HEAD");

  assert_contains (evidence ("Pantry-4"), "vd4j out-of-date\n");
  assert_contains (evidence ("Pantry-4"), "vblind out-of-date\n");
  assert_contains (lacks (), "soften study --bug Pantry-4 --version vd4j\n");
  assert_contains (cli_refused ("export study pollution --bug Pantry-4 -o p.svg"), "“soften STUDY");
  cli_ok ("export study regression --regression Pantry-4@26e861a739 -o changes.svg");

  /* The example has seven bugs. */
  cli_ok ("export study soft-ranks --formula ochiai -o soft.csv");
  g_assert_cmpstr (columns (read_file ("soft.csv"), "bugs"), ==, "6\n6\n");
}

static void
test_other_patch (void)
{
  const char *path = "defects4j/framework/projects/Calc/patches/1.src.patch";
  g_autoptr (GString) patch = NULL;

  make_scenario_study ();
  patch = g_string_new (read_file (path));
  g_string_replace (patch, SCENARIO_PATCHED_LINE, "      return 0;", 1);
  write_file (path, patch->str);
  cli_ok ("import defects4j study --from defects4j");
  g_assert_cmpstr (evidence ("Calc-1"), ==, "vd4j out-of-date\nvbuggy no-failing-test\n");

  cli_ok ("attach study --bug Calc-1 --version vd4j vd4j");
  g_assert_cmpstr (evidence ("Calc-1"), ==, "vd4j ranked\nvbuggy no-failing-test\n");
}

static void
test_imported_ranking (void)
{
  const char *import =
      "import rankings study --technique Mine --bug Calc-1 --version vbuggy --from mine.csv";
  const char *compare = "compare study --per-bug --formula Mine --version vbuggy";
  Scenario scenario = make_scenario_study ();

  write_file ("mine.csv", "file,line,score\n" SCENARIO_SOURCE ",5,1\n");
  g_assert_no_errno (g_remove ("vd4j/commit.txt"));
  cli_ok ("attach study --bug Calc-1 --version vbuggy vd4j");
  cli_ok ("%s", import);
  g_assert_cmpstr (columns (csv ("%s", compare), "evidence"), ==, "ranked\n");

  /* With a later fix and a later report, the former fix is vBuggy. */
  commit ("2020-05-01", "Later", SCENARIO_SOURCE,
          text_printf ("%s//\n", read_file ("repo/" SCENARIO_SOURCE)), NULL);
  cli_ok ("add study --bug Calc-1 --fix HEAD --reported 2020-04-01 --resolved 2020-05-02");
  g_assert_cmpstr (columns (csv ("%s", compare), "evidence"), ==, "out-of-date\n");
  assert_contains (cli ("%s", import).err, "out of date");

  cli_ok ("attach study --bug Calc-1 --version vbuggy vd4j --commit %s", scenario.fix);
  g_assert_cmpstr (columns (csv ("%s", compare), "evidence"), ==, "no-ranking\n");
  assert_contains (lacks (),
                   "import rankings study --bug Calc-1 --version vbuggy --technique Mine");

  cli_ok ("%s", import);
  g_assert_cmpstr (columns (csv ("%s", compare), "evidence"), ==, "ranked\n");
}

static void
test_attached_with_other_commit (void)
{
  Scenario scenario = make_scenario_study ();

  cli_ok ("attach study --bug Calc-1 --version vbuggy vd4j --commit %s", scenario.fix);

  g_assert_cmpstr (evidence ("Calc-1"), ==, "vd4j ranked\nvbuggy out-of-date\n");
  assert_contains (lacks (), text_printf ("add study --bug Calc-1 --vbuggy %s\n", scenario.fix));
  assert_contains (cli ("rank study --bug Calc-1 --version vbuggy --format csv").out,
                   "Calc.java,5,");

  cli_ok ("add study --bug Calc-1 --vbuggy %s", scenario.fix);
  g_assert_cmpstr (evidence ("Calc-1"), ==, "vd4j ranked\nvbuggy ranked\n");
  cli_ok ("add study --bug Calc-1 --unset vbuggy");
  g_assert_cmpstr (evidence ("Calc-1"), ==, "vd4j ranked\nvbuggy out-of-date\n");
}

static const char *
list_fault_lines (FlStudy *study, FlVersion version)
{
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (GError) error = NULL;
  GString *lines = g_string_new (NULL);

  fl_spectra_load (study, fl_study_find_bug (study, "Calc-1"), version, &measurement, NULL, &error);
  g_assert_no_error (error);
  for (guint i = 0; measurement->faults != NULL && i < measurement->faults->len; i++)
    g_string_append_printf (lines, "%u;", fl_faults_get (measurement->faults, i)->line);

  return keep (g_string_free (lines, FALSE));
}

static const char *
list_stored_lines (FlVersion version)
{
  g_autoptr (FlStudy) study = fl_study_open ("study", NULL);

  return list_fault_lines (study, version);
}

static void
test_attached_lines (void)
{
  make_scenario ();
  write_file ("vd4j/faults.csv", "file,line\n" SCENARIO_SOURCE ",10\n");
  g_assert_no_errno (g_remove ("vbuggy/faults.csv"));
  cli_ok ("attach study --bug Calc-1 --version vd4j vd4j");
  assert_contains (cli ("attach study --bug Calc-1 --version vbuggy vbuggy").err, "no fault lines");
  cli_ok ("add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-03-01");

  g_assert_cmpstr (list_stored_lines (FL_VERSION_VD4J), ==, "10;");
  g_assert_cmpstr (list_stored_lines (FL_VERSION_VBUGGY), ==, "5;");
}

static void
test_chosen_lines (void)
{
  Scenario scenario = make_scenario_study ();
  g_autoptr (FlStudy) study = fl_study_open ("study", NULL);
  FlBug *bug = fl_study_find_bug (study, "Calc-1");
  FlChosenFaults *chosen = &bug->chosen_faults[FL_VERSION_VD4J];

  *chosen = (FlChosenFaults){ g_strdup (scenario.fix), fl_faults_new () };
  fl_faults_add (chosen->faults, SCENARIO_SOURCE, 9, FL_FAULT_CHANGED, 0);
  g_assert_true (fl_spectra_refresh (study, bug, NULL, NULL, NULL));
  g_assert_cmpstr (list_fault_lines (study, FL_VERSION_VD4J), ==, "9;");

  /* The study on disk has no such choice. */
  g_assert_cmpstr (list_stored_lines (FL_VERSION_VD4J), ==, "5;");

  g_free (chosen->commit);
  chosen->commit = g_strdup (scenario.first);
  g_assert_cmpstr (list_fault_lines (study, FL_VERSION_VD4J), ==, "5;");
}

/* The fix changes line 5 alone, so every version has line 9 in the same place. */
static void
test_chosen_lines_are_carried (void)
{
  make_scenario_study ();
  g_assert_no_errno (g_remove ("vbuggy/faults.csv"));
  cli_ok ("attach study --bug Calc-1 --version vbuggy vbuggy");

  cli_ok ("add study --bug Calc-1 --fault " SCENARIO_SOURCE ":9");
  g_assert_cmpstr (list_stored_lines (FL_VERSION_VBUGGY), ==, "9;");
  cli_ok ("add study --bug Calc-1 --version vbuggy --fault " SCENARIO_SOURCE ":10");
  g_assert_cmpstr (list_stored_lines (FL_VERSION_VBUGGY), ==, "10;");

  cli_ok ("add study --bug Calc-1 --version vbuggy --unset faults");
  g_assert_cmpstr (list_stored_lines (FL_VERSION_VBUGGY), ==, "9;");
  cli_ok ("add study --bug Calc-1 --unset faults");
  g_assert_cmpstr (list_stored_lines (FL_VERSION_VBUGGY), ==, "5;");
}

static void
test_finds_lines_again (void)
{
  const char *path = "study/spectra/Calc-1/vd4j.flspec";
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (GBytes) contents = NULL;

  make_scenario_study ();
  measurement = fl_packed_read (path, NULL, NULL);
  g_array_index (measurement->faults, FlFaultLine, 0).line = 7;
  fl_measurement_set (measurement, FL_PROVENANCE_FAULT_FINDER, "1");
  contents = fl_packed_encode (measurement);
  g_assert_true (fl_file_write (path, contents, NULL));

  assert_contains (csv ("status study"), "found by an earlier version");
  cli_ok ("mine study");
  g_assert_cmpstr (list_stored_lines (FL_VERSION_VD4J), ==, "5;");
  g_assert_cmpstr (lacks (), ==, "");
}

/* The fixture is the example as it was once measured, before its project was given a setting. */
static void
copy_older_study (void)
{
  g_assert_cmpint (
      run ("cp -r '%s' study", g_test_get_filename (G_TEST_DIST, "study", "format-1-full", NULL))
          .status,
      ==, 0);
  cli_ok ("example example");
  cli_ok ("settings study --project Pantry --unset release");
}

static void
test_older_study (void)
{
  copy_older_study ();
  assert_contains (csv ("status study"), "found by an earlier version");

  cli_ok ("mine study --repo example/pantry.git");
  g_assert_null (strstr (csv ("status study"), "found by an earlier version"));
  assert_contains (cli ("check study --format csv").out, "Pantry-3,vd4j,error,other-settings,");
  g_assert_cmpstr (evidence ("Pantry-4"), ==, "vd4j ranked\nvbuggy ranked\nvblind ranked\n");

  cli_ok ("collect study " VERSIONS);
  g_assert_cmpstr (lacks (), ==, "");
  g_assert_cmpstr (csv ("compare study --per-bug"), ==,
                   csv ("compare example --per-bug --bug Pantry-3 --bug Pantry-4"));

  move_report ();
  g_assert_null (strstr (cli_ok ("jobs study " VERSIONS), "Pantry-3"));
  g_assert_null (strstr (cli_ok ("jobs study " VERSIONS), "vd4j"));
  assert_contains (cli_ok ("jobs study " VERSIONS), "Pantry-4 --version vblind");
}

static void
test_older_study_edited (void)
{
  copy_older_study ();
  move_report ();

  g_assert_cmpstr (evidence ("Pantry-4"), ==,
                   "vd4j ranked\nvbuggy out-of-date\nvblind out-of-date\n");
}

static const char *
collect_triggers (void)
{
  return columns (csv ("collect study --version vbuggy"), "triggers");
}

static void
test_runs_suite_once (void)
{
  g_autoptr (Server) runs = server_new ();

  server_reply (runs, "/", 200, "", "");
  commit ("2020-01-01", "a", SOURCE, CALC ("3"), TEST, TESTS (""), NULL);
  commit ("2020-02-01", "b", "README", "b", NULL);
  commit ("2020-03-01", "fix", SOURCE, CALC ("2"), TEST, TESTS (TRIGGER), NULL);
  cli_ok (
      "add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-01-15 --test CalcTest::two");
  cli_ok ("settings study --project Calc --set network=true --set environment=RUNS=%s/",
          server_url (runs));
  g_assert_cmpstr (collect_triggers (), ==, "fail\n");
  g_assert_cmpuint (server_count (runs), ==, 1);

  cli_ok ("settings study --project Calc --set report-zone=Europe/Berlin");
  cli_ok ("mine study");
  g_assert_cmpstr (cli_ok ("jobs study --version vbuggy"), ==, "");

  cli_ok ("add study --bug Calc-1 --test CalcTest::positive");
  assert_contains (lacks (), "collect study --project Calc --version vbuggy\n");
  g_assert_cmpstr (collect_triggers (), ==, "pass\n");
  g_assert_cmpstr (cli_ok ("jobs study --version vbuggy"), ==, "");
  g_assert_cmpuint (server_count (runs), ==, 1);

  cli_ok ("add study --bug Calc-1 --reported 2020-02-15");
  g_assert_cmpstr (collect_triggers (), ==, "pass\n");
  g_assert_cmpuint (server_count (runs), ==, 2);
  assert_contains (evidence ("Calc-1"), "vbuggy no-failing-test\n");

  cli_ok ("add study --bug Calc-1 --test CalcTest::two");
  cli_ok ("collect study --version vbuggy --force");
  g_assert_cmpuint (server_count (runs), ==, 3);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/renewal/out-of-date-spectra-leave-every-result", test_leaves_every_result);
  test_add ("/renewal/a-spectrum-counts-again-when-the-date-is-back", test_counts_again);
  test_add ("/renewal/an-edit-shows-without-the-repository", test_edit_without_repository);
  test_add ("/renewal/another-fix-outdates-spectra-and-experiments", test_other_fix);
  test_add ("/renewal/another-patch-outdates-vd4j", test_other_patch);
  test_add ("/renewal/a-ranking-counts-only-for-its-own-tree", test_imported_ranking);
  test_add ("/renewal/a-spectrum-of-another-commit-is-not-vbuggy", test_attached_with_other_commit);
  test_add ("/renewal/given-lines-stay-and-missing-ones-are-found", test_attached_lines);
  test_add ("/renewal/chosen-lines-win-and-lose-nothing", test_chosen_lines);
  test_add ("/renewal/lines-chosen-for-vd4j-are-carried-to-vbuggy", test_chosen_lines_are_carried);
  test_add ("/renewal/mining-finds-an-earlier-finders-lines-again", test_finds_lines_again);
  test_add ("/renewal/an-older-study-needs-no-test-run", test_older_study);
  test_add ("/renewal/an-older-study-notices-an-edit", test_older_study_edited);
  test_add ("/renewal/only-another-commit-runs-the-suite-again", test_runs_suite_once);

  return g_test_run ();
}
