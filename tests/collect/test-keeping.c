/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nothing good is overwritten: not by a failed build, another spectrum or other options. */

#include "columns.h"
#include "formats/fl-packed.h"
#include "programs.h"

#define VD4J "study --bug Calc-1 --version vd4j"
#define SPECTRUM "study/spectra/Calc-1/vd4j.flspec"
#define LOG "study/spectra/Calc-1/vd4j.log"

/* The project's tests are a script. Its build works while the file "tool" does. */
static void
make_study (void)
{
  commit ("2020-01-01", "a", "src/a.c", "int a = 1;\nint b = 1;\n", "tests/run",
          "echo limit $FAULTLINE_TIMEOUT\n"
          "printf 'TN:%s\\nSF:src/a.c\\nDA:%s,1\\nend_of_record\\n' good 1 bad 2 >all.info\n"
          "grep -q 'b = 2' src/a.c || failure='<failure/>'\n"
          "echo \"<testsuite><testcase classname='T' name='good'/><testcase classname='T' "
          "name='bad'>$failure</testcase></testsuite>\" >results.xml\n",
          NULL);
  commit ("2020-03-01", "fix", "src/a.c", "int a = 1;\nint b = 2;\n", NULL);
  import_bug ("Calc-1", "2020-01-15", "T::bad");
  cli_ok ("settings study --set 'test-command=sh tests/run' --set coverage=all.info "
          "--set results=results.xml");
  write_spectrum ("other", "a$A#f():1\n", "T#bad 1 -\n");
}

static void
set_build (const char *command)
{
  cli_ok ("settings study --set 'build=%s'", command);
}

static const char *
checksum (const char *path)
{
  return keep (g_strndup (run ("sha256sum %s", path).out, 64));
}

static const char *
status (void)
{
  return columns (csv ("collect " VD4J), "status tests");
}

static void
test_failed_build_replaces_nothing (void)
{
  const char *spectrum, *log;
  Outcome outcome;

  make_study ();
  cli_ok ("collect " VD4J);
  spectrum = checksum (SPECTRUM);
  log = read_file (LOG);
  set_build ("echo no tool; false");

  for (int i = 0; i < 3; i++)
    {
      outcome = cli ("collect " VD4J " %s", i == 2 ? "--force" : "");
      g_assert_cmpint (outcome.status, ==, 1);
      assert_contains (outcome.err, "keeps its earlier spectrum");
      g_assert_cmpstr (checksum (SPECTRUM), ==, spectrum);
      g_assert_cmpstr (read_file (LOG), ==, log);
    }
  assert_contains (read_file ("study/spectra/Calc-1/vd4j.failed.log"), "no tool");
  assert_contains (cli_ok ("jobs " VD4J), "--bug Calc-1");

  cli_ok ("attach " VD4J " other");
  spectrum = checksum (SPECTRUM);
  g_assert_cmpint (cli ("collect " VD4J " --force").status, ==, 1);
  g_assert_cmpstr (checksum (SPECTRUM), ==, spectrum);
}

/* Nothing in the study changes between the runs. */
static void
test_failed_build_is_tried_again (void)
{
  make_study ();
  set_build ("false");

  for (int i = 0; i < 2; i++)
    {
      Outcome outcome = cli ("collect " VD4J);

      g_assert_cmpint (outcome.status, ==, 1);
      assert_contains (outcome.out, "build-failed");
      assert_contains (cli_ok ("jobs " VD4J), "--bug Calc-1");
    }

  set_build ("true");
  g_assert_cmpstr (status (), ==, "collected 2\n");
  assert_contains (cli_refused ("restore " VD4J), "no spectrum of Calc-1 vd4j was replaced");
}

static void
test_restores (void)
{
  const char *spectrum, *log;

  make_study ();
  cli_ok ("collect " VD4J);
  spectrum = checksum (SPECTRUM);
  log = read_file (LOG);
  cli_ok ("attach " VD4J " other");
  g_assert_false (g_file_test (LOG, G_FILE_TEST_EXISTS));
  cli_ok ("remove study --bug Calc-1");
  cli_ok ("remove study --bug Calc-1 --undo");

  cli_ok ("restore " VD4J);
  g_assert_cmpstr (checksum (SPECTRUM), ==, spectrum);
  g_assert_cmpstr (read_file (LOG), ==, log);
  g_assert_cmpstr (columns (csv ("restore " VD4J " --list"), "number status tests"), ==,
                   "1 collected 2\n2 attached 1\n");

  cli_ok ("restore " VD4J);
  g_assert_cmpstr (status (), ==, "attached 1\n");
  cli_ok ("restore " VD4J " --number 1");
  g_assert_cmpstr (status (), ==, "collected 2\n");

  assert_contains (cli_refused ("restore " VD4J " --number 9"), "no replaced spectrum 9");
  write_file ("study/spectra/Calc-1/replaced/vd4j.9.flspec", "damaged");
  assert_contains (cli_refused ("restore " VD4J), "vd4j.9.flspec");
  g_assert_cmpstr (checksum (SPECTRUM), ==, spectrum);
}

static const char *
evidence (const char *formula)
{
  return columns (csv ("compare " VD4J " --per-bug --formula %s", formula), "evidence");
}

static void
test_restores_another_tree (void)
{
  const char *fix;

  make_study ();
  fix = git ("rev-parse HEAD");
  cli_ok ("collect " VD4J);
  commit ("2020-04-01", "break", "src/a.c", "int a = 1;\nint b = 3;\n", NULL);
  commit ("2020-05-01", "fix again", "src/a.c", "int a = 1;\nint b = 2;\n", NULL);
  cli_ok ("add study --bug Calc-1 --fix HEAD");
  cli_ok ("collect " VD4J);
  write_file ("ranking.csv", "file,line,score\nsrc/a.c,2,1\n");
  cli_ok ("import rankings " VD4J " --technique Mine --from ranking.csv");
  g_assert_cmpstr (evidence ("Mine"), ==, "ranked\n");

  assert_contains (cli ("restore " VD4J).err, "is out of date");
  g_assert_cmpstr (evidence ("ochiai"), ==, "out-of-date\n");

  cli_ok ("add study --bug Calc-1 --fix %s", fix);
  g_assert_cmpstr (evidence ("ochiai"), ==, "ranked\n");
  g_assert_cmpstr (evidence ("Mine"), ==, "no-ranking\n");
}

static void
test_keeps_options (void)
{
  make_study ();
  cli_ok ("collect " VD4J " --timeout 20 --raw-coverage");
  g_assert_cmpstr (cli_ok ("jobs " VD4J), ==, "");
  assert_contains (cli_ok ("jobs " VD4J " --repeat 2"),
                   " --timeout 20 --repeat 2 --raw-coverage\n");
  assert_contains (cli_ok ("jobs " VD4J " --timeout 60 --no-raw-coverage"),
                   " --timeout 60 --no-raw-coverage\n");

  set_build ("true");
  cli_ok ("collect " VD4J);
  assert_contains (read_file (LOG), "limit 20");
  cli_ok ("collect " VD4J " --timeout 60");
  assert_contains (read_file (LOG), "limit 60");
}

static void
test_finds_options_in_fingerprint (void)
{
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (GBytes) older = NULL;
  const char *inputs;

  make_study ();
  cli_ok ("collect study --version vbuggy --timeout 300 --repeat 3");
  measurement = fl_packed_read ("study/spectra/Calc-1/vbuggy.flspec", NULL, NULL);

  /* This is what the collector of study format 1 took its fingerprint of. */
  inputs = text_printf ("2 300 3 0\n%s\n%s undone\ncoverage=all.info\nresults=results.xml\n"
                        "test-command=sh tests/run\n\n\nT::bad\n",
                        git ("rev-parse HEAD~"), git ("rev-parse HEAD"));
  fl_measurement_set (measurement, FL_PROVENANCE_FINGERPRINT,
                      keep (g_compute_checksum_for_string (G_CHECKSUM_SHA256, inputs, -1)));
  fl_measurement_set (measurement, FL_PROVENANCE_OPTIONS, NULL);
  fl_measurement_set (measurement, "collector", NULL);
  older = fl_packed_encode (measurement);
  write_bytes ("study/spectra/Calc-1/vbuggy.flspec", g_bytes_get_data (older, NULL),
               g_bytes_get_size (older));
  assert_contains (cli_ok ("jobs study --version vbuggy"), " --timeout 300 --repeat 3\n");

  commit ("2020-04-01", "later", "README", "text\n", NULL);
  commit ("2020-04-02", "latest", "README", "more\n", NULL);
  cli_ok ("add study --bug Calc-1 --vbuggy HEAD~1");
  assert_contains (cli_ok ("jobs study --version vbuggy"), " --timeout 300 --repeat 3\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/keeping/a-failed-build-replaces-nothing", test_failed_build_replaces_nothing);
  test_add ("/keeping/a-failed-build-is-tried-again", test_failed_build_is_tried_again);
  test_add ("/keeping/restores-a-replaced-spectrum", test_restores);
  test_add ("/keeping/a-restored-spectrum-can-be-out-of-date", test_restores_another_tree);
  test_add ("/keeping/a-version-keeps-its-options", test_keeps_options);
  test_add ("/keeping/finds-older-options-in-the-fingerprint", test_finds_options_in_fingerprint);

  return g_test_run ();
}
