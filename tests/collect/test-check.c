/* SPDX-License-Identifier: GPL-3.0-or-later */

/* check lists what makes a number doubtful, and nothing that is normal. */

#include <glib/gstdio.h>

#include "base/fl-file.h"
#include "columns.h"
#include "formats/fl-packed.h"
#include "programs.h"

#define SPECTRUM(version) "study/spectra/Calc-1/" version ".flspec"

/* Line 2 has the fault. The test "good" runs line 1 and passes. "bad" runs line 2, and is written
 * with the fix, so no test detects the bug on vBuggy. */
static void
make_study (const char *trigger)
{
  commit ("2020-01-01", "a", "src/a.c", "int a = 1;\nint b = 1;\n", "tests/run",
          "printf 'TN:good\\nSF:src/a.c\\nDA:1,1\\nDA:2,0\\nend_of_record\\n' >all.info\n"
          "t() { echo \"<testcase classname='T' name='$1'>$2</testcase>\"; }\n"
          "test ! -e tests/bad || . tests/bad\n"
          "echo \"<testsuite>$(t good) $bad</testsuite>\" >results.xml\n",
          NULL);
  commit ("2020-03-01", "fix", "src/a.c", "int a = 1;\nint b = 2;\n", "tests/bad",
          "printf 'TN:bad\\nSF:src/a.c\\nDA:2,1\\nend_of_record\\n' >>all.info\n"
          "bad=$(t bad $(grep -q 'b = 2' src/a.c || echo '<failure/>'))\n",
          NULL);
  import_bug ("Calc-1", "2020-01-15", trigger);
  cli_ok ("settings study --set 'test-command=sh tests/run' --set coverage=all.info "
          "--set results=results.xml");
  cli_ok ("mine study");
}

/* Leaves out what the machine decides, and that no history of a shell script's test is found. */
static const char *
problems (const char *names)
{
  Outcome outcome = cli ("check study --format csv");
  g_autoptr (GString) rows = g_string_new (outcome.out);
  g_autoptr (GRegex) others = g_regex_new ("^.*,(no-sandbox|no-bubblewrap|doubtful-test),.*\n",
                                           G_REGEX_MULTILINE, 0, NULL);

  g_string_replace (rows, "\r", "", 0);
  g_assert_cmpint (outcome.status, ==, strstr (rows->str, ",error,") != NULL ? 1 : 0);

  return columns (keep (g_regex_replace_literal (others, rows->str, -1, 0, "", 0, NULL)), names);
}

static void
make_collected_study (void)
{
  make_study ("T::bad");
  cli_ok ("collect study");
}

static FlMeasurement *
read_spectrum (const char *path)
{
  FlMeasurement *measurement = fl_packed_read (path, NULL, NULL);

  g_assert_nonnull (measurement);

  return measurement;
}

static void
set_provenance (const char *path, const char *key, const char *value)
{
  g_autoptr (FlMeasurement) measurement = read_spectrum (path);
  g_autoptr (GBytes) contents = NULL;

  fl_measurement_set (measurement, key, value);
  contents = fl_packed_encode (measurement);
  g_assert_true (fl_file_write (path, contents, NULL));
}

/* Gives the spectrum one more test, which executes the first line or nothing. */
static void
add_test (const char *path, const FlTest *test, gboolean has_coverage)
{
  g_autoptr (FlMeasurement) measurement = read_spectrum (path);
  guint8 *row = fl_matrix_append_row (fl_spectrum_get_matrix (measurement->spectrum), NULL);
  g_autoptr (GBytes) contents = NULL;

  row[0] = has_coverage ? 1 : 0;
  fl_spectrum_add_test (measurement->spectrum, test);
  contents = fl_packed_encode (measurement);
  g_assert_true (fl_file_write (path, contents, NULL));
}

static void
test_normal (void)
{
  const char *before;

  make_study ("T::bad");
  g_assert_cmpstr (problems ("severity kind command"), ==,
                   "missing not-collected faultline-cli collect study --bug Calc-1\n");

  cli_ok ("collect study");
  before = fingerprint ("study");
  g_assert_cmpstr (problems ("kind"), ==, "");
  assert_contains (cli_ok ("check study"), "1 of 1 bug is known to be reproduced.");
  g_assert_cmpstr (fingerprint ("study"), ==, before);
  g_assert_cmpint (cli ("check study --force").status, ==, 2);
}

static void
test_reproduction (void)
{
  make_study ("T::good");
  cli ("check study --reproduce");
  assert_contains (problems ("severity kind detail"),
                   "error not-reproduced Its triggering test T::good passes on vD4J.\n");

  cli ("collect study --version vd4j");
  g_assert_cmpstr (problems ("kind"), ==, "not-collected\nnot-reproduced\n");

  /* The stored miss was of another test. */
  import_bug ("Calc-1", "2020-01-15", "T::bad");
  g_assert_no_errno (g_remove (SPECTRUM ("vd4j")));
  cli_ok ("mine study");
  g_assert_cmpstr (problems ("kind"), ==, "not-collected\n");
  assert_contains (cli_ok ("check study"), "0 of 1 bug is known");
  cli_ok ("check study --reproduce");
  assert_contains (cli_ok ("check study"), "1 of 1 bug is known");
}

static void
test_builds (void)
{
  make_study ("T::bad");
  cli_ok ("settings study --set 'build=exit 3'");
  cli ("collect study");
  g_assert_cmpstr (problems ("version severity kind detail"), ==,
                   "vd4j error build-failed The build command ended with status 3.\n"
                   "vbuggy missing build-failed The build command ended with status 3.\n");

  cli_ok ("settings study --project Calc --unset build");
  cli_ok ("collect study");
  cli_ok ("settings study --set 'build=exit 3'");
  cli ("collect study --version vd4j");
  g_assert_cmpstr (problems ("version severity kind"), ==,
                   "vd4j warning rebuild-failed\nvd4j error other-settings\n"
                   "vbuggy error other-settings\n");
  assert_contains (cli ("check study").out,
                   "$ faultline-cli collect study --bug Calc-1 --version vd4j --version vbuggy\n");
  assert_contains (csv ("status study"), "collected with other settings");

  cli_ok ("settings study --project Calc --unset build");
  g_assert_cmpstr (problems ("command"), ==,
                   "faultline-cli collect study --bug Calc-1 --version vd4j --force\n");
  cli_ok ("collect study --bug Calc-1 --version vd4j --force --timeout 7");
  g_assert_cmpstr (problems ("kind"), ==, "");
}

static void
test_stored_files (void)
{
  make_collected_study ();
  write_file (SPECTRUM ("vbuggy"), "damaged");
  g_assert_cmpstr (problems ("version severity kind"), ==, "vbuggy error unreadable\n");

  cli_ok ("collect study --bug Calc-1 --version vbuggy --force");
  cli_ok ("add study --bug Calc-1 --vbuggy HEAD");
  g_assert_cmpstr (problems ("version severity kind"), ==, "vbuggy error out-of-date\n");

  cli_ok ("collect study");
  g_assert_cmpstr (problems ("version severity kind"), ==, "vbuggy warning fault-absent\n");
}

static void
test_triggers_pass (void)
{
  make_collected_study ();
  set_provenance (SPECTRUM ("vbuggy"), FL_PROVENANCE_TRIGGERS, "pass");
  g_assert_cmpstr (problems ("version severity kind"), ==, "vbuggy warning triggers-pass\n");
}

static void
test_conditions (void)
{
  g_autoptr (GString) study = NULL;

  make_study ("T::bad");
  study = g_string_new (read_file ("study/study.faultline"));
  g_assert_cmpuint (
      g_string_replace (study, "\"claims\"", "\"benchmark\": {\"java\": [\"8\"]}, \"claims\"", 0),
      ==, 1);
  write_file ("study/study.faultline", study->str);
  cli_ok ("collect study");

  set_provenance (SPECTRUM ("vd4j"), "jdk", "1.8.0_412");
  set_provenance (SPECTRUM ("vbuggy"), "jdk", "17.0.15");
  set_provenance (SPECTRUM ("vd4j"), FL_PROVENANCE_LEFT_OUT, "tests/a;tests/b");
  g_assert_cmpstr (problems ("version kind"), ==, "vd4j files-left-out\nvbuggy other-jdk\n");
  assert_contains (cli_ok ("check study"), "Calc-1 (vD4J): 2 files, such as tests/a.");
  assert_contains (cli_ok ("check study"), "They ran on JDK 17.0.15, and not on JDK 8.");
  assert_contains (cli_ok ("status study"), "Nothing is lacking. “check” lists the warnings");

  set_provenance (SPECTRUM ("vd4j"), "sandbox", "none");
  set_provenance (SPECTRUM ("vbuggy"), "sandbox", "network");
  assert_contains (csv ("check study"), "Calc-1,vd4j,warning,no-sandbox,");
  g_assert_null (strstr (csv ("check study"), "vbuggy,warning,no-sandbox"));
  assert_contains (run ("env PATH=/nowhere %s check study", g_getenv ("FAULTLINE_CLI")).out,
                   "bubblewrap is missing");
}

static void
test_outcomes (void)
{
  make_collected_study ();
  add_test (
      SPECTRUM ("vbuggy"),
      &(FlTest){ "T#always", "", .outcome = FL_OUTCOME_FAIL, .relation = FL_RELATION_UNRELATED },
      TRUE);
  g_assert_cmpstr (problems ("kind"), ==, "");

  add_test (SPECTRUM ("vd4j"), &(FlTest){ "T#slow", "", .outcome = FL_OUTCOME_TIMEOUT }, FALSE);
  add_test (SPECTRUM ("vd4j"), &(FlTest){ "T#moody", "", .flaky = TRUE }, TRUE);
  add_test (SPECTRUM ("vbuggy"), &(FlTest){ "T#odd", "", .outcome = FL_OUTCOME_FAIL }, TRUE);
  g_assert_cmpstr (problems ("version kind"), ==,
                   "vd4j flaky-tests\nvd4j unfinished-tests\n"
                   "vbuggy unknown-failures\nvbuggy fault-not-reached\n");
  assert_contains (cli_ok ("check study"), "Calc-1 (vBuggy): 1 test: T#odd.");
}

static void
test_faults (void)
{
  make_collected_study ();
  cli_ok ("add study --bug Calc-1 --fault src/a.c:1");
  g_assert_cmpstr (problems ("version severity kind"), ==, "vd4j error fault-not-reached\n");
}

/* Fourteen bugs of two projects are reported after their fix. */
static void
test_many_bugs (void)
{
  const char *text;

  commit ("2020-01-01", "a", "src/a.c", "int b = 1;\n", NULL);
  commit ("2020-03-01", "fix", "src/a.c", "int b = 2;\n", NULL);
  for (guint i = 1; i <= 14; i++)
    import_bug (text_printf ("%s-%u", i <= 12 ? "Calc" : "Sum", i + (i > 9)), "2020-04-01", "T::t");
  cli_ok ("mine study");
  text = cli_ok ("check study");

  assert_contains (text, "Missing, 14 bugs: vD4J or vBuggy has not been measured.\n"
                         "    Calc-1..9, Calc-11..13, Sum-14..15\n"
                         "  $ faultline-cli collect study --project Calc --project Sum\n");
  assert_contains (text, "Sum-14..15: The report is dated after the fix.");
  g_assert_null (strstr (cli_ok ("check study --project Sum"), "Calc"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/check/lists-nothing-that-is-normal", test_normal);
  test_add ("/check/shows-whether-a-bug-is-reproduced", test_reproduction);
  test_add ("/check/lists-failed-builds-and-other-settings", test_builds);
  test_add ("/check/lists-damaged-and-out-of-date-spectra", test_stored_files);
  test_add ("/check/doubts-a-vbuggy-on-which-the-triggers-pass", test_triggers_pass);
  test_add ("/check/lists-the-conditions-of-a-run", test_conditions);
  test_add ("/check/lists-doubtful-outcomes", test_outcomes);
  test_add ("/check/lists-a-fault-that-no-failing-test-reaches", test_faults);
  test_add ("/check/stays-short-for-many-bugs", test_many_bugs);

  return g_test_run ();
}
