/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "base/fl-file.h"
#include "columns.h"
#include "figures.h"
#include "formats/fl-packed.h"
#include "latex.h"
#include "scenario.h"
#include "study-tables/fl-study-tables.h"
#include "study/fl-study-file.h"
#include "tables/fl-table-writer.h"

static gboolean
exists (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
test_has_everything (void)
{
  cli_ok ("example study");
  cli_ok ("report study -o out --per-bug --ties worst --rule strict");

  for (const FlExhibitKind *const *kind = fl_figures; *kind != NULL; kind++)
    for (const char **extension = (const char *[]){ "pdf", "svg", "csv", NULL };
         *extension != NULL && !is_experiment_figure (*kind) && !(*kind)->is_not_in_report;
         extension++)
      g_assert_true (exists (
          text_printf ("out/%s/%s.%s",
                       fl_exhibit_source_is_one_bug ((*kind)->source) ? "bugs/Pantry-3" : "figures",
                       (*kind)->name, *extension)));
  for (guint number = 2; number <= 7; number++)
    for (const char **extension = (const char *[]){ "tex", "md", "csv", "json", NULL };
         *extension != NULL; extension++)
      g_assert_true (exists (text_printf ("out/tables/table-%u.%s", number, *extension)));

  g_assert_cmpstr (read_file ("out/tables/comparison.csv"), ==,
                   csv ("compare study --ties worst --rule strict"));
  assert_contains (read_file ("out/README.md"), "Ties take their worst rank.");
  assert_contains (read_file ("out/README.md"), "Groups follow the strict rule.");
  assert_contains (read_file ("out/README.md"), "with no failure that counts in vBuggy");
  assert_contains (read_file ("out/README.md"), "- Labels: It has no rows.");
  g_assert_cmpint (run ("env -C out sha256sum -c SHA256SUMS").status, ==, 0);
  assert_contains (typeset_file ("out", "report"), "Ranks for Bugs of Pattern 3");
}

static void
test_publishers (void)
{
  static const char *const classes[][2] = { { "acm-single", "[sigconf]{acmart}" },
                                            { "acm-double", "[sigconf]{acmart}" },
                                            { "ieee-single", "[conference]{IEEEtran}" },
                                            { "ieee-double", "[conference]{IEEEtran}" } };

  if (run ("kpsewhich acmart.cls IEEEtran.cls").status != 0)
    {
      g_test_skip ("TeX has no acmart or no IEEEtran");
      return;
    }

  cli_ok ("example study");
  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++)
    {
      cli_ok ("report study -o %s --preset %s", classes[i][0], classes[i][0]);
      assert_contains (typeset (classes[i][0], classes[i][1],
                                "\\title{T}\\maketitle\\input{methods}\\input{floats}"),
                       "Tarantula");
    }
}

static void
test_same_bytes (void)
{
  const char *first;

  cli_ok ("example study");
  cli_ok ("report study -o out --figures pdf --figures svg --figures png --dpi 40 --jobs 1");
  first = fingerprint ("out");
  g_assert_null (strstr (run ("pdfinfo out/figures/patterns.pdf").out, "Date"));

  g_assert_cmpint (g_rename ("study", "moved"), ==, 0);
  g_assert_cmpint (g_rename ("out", "earlier"), ==, 0);
  g_assert_cmpint (run ("env TZ=Asia/Tokyo '%s' report moved -o out --figures pdf --figures svg "
                        "--figures png --dpi 40 --jobs 4",
                        g_getenv ("FAULTLINE_CLI"))
                       .status,
                   ==, 0);
  g_assert_cmpstr (fingerprint ("out"), ==, first);

  cli_ok ("export moved top-k -o top-k.pdf");
  g_assert_cmpint (run ("cmp top-k.pdf out/figures/top-k.pdf").status, ==, 0);
}

static void
test_loses_nothing (void)
{
  const char *before;
  Outcome outcome;

  cli_ok ("example study");
  write_file ("package/README.md", "Ours");
  outcome = cli ("report study -o package");
  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "package/README.md: this is not as an earlier report left it");
  g_assert_cmpstr (run ("ls -A package").out, ==, "README.md\n");

  cli_ok ("report study -o out --per-bug");
  write_file ("out/notes.txt", "Mine");
  write_file ("out/bugs/Pantry-2/timeline.svg", "Edited");
  before = fingerprint ("out");
  g_assert_cmpint (cli ("report study -o out --per-bug --grey").status, ==, 1);
  outcome = run ("sh -c \"trap '' XFSZ; ulimit -f 8; exec '%s' report study -o out\"",
                 g_getenv ("FAULTLINE_CLI"));
  assert_contains (outcome.err, "out/figures/timelines.pdf: File too large");
  g_assert_cmpstr (fingerprint ("out"), ==, before);

  cli_ok ("report study -o out --bug Pantry-3");
  assert_contains (read_file ("out/methods.tex"), "1 of the study’s 7 bugs is included.");
  g_assert_false (exists ("out/bugs/Pantry-1"));
  g_assert_cmpstr (read_file ("out/bugs/Pantry-2/timeline.svg"), ==, "Edited");
  g_assert_cmpstr (read_file ("out/notes.txt"), ==, "Mine");
}

/* In the example, Pantry-7's only failure on vBuggy and on vBlind is unrelated. */
static void
test_unrelated (void)
{
  const char *methods;

  cli_ok ("example study");
  cli_ok ("report study -o out --figures svg --formula ochiai");
  methods = read_file ("out/methods.tex");

  assert_contains (methods, "2 unrelated failures are left out");
  assert_contains (methods, "Tables 5 to 7 keep unrelated failures");
  g_assert_null (strstr (cli ("export study table-6 -o table.md").err, "left out"));
  assert_contains (
      methods, "MFR is 1.00 over 1 bug without unrelated failures, and 4.50 over 2 bugs with them");
  for (guint number = 5; number <= 7; number++)
    assert_contains (read_file (text_printf ("out/tables/table-%u.md", number)),
                     "As in Chen et al., unrelated failures count.");

  cli_ok ("export study table-5 --unrelated drop -o dropped.md");
  assert_contains (read_file ("dropped.md"),
                   "Unlike in Chen et al., unrelated failures do not count.");
}

/* Gives a stored spectrum pairs of a key and a value, until NULL. */
static void
set_provenance (const char *path, const char *const *pairs)
{
  g_autoptr (FlMeasurement) measurement = fl_packed_read (path, NULL, NULL);
  g_autoptr (GBytes) packed = NULL;

  for (; *pairs != NULL; pairs += 2)
    fl_measurement_set (measurement, pairs[0], pairs[1]);
  packed = fl_packed_encode (measurement);
  g_assert_true (fl_file_write (path, packed, NULL));
}

static void
test_runs (void)
{
  static const char *const sentences[] = {
    "vD4J was compiled and tested with JDK 11.0.2 (1 spectrum).",
    "vBuggy was compiled and tested with JDK 8.0.1 (1 spectrum).",
    "2 versions were built by Defects4J’s own build files.",
    "1 version that Defects4J never built borrowed",
    "In 1 spectrum, lines were measured by Faultline’s own probes",
    "1 spectrum has raw coverage",
    "For 1 spectrum, the tests ran in a sandbox without a network.",
    "For 1 spectrum, the tests ran without a sandbox.",
    "In vBuggy, 2 test files of 1 bug did not compile",
    "A fault is a statement that the fix changes",
    "was read in UTC.",
  };

  cli_ok ("example study");
  set_provenance ("study/spectra/Pantry-4/vd4j.flspec",
                  (const char *[]){ "jdk", "11.0.2", "build", "defects4j", "sandbox", "closed",
                                    "rerun", "failures", NULL });
  set_provenance ("study/spectra/Pantry-4/vbuggy.flspec",
                  (const char *[]){ "jdk", "8.0.1", "build", "defects4j", "sandbox", "none",
                                    "borrowed-build", "Pantry-3", "coverage", "raw", "left-out",
                                    "A.java;B.java", NULL });
  cli_ok ("report study -o out --figures svg --bug Pantry-4 --version vd4j --version vbuggy");

  for (gsize i = 0; i < G_N_ELEMENTS (sentences); i++)
    assert_contains (read_file ("out/methods.tex"), sentences[i]);
}

static void
test_without_spectra (void)
{
  make_scenario ();
  cli_ok ("import replication study --from replication");
  cli_ok ("report study -o out");

  g_assert_false (exists ("out/tables/table-5.tex"));
  assert_contains (read_file ("out/README.md"),
                   "- Ranks for Bugs of Pattern 3: No bug has a spectrum");
  assert_contains (typeset_file ("out", "report"), "Timelines of the Triggering Tests");
}

/* The paper's package has 809 bugs, none of them mined. */
static void
test_many_bugs (void)
{
  const char *folder = corpus_path ("replication");
  const char *pages;

  if (folder == NULL)
    return;

  cli_ok ("import replication study --from '%s'", folder);
  cli_ok ("report study -o out --figures pdf");
  assert_contains (typeset_file ("out", "report"), "Changes to the Triggering Tests");

  pages = strstr (run ("pdfinfo out/report.pdf").out, "Pages:");
  g_assert_cmpint (g_ascii_strtoll (pages + strlen ("Pages:"), NULL, 10), <=, 20);
  g_assert_cmpstr (run ("sh -c 'ls out/bugs | wc -l'").out, ==, "1\n");
  assert_contains (read_file ("out/tables/tests.csv"), "\nTime-27,");
  g_assert_cmpstr (columns (read_file ("out/tables/table-4.csv"), "tests suggested"), ==,
                   "0 0\n0 0\n0 0\n0 0\n0 0\n1277 0\n");
}

static void
test_out_of_date (void)
{
  cli_ok ("example study");
  cli_ok ("add study --bug Pantry-4 --reported 2023-06-01T00:00Z");
  cli_ok ("mine study");
  cli_ok ("report study -o out --per-bug --unrelated keep");

  assert_contains (read_file ("out/README.md"), "are left out: Pantry-4 vBuggy, Pantry-4 vBlind.");
  assert_contains (read_file ("out/methods.tex"), "1 whose spectrum of vBuggy is out of date");
  assert_contains (columns (read_file ("out/tables/warnings.csv"), "warning bugs"),
                   "out-of-date 1\n");
  assert_contains (read_file ("out/tables/collection.csv"), "Pantry-4,vblind,out-of-date,,,");
  assert_contains (read_file ("out/tables/left-out.csv"), "Pantry-4,ochiai,vbuggy,out-of-date\n");
  g_assert_null (strstr (read_file ("out/figures/rank-change.csv"), "Pantry-4"));
  g_assert_false (exists ("out/bugs/Pantry-4/compare.svg"));
  g_assert_true (exists ("out/bugs/Pantry-4/heatmap.svg"));
}

static void
test_proposed_tests (void)
{
  static const char *const files[] = { "methods.tex",          "tables/table-3.md",
                                       "tables/bugs.md",       "tables/per-bug.md",
                                       "tables/comparison.md", "figures/patterns.svg",
                                       "figures/knowledge.svg" };

  make_scenario ();
  cli_ok ("add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-03-01");
  cli_ok ("attach study --bug Calc-1 --version vd4j vd4j");
  cli_ok ("mine study");
  cli_ok ("report study -o out");
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    assert_contains (read_file (text_printf ("out/%s", files[i])), "proposals");

  cli_ok ("add study --bug Calc-1 --test CalcTest::testMax");
  cli_ok ("mine study");
  cli_ok ("report study -o out");
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    g_assert_null (strstr (read_file (text_printf ("out/%s", files[i])), "proposals"));
}

static void
choose_line (FlBug *bug, FlVersion version, const char *commit, guint line)
{
  bug->chosen_faults[version] = (FlChosenFaults){ g_strdup (commit), fl_faults_new () };
  fl_faults_add (bug->chosen_faults[version].faults, SCENARIO_SOURCE, line, FL_FAULT_CHANGED, 0);
}

/* The line of vBuggy was chosen before another commit was. */
static void
test_choices (void)
{
  Scenario scenario = make_scenario_study ();
  g_autoptr (FlStudy) study = fl_study_open ("study", NULL);
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (study);
  FlBug *bug = bugs->pdata[0];
  FlExhibitRequest request = { study, bugs };
  g_autoptr (FlDataset) dataset = NULL;
  g_auto (FlExhibit) exhibit = { 0 };

  choose_line (bug, FL_VERSION_VD4J, scenario.fix, 4);
  choose_line (bug, FL_VERSION_VBUGGY, scenario.first, 6);
  bug->chosen_vbuggy = g_strdup (scenario.fix);
  dataset = fl_dataset_new (&request, FL_SOURCE_HISTORIES, NULL);
  exhibit = fl_exhibit_make (fl_exhibit_find ("choices", NULL), &request, NULL);

  g_assert_cmpstr (columns (keep (fl_table_write (exhibit.table, FL_TABLE_FORMAT_CSV, NULL)),
                            "version choice line applies"),
                   ==, "vbuggy commit - yes\nvd4j faulty-line 4 yes\nvbuggy faulty-line 6 no\n");
  g_assert_cmpstr (
      keep (fl_dataset_describe_choices (dataset)), ==,
      text_printf ("The researcher chose the commit of vBuggy for Calc-1 (%.10s). The researcher "
                   "chose the faulty lines of Calc-1 (vD4J). The lines that were chosen for Calc-1 "
                   "(vBuggy) no longer apply, because the version’s commit has changed.",
                   scenario.fix));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/report/has-every-figure-and-table-and-the-methods", test_has_everything);
  test_add ("/report/fits-the-pages-of-acm-and-ieee", test_publishers);
  test_add ("/report/has-the-same-bytes-wherever-it-is-made", test_same_bytes);
  test_add ("/report/replaces-only-its-own-files", test_loses_nothing);
  test_add ("/report/says-where-unrelated-failures-count", test_unrelated);
  test_add ("/report/says-how-the-spectra-were-measured", test_runs);
  test_add ("/report/says-what-the-study-has-no-data-for", test_without_spectra);
  test_add ("/report/leaves-out-and-names-what-is-out-of-date", test_out_of_date);
  test_add ("/report/says-that-tests-are-proposals-until-they-are-settled", test_proposed_tests);
  test_add ("/report/lists-the-researchers-choices", test_choices);
  test_add ("/report/stays-short-for-many-bugs", test_many_bugs);

  return g_test_run ();
}
