/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "analysis/fl-finding.h"
#include "analysis/fl-listing.h"
#include "base/fl-parallel.h"
#include "scenario.h"
#include "study/fl-study-file.h"

static FlAssessment *
assess (const char *bug, FlVersion version)
{
  g_autoptr (FlStudy) study = fl_study_open ("study", NULL);
  g_autoptr (FlTechnique) formula = fl_technique_parse (NULL, "ochiai", NULL);

  return fl_assessment_load (study, fl_study_find_bug (study, bug), version, formula,
                             FL_TIES_AVERAGE, NULL, NULL);
}

/* The text of the fault's line, or why there is none. */
static const char *
fault_line (FlVersion version)
{
  g_autoptr (FlAssessment) assessment = assess ("Calc-1", version);
  g_autoptr (FlListing) listing = NULL;
  g_autoptr (GError) error = NULL;
  const char *file;
  guint line;

  g_assert_true (fl_assessment_get_focus (assessment, &file, &line));
  listing = fl_listing_new (assessment, file, &error);

  return keep (
      g_strdup (listing != NULL ? fl_listing_get_line (listing, line)->text : error->message));
}

static void
test_source_of_each_version (void)
{
  make_scenario_study ();

  g_assert_cmpstr (fault_line (FL_VERSION_VD4J), ==, SCENARIO_PATCHED_LINE);
  g_assert_cmpstr (fault_line (FL_VERSION_VBUGGY), ==, SCENARIO_PARENT_LINE);
}

static void
test_own_bug_uses_parent (void)
{
  make_scenario ();
  cli_ok ("add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-03-01 --test "
          "CalcTest#testMax");
  cli_ok ("attach study --bug Calc-1 --version vd4j vd4j");
  g_assert_cmpstr (fault_line (FL_VERSION_VD4J), ==, SCENARIO_PARENT_LINE);

  cli_ok ("import replication study --from replication");
  assert_contains (fault_line (FL_VERSION_VD4J), "import defects4j");
}

static void
test_waits_for_patch (void)
{
  make_scenario ();
  cli_ok ("import replication study --from replication --project Calc --repo repo");
  assert_contains (cli ("attach study --bug Calc-1 --version vd4j vd4j").err, "import defects4j");
  assert_contains (fault_line (FL_VERSION_VD4J), "import defects4j");
  assert_contains (cli_ok ("rank study --bug Calc-1 --version vd4j --top 1 --format csv"),
                   "\n1,org/demo/Calc.java,5,");

  cli_ok ("import defects4j study --from defects4j");
  g_assert_cmpstr (fault_line (FL_VERSION_VD4J), ==, SCENARIO_PATCHED_LINE);
}

static void
test_wrong_source_gets_no_heat (void)
{
  make_scenario_study ();
  commit ("2020-04-01", "Shift", SCENARIO_SOURCE,
          text_printf ("//\n//\n//\n%s", read_file ("repo/" SCENARIO_SOURCE)), NULL);

  assert_contains (cli ("attach study --bug Calc-1 --version vbuggy vbuggy --commit HEAD").err,
                   "not the source that was measured");
  assert_contains (fault_line (FL_VERSION_VBUGGY), "not the source that was measured");
}

static void
test_class_without_own_file (void)
{
  commit ("2020-01-01", "a", "src/p/Host.java",
          "package p;\nclass Host {}\nclass Lodger {\n  int m() { return 1; }\n}\n", "test/T.java",
          "class T { void t() {} }", NULL);
  write_spectrum ("s", "p$Lodger#m():4\n", "T#t 1 -\n");
  write_file ("s/faults.csv", "file,line\nsrc/p/Host.java,4\n");
  cli_ok ("add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-01-01 --test T#t");
  cli_ok ("attach study --bug Calc-1 --version fixed s");

  g_assert_cmpstr (fault_line (FL_VERSION_FIXED), ==, "  int m() { return 1; }");
}

static void
test_order_makes_no_difference (void)
{
  make_scenario_study ();
  g_assert_no_errno (g_rename ("study", "first"));

  cli_ok ("attach study --bug Calc-1 --version vbuggy vbuggy");
  cli_ok ("attach study --bug Calc-1 --version vd4j vd4j");
  cli_ok ("import defects4j study --from defects4j");
  cli_ok ("import replication study --from replication");
  cli_ok ("mine study --repo repo");

  g_assert_cmpstr (run ("diff -r first study").out, ==, "");
}

static void
test_moves_without_repository (void)
{
  const char *before;

  make_scenario_study ();
  g_assert_no_errno (g_rename ("repo", "moved"));
  before = fingerprint ("study");

  cli_ok ("attach study --bug Calc-1 --version vd4j vd4j");
  g_assert_cmpstr (fingerprint ("study"), ==, before);
  g_assert_cmpstr (fault_line (FL_VERSION_VD4J), ==, SCENARIO_PATCHED_LINE);

  g_assert_no_errno (g_remove ("study/timelines/Calc-1.json"));
  assert_contains (cli ("mine study").err, "--repo");
  cli_ok ("mine study --repo moved");
  assert_contains (cli_ok ("patterns study --format csv"), ",mined");
}

static void
test_finding (void)
{
  g_autoptr (FlAssessment) vd4j = NULL;
  g_autoptr (FlAssessment) vbuggy = NULL;
  g_autoptr (FlTimeline) timeline = NULL;

  make_scenario_study ();
  vd4j = assess ("Calc-1", FL_VERSION_VD4J);
  vbuggy = assess ("calc-1", FL_VERSION_VBUGGY);
  timeline = fl_timeline_load (vd4j->study, vd4j->bug, NULL);

  g_assert_cmpstr (keep (fl_finding_describe_bug (timeline, vd4j, vbuggy)), ==,
                   "testMax was changed in the fix, 10 days after the report. In the benchmark’s "
                   "version the fault ranks 1 of 6. On the day of the report no test failed.");
}

static gboolean
add_bug (FlStudy *study, gpointer name, GError **error)
{
  return fl_study_ensure_bug (study, name, error) != NULL;
}

static void
add_numbered_bug (guint item, guint worker, gpointer data)
{
  g_autofree char *name = g_strdup_printf ("My-Lib-%u", item + 1);
  g_autoptr (FlStudy) study = fl_study_edit ("study", add_bug, name, NULL, NULL);

  g_assert_nonnull (study);
}

static void
test_concurrent_edits (void)
{
  g_autoptr (FlStudy) study = NULL;
  g_autoptr (GPtrArray) bugs = NULL;

  fl_parallel_for (20, 4, add_numbered_bug, NULL);
  study = fl_study_open ("study/study.faultline", NULL);
  bugs = fl_study_list_bugs (study);

  g_assert_cmpuint (bugs->len, ==, 20);
  for (guint i = 0; i < bugs->len; i++)
    g_assert_cmpstr (((FlBug *) bugs->pdata[i])->name, ==, text_printf ("My-Lib-%u", i + 1));
}

static void
test_keeps_unknown_members (void)
{
  write_file ("study/study.faultline", "{\"format\": 1, \"u1\": 1, \"projects\": [{\"name\": "
                                       "\"P\", \"u2\": [2], \"bugs\": [{\"id\": \"1\", \"u3\": {},"
                                       "\"claims\": {\"u4\": {}, \"user\": {\"u5\": null}}, "
                                       "\"tests\": [{\"name\": \"T::t\", \"u6\": true}]}]}]}");
  add_numbered_bug (0, 0, NULL);

  for (guint i = 1; i <= 6; i++)
    assert_contains (read_file ("study/study.faultline"), text_printf ("\"u%u\"", i));
}

static void
test_refuses_what_it_cannot_read (void)
{
  static const char *const cases[][2] = {
    { "{\"format\": 99}", "newer" },
    { "{\"format\": 1, \"projects\": [\n{", "study.faultline:2: " },
    { "{\"format\": 1, \"projects\": [{\"name\": \"P\", \"bugs\": [{\"id\": \"../x\"}]}]}",
      "not a bug’s name" },
    { "{\"format\": 1, \"projects\": [{\"name\": \"P\", \"bugs\": [{\"id\": \"3-x\"}]}]}",
      "cannot have a hyphen" },
    { "{\"format\": 1, \"projects\": 3}", "projects" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      write_file ("study/study.faultline", cases[i][0]);
      g_assert_null (fl_study_edit ("study", add_bug, (gpointer) "P-1", NULL, &error));
      assert_fails (error, cases[i][1]);
      g_assert_cmpstr (read_file ("study/study.faultline"), ==, cases[i][0]);
    }
}

static void
test_format_1_opens (void)
{
  const char *fixture = g_test_get_filename (G_TEST_DIST, "study", "format-1", NULL);

  g_assert_cmpint (run ("cp -r '%s' study", fixture).status, ==, 0);

  g_assert_cmpstr (fault_line (FL_VERSION_VD4J), ==, SCENARIO_PATCHED_LINE);
  assert_contains (cli_ok ("patterns study --format csv"),
                   "Calc-1,org.demo.CalcTest::testMax,3,3,");
  assert_contains (cli_ok ("timeline study --bug Calc-1 --format csv"), "Mend <max> & test it");
  assert_contains (cli_ok ("compare study --per-bug --format csv"),
                   "Calc-1,vd4j,ochiai,2,1,6,1,1,1,1,");
}

/* This one has every kind of file, and is written to before it is read. */
static void
test_format_1_opens_whole (void)
{
  const char *fixture = g_test_get_filename (G_TEST_DIST, "study", "format-1-full", NULL);

  g_assert_cmpint (run ("cp -r '%s' study", fixture).status, ==, 0);
  cli_ok ("remove study --bug Pantry-1 --undo");

  assert_contains (csv ("compare study --per-bug --formula ochiai"), "\nPantry-1,vd4j,ochiai,");
  assert_contains (csv ("compare study --per-bug --formula Mine"),
                   "Pantry-3,vd4j,Mine,21,1,105,1,");
  assert_contains (csv ("knowledge study"), "formatsDurations,direct,modified,63f5fda863");
  assert_contains (csv ("labels study"), "formatsDurations,first,new-assertion");
  assert_contains (csv ("settings study --project Pantry"), "\nrelease,11,");
  assert_contains (csv ("scores study"), "\nin 2022,45,38,0.6593");
  assert_contains (csv ("regressions study --per-pair"), "true,Pantry-4@26e861a739..a9d041b674");
  cli_ok ("export study soft-changes -o soft.csv");
  assert_contains (read_file ("soft.csv"), "ochiai,worse,1,");
  cli_ok ("export study pollution --bug Pantry-3 -o pollution.svg");
  cli_ok ("export study score-map -o score-map.svg");
  assert_contains (read_file ("pollution.svg"), "minutes");
}

static void
test_first_manual (void)
{
  Outcome outcome;

  run ("cp -r '%s' old", g_test_get_filename (G_TEST_DIST, "study", "format-1-full", NULL));
  outcome = run ("sh -c 'PATH=${FAULTLINE_CLI%%/*}:$PATH sh \"$0\"' '%s'",
                 g_test_get_filename (G_TEST_DIST, "study", "first-release.sh", NULL));
  if (outcome.status != 0)
    g_error ("The script failed: %s", outcome.err);
}

/* Comparing each name with every other would take many minutes. */
static void
test_many_tests (void)
{
  const guint64 n_classes = 20000;
  g_autoptr (FlStudy) study = fl_study_new (NULL);
  FlBug *bug = fl_study_ensure_bug (study, "P-1", NULL);

  for (guint i = 0; i < n_classes; i++)
    {
      fl_bug_add_trigger (bug, FL_ORIGIN_CSV, text_printf ("Test%u::test", i));
      fl_bug_add_trigger (bug, FL_ORIGIN_USER, text_printf ("p.Test%u#test", i));
      fl_bug_add_trigger (bug, FL_ORIGIN_CSV, text_printf ("adds %u", i));
      fl_bug_add_trigger (bug, FL_ORIGIN_USER, text_printf ("test/a.js::adds %u", i));
    }

  g_assert_cmpuint (bug->triggers->len, ==, 2 * n_classes);
  g_assert_cmpstr (((FlTrigger *) bug->triggers->pdata[2])->name, ==, "p.Test1#test");
  g_assert_cmpstr (((FlTrigger *) bug->triggers->pdata[3])->name, ==, "test/a.js::adds 1");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/study/takes-each-version-from-its-own-source", test_source_of_each_version);
  test_add ("/study/undoes-the-fix-of-a-users-own-bug", test_own_bug_uses_parent);
  test_add ("/study/ranks-but-draws-no-heat-without-the-patch", test_waits_for_patch);
  test_add ("/study/draws-no-heat-on-other-source", test_wrong_source_gets_no_heat);
  test_add ("/study/finds-a-class-that-has-no-file-of-its-own", test_class_without_own_file);
  test_add ("/study/is-the-same-in-any-order-of-commands", test_order_makes_no_difference);
  test_add ("/study/keeps-its-source-when-the-repository-moves", test_moves_without_repository);
  test_add ("/study/puts-the-finding-in-words", test_finding);
  test_add ("/study/merges-the-names-of-very-many-tests", test_many_tests);
  test_add ("/study/loses-no-concurrent-edit", test_concurrent_edits);
  test_add ("/study/keeps-members-that-it-does-not-know", test_keeps_unknown_members);
  test_add ("/study/leaves-alone-what-it-cannot-read", test_refuses_what_it_cannot_read);
  test_add ("/study/format-1-opens", test_format_1_opens);
  test_add ("/study/format-1-opens-with-all-its-results", test_format_1_opens_whole);
  test_add ("/study/follows-the-manual-of-format-1", test_first_manual);

  return g_test_run ();
}
