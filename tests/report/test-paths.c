/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A path of the user's machine goes into a study in each way that there is, and into no export. */

#include "base/fl-paths.h"
#include "formats/fl-packed.h"
#include "scenario.h"
#include "spectrum/fl-measurement.h"

#define MARK "marked"
#define HOME "/home/" MARK "/" MARK "-work"

static void
test_text (void)
{
  static const char *const cases[][2] = {
    { "/home/me/calc/A.java:3: error", "…/A.java:3: error" },
    { "at f (file:///Users/me/a.js:1:2)", "at f (…/a.js:1:2)" },
    { "File \"/tmp/x/a.py\", line 3", "File \"…/a.py\", line 3" },
    { "T#reads[/var/folders/x/in.txt]", "T#reads[…/in.txt]" },
    { "cc -I/home/me/include a.c", "cc -I…/include a.c" },
    { "-cp /opt/x/a.jar:/root/.m2/b.jar", "-cp …/a.jar:…/b.jar" },
    { "no C:\\Users\\Ann Lee\\calc\\a.c here", "no …/a.c here" },
    { "in /home/me, and /home/me/My Work/a.c", "in ~, and …/a.c" },
    { "../../home/me/calc/a.c", "…/a.c" },
    { "-I/home/me/include", "-I…/include" },
    { "'bad:\\n/tmp/x/a.db'", "'bad:\\n…/a.db'" },
    { "sqlite:////tmp/x/a.db webpack:///home/me/a.js", "sqlite:…/a.db webpack:…/a.js" },
    { "\033[31m/home/me/a.c", "\033[31m…/a.c" },
    { "no \\\\files\\ann\\calc\\a.c here", "no …/a.c here" },
    { "GET /open?file=%2Fhome%2Fme%2FMy%20Work%2Fa.c&x=1", "GET /open?file=…/a.c&x=1" },
    { "at file%3A%2F%2F%2Ftmp%2Fx%2Fa.js", "at …/a.js" },
    { "GET /a?next=%2Fusers%2F1%2Fposts" },
    { "T#matches[\\\\d\\\\w\\\\s]" },
    { "GET /users/1/posts" },
    { "GET /media/upload" },
    { "https://example.org/home/me/1" },
    { "src/tmp/a/b.c and/or 1/2" },
    { "T#splits[a:\\n]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (keep (fl_hide_paths (cases[i][0])), ==, cases[i][cases[i][1] != NULL]);
}

static void
test_files_stay_apart (void)
{
  static const char *const files[][2] = {
    { "util.c", "util.c" },
    { HOME "/calc/a.c", "calc/a.c" },
    { HOME "/tool/a.c", "tool/a.c" },
    { "/usr/include/util.c", "(2)/util.c" },
    { "C:/Users/" MARK "/b.c", "b.c" },
  };
  static const char *const faults[][2] = {
    { HOME "/tool/a.c", "tool/a.c" },
    { "/usr/include/util.c", "(2)/util.c" },
    { "util.c", "util.c" },
    { "elsewhere/b.c", "(not measured) b.c" },
  };
  g_autoptr (FlMeasurement) measurement = fl_measurement_new ();

  measurement->spectrum = fl_spectrum_new ();
  measurement->faults = fl_faults_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    fl_spectrum_add_file (measurement->spectrum, files[i][0]);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    fl_faults_add (measurement->faults, faults[i][0], 1, FL_FAULT_CHANGED, 0);

  fl_measurement_shorten_paths (measurement);
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    g_assert_cmpstr (fl_spectrum_get_file (measurement->spectrum, i)->path, ==, files[i][1]);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    g_assert_cmpstr (fl_faults_get (measurement->faults, i)->file, ==, faults[i][1]);
}

static void
replace_in (const char *path, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  const char *text = keep (g_regex_replace (regex, read_file (path), -1, 0, replacement, 0, NULL));

  assert_contains (text, MARK);
  write_file (path, text);
}

/* Line 2 of calc.c is the fault, and only the failing test executes it. */
static void
write_coverage (void)
{
  write_file ("abs.info", "TN:adds\nSF:" HOME "/calc.c\nDA:1,1\nDA:2,0\nend_of_record\n"
                          "TN:subs\nSF:" HOME "/calc.c\nDA:1,1\nDA:2,1\nend_of_record\n"
                          "SF:/opt/" MARK "/library/list.h\nDA:7,0\nend_of_record\n");
  write_file ("junit.xml",
              "<testsuite name='calc'><testcase classname='calc' name='adds'/>"
              "<testcase classname='calc' name='subs'><failure message='cannot read " HOME
              "/in.txt'>at subs (" HOME "/test.c:3)</failure></testcase></testsuite>");
  write_file ("faults.csv", "file,line\n" HOME "/calc.c,2\n");
  write_spectrum ("named", "pantry$Parser#parse():10\n",
                  "pantry.ParserTest#reads[" HOME "/in.txt] 1 -\n"
                  "pantry.ParserTest#reads[" HOME "/other/in.txt] 1 +\n");
}

static void
store_failed_build (const char *path)
{
  g_autoptr (FlMeasurement) measurement = fl_packed_read (path, NULL, NULL);
  g_autoptr (GBytes) contents = NULL;

  g_clear_pointer (&measurement->spectrum, fl_spectrum_unref);
  fl_measurement_set (measurement, FL_PROVENANCE_FAILURE, HOME "/A.java:1: error: it is broken");
  fl_measurement_set (measurement, FL_PROVENANCE_LEFT_OUT, HOME "/ATest.java");
  contents = fl_packed_encode (measurement);
  write_bytes (path, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
}

/* The study is itself in a marked folder. */
#define STUDY MARK "/study"

static void
make_study (void)
{
  const char *study = keep (g_canonicalize_filename (STUDY, NULL));

  cli_ok ("example %s", study);
  write_coverage ();
  cli_ok (
      "attach %s --bug Pantry-5 --version vd4j abs.info --results junit.xml --faults faults.csv",
      study);
  cli_ok ("attach %s --bug Pantry-6 --version vbuggy named", study);
  write_file ("ranking.csv", "file,line,score\n" HOME "/calc.c,2,1\n");
  cli_ok ("import rankings %s --technique Mine --from ranking.csv --bug Pantry-5 --version vd4j",
          study);
  store_failed_build (STUDY "/spectra/Pantry-2/vbuggy.flspec");

  write_file ("bugs.csv", "bug,report,tests\nPantry-7,file://" HOME "/report.html,\"" HOME
                          "/test_a.py::test_b\"\n");
  cli_ok ("import csv %s --from bugs.csv", study);
  cli_ok ("mine %s", study);
  cli_ok ("settings %s --project Pantry --set jdk=" HOME "/jdk --set 'build=" HOME "/make' "
          "--set class-path=" HOME "/a.jar",
          study);

  /* Earlier releases named a suite by its folder, and Jest can name a test by its file. */
  replace_in (STUDY "/scores/Pantry.json", "(\"suites\"[^}]*?\"name\" : \")[^\"]*",
              "\\1" HOME "/src/test/java");
  replace_in (STUDY "/regressions/Pantry-4@26e861a739..a9d041b674.json",
              "(\"tests\" : \\[\\s*\")[^\"]*", "\\1T#reads[" HOME "/in.txt]");
  write_file (STUDY "/regressions/damaged.json", "{");
}

/* Searches every file under @folder, and the text of each PDF. */
static void
assert_unmarked (const char *folder)
{
  g_assert_cmpstr (run ("grep -rn " MARK " %s", folder).out, ==, "");
  g_assert_null (strstr (run ("find %s -name *.pdf -exec pdftotext {} - ;", folder).out, MARK));
}

static void
test_exports (void)
{
  static const char *const exports[] = {
    "faults -o paper/faults.md",
    "compare --bug Pantry-2 -o paper/failed.svg",
    "treemap --bug Pantry-6 --version vbuggy -o paper/named.svg",
    "score-map -o paper/score-map.svg",
  };
  const char *study = keep (g_canonicalize_filename (STUDY, NULL));

  make_study ();
  cli_ok ("report %s --formula ochiai --per-bug -o paper", study);
  for (gsize i = 0; i < G_N_ELEMENTS (exports); i++)
    cli_ok ("export %s %s", study, exports[i]);

  write_file ("paper/tests.tex", cli_ok ("tests abs.info --results junit.xml --format latex"));
  write_file ("paper/rank.md", cli_ok ("rank abs.info --results junit.xml --format markdown"));

  assert_unmarked ("paper");
  assert_contains (read_file ("paper/bugs/Pantry-5/treemap.csv"), "calc.c");
  assert_contains (read_file ("paper/faults.md"), "| Pantry-5 | vd4j | calc.c | 2 |");
  assert_contains (read_file ("paper/failed.svg"), "…/A.java:1: error");
  assert_contains (read_file ("paper/tables/scores.csv"), "src/test/java");
  assert_contains (csv ("rank %s --bug Pantry-5 --version vd4j --top 1", study), "calc.c");
}

static void
test_convert (void)
{
  static const char *const formats[] = { "gzoltar", "tcm", "packed" };

  write_coverage ();
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      cli_ok ("convert abs.info --results junit.xml --faults faults.csv --to %1$s -o out/%1$s",
              formats[i]);
      cli_ok ("convert named --to %1$s -o out/named-%1$s", formats[i]);
      g_assert_cmpstr (csv ("rank out/named-%s", formats[i]), ==, csv ("rank named"));
      g_assert_cmpstr (csv ("evaluate out/%s", formats[i]), ==,
                       csv ("evaluate abs.info --results junit.xml --faults faults.csv"));
    }

  assert_unmarked ("out");
  assert_contains (read_file ("out/gzoltar/tests.csv"), "cannot read …/in.txt");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/paths/a-path-in-text-keeps-only-its-last-name", test_text);
  test_add ("/paths/shortened-files-and-faults-stay-apart", test_files_stay_apart);
  test_add ("/paths/no-export-holds-one", test_exports);
  test_add ("/paths/no-converted-spectrum-holds-one", test_convert);

  return g_test_run ();
}
