/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What users do to a study's folder, and to commands that are writing. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "base/fl-draft.h"
#include "base/fl-folder.h"
#include "scenario.h"

/* Root may write anything, unless it gives up that right. */
static Outcome
cli_without_privilege (const char *arguments)
{
  return run ("%s %s %s", geteuid () == 0 ? "setpriv --bounding-set -dac_override" : "",
              keep (g_shell_quote (g_getenv ("FAULTLINE_CLI"))), arguments);
}

static void
test_read_only (void)
{
  static const char *const current[] = { "mine study", "collect study", "compare study",
                                         "report study --figures svg --bug Pantry-1 -o paper",
                                         "mine study --project Pantry --repo study/pantry.git" };
  const char *before;
  Outcome outcome;

  cli_ok ("example study");
  g_assert_cmpint (run ("chmod -R a-w study").status, ==, 0);
  before = fingerprint ("study");

  for (gsize i = 0; i < G_N_ELEMENTS (current); i++)
    {
      outcome = cli_without_privilege (current[i]);
      g_assert_cmpstr (outcome.status == 0 ? "" : outcome.err, ==, "");
    }

  /* No tool is even looked for, so nothing was built. */
  g_setenv ("XDG_CACHE_HOME", keep (g_canonicalize_filename ("cache", NULL)), TRUE);
  outcome = cli_without_privilege ("collect study --force");
  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "study/spectra: the study is read-only");
  g_assert_false (g_file_test ("cache/faultline/work", G_FILE_TEST_EXISTS));

  /* The file's own mode counts too, though a rename could replace it. */
  for (guint mode = 0555; mode <= 0755; mode += 0200)
    {
      g_assert_no_errno (g_chmod ("study", mode));
      outcome = cli_without_privilege ("label study --bug Pantry-1 --rater a --category logic");
      assert_contains (outcome.err, "study/study.faultline: Permission denied");
    }
  g_assert_cmpstr (fingerprint ("study"), ==, before);
  g_assert_cmpint (run ("chmod -R u+w study").status, ==, 0);
}

static void
test_moved (void)
{
  const char *expected;

  cli_ok ("example s");
  expected = csv ("faults s --version vblind");
  g_assert_null (strstr (read_file ("s/study.faultline"), keep (g_get_current_dir ())));

  g_assert_no_errno (rename ("s", "t"));
  g_assert_cmpstr (cli ("jobs t").err, ==, "");
  g_assert_cmpstr (csv ("faults t/study.faultline --version vblind"), ==, expected);

  cli_ok ("remove t --bug Pantry-1");
  g_assert_no_errno (rename ("t", "u"));
  cli_ok ("remove u --bug Pantry-1 --undo");
  g_assert_cmpstr (csv ("faults u --version vblind"), ==, expected);
}

static void
test_modes (void)
{
  make_scenario_study ();
  cli_ok ("report study --figures svg --formula ochiai -o study/paper");
  cli_ok ("export study patterns -o study/a.svg");
  g_assert_cmpint (run ("find study -type f -exec chmod 640 {} +").status, ==, 0);

  cli_ok ("label study --bug Calc-1 --rater a --category logic");
  cli_ok ("attach study --bug Calc-1 --version vbuggy vd4j");
  cli_ok ("add study --bug Calc-1 --reported 2020-02-02T12:00Z");
  cli_ok ("mine study");
  cli_ok ("export study timeline --bug Calc-1 -o study/a.svg");
  cli_ok ("report study --figures svg --formula tarantula -o study/paper");

  g_assert_cmpstr (run ("stat -c %%a study/study.faultline study/timelines/Calc-1.json "
                        "study/spectra/Calc-1/vbuggy.flspec "
                        "study/spectra/Calc-1/replaced/vbuggy.1.flspec study/a.svg "
                        "study/paper/README.md")
                       .out,
                   ==, "640\n640\n640\n640\n640\n640\n");
}

/* The loader would split a path at its spaces. */
static void
link_saboteur (void)
{
  g_unlink ("saboteur.so");
  g_assert_no_errno (symlink (g_test_get_filename (G_TEST_BUILT, "safety", "libsaboteur.so", NULL),
                              "saboteur.so"));
}

/* Runs a command that is stopped by @variable at a step of its writing into "new". */
static void
stop (const char *variable, guint step, const char *arguments)
{
  link_saboteur ();
  g_assert_cmpint (
      run ("sh -c 'env LD_PRELOAD=./saboteur.so ASAN_OPTIONS=verify_asan_link_order=0 "
           "SABOTEUR_FOLDER=new/ SABOTEUR_STEP=%u %s=1 \"$FAULTLINE_CLI\" %s; exit $?'",
           step, variable, arguments)
          .status,
      !=, 0);
}

static const char *
find_drafts (void)
{
  return run ("find . -name .faultline-*").out;
}

static void
test_report_leaves_nothing (void)
{
  const char *command = "report study --figures svg --formula ochiai -o new/paper";
  g_autofree char *live = fl_draft_dup_template ("new/paper");

  make_scenario_study ();
  stop ("SABOTEUR_INTERRUPTS", 10, command);
  g_assert_false (g_file_test ("new", G_FILE_TEST_EXISTS));

  stop ("SABOTEUR_KILLS", 10, command);
  g_assert_cmpstr (find_drafts (), !=, "");
  write_file ("new/paper/.faultline-A1B2C3/figures/patterns.svg", "from an earlier version");
  cli_ok ("%s", command);
  g_assert_cmpstr (find_drafts (), ==, "");

  /* This process is alive, and the other name is the user's. */
  write_file (live, "");
  write_file ("new/paper/.faultline-backup/notes", "");
  cli_ok ("%s", command);
  g_assert_true (g_file_test (live, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test ("new/paper/.faultline-backup/notes", G_FILE_TEST_EXISTS));
}

/* The last steps of a report move its files into place. */
static void
test_report_after_half_a_report (void)
{
  const char *steps;

  make_scenario_study ();
  link_saboteur ();
  steps = run ("env LD_PRELOAD=./saboteur.so ASAN_OPTIONS=verify_asan_link_order=0 "
               "SABOTEUR_FOLDER=new/ %s report study --figures svg --formula ochiai -o new/paper",
               keep (g_shell_quote (g_getenv ("FAULTLINE_CLI"))))
              .err;
  fl_folder_remove ("new");
  stop ("SABOTEUR_KILLS",
        g_ascii_strtoull (g_strrstr (steps, "steps: ") + strlen ("steps: "), NULL, 10) - 20,
        "report study --figures svg --formula ochiai -o new/paper");
  g_assert_true (g_file_test ("new/paper/README.md", G_FILE_TEST_EXISTS));

  cli_ok ("report study --figures svg --formula tarantula -o new/paper");
  cli_ok ("report study --figures svg --formula tarantula -o whole");
  g_assert_cmpstr (run ("diff -r new/paper whole").out, ==, "");
}

static void
test_others_leave_nothing (void)
{
  static const char *const commands[] = {
    "checkout study --bug Calc-1 --version vd4j -o new/tree",
    "convert vd4j --to packed -o new/a.flspec",
    "convert vd4j --to tcm -o new/a.tcm",
  };

  make_scenario_study ();
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_assert_no_errno (g_mkdir ("new", 0777));
      stop ("SABOTEUR_INTERRUPTS", i == 0 ? 4 : 1, commands[i]);
      g_assert_cmpstr (find_drafts (), ==, "");

      fl_folder_remove ("new/tree");
      g_unlink ("new/a.flspec");
      stop ("SABOTEUR_KILLS", i == 0 ? 4 : 1, commands[i]);
      g_assert_cmpstr (find_drafts (), !=, "");
      cli_ok ("%s", commands[i]);
      g_assert_cmpstr (find_drafts (), ==, "");
      fl_folder_remove ("new");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/handling/a-study-may-be-read-only", test_read_only);
  test_add ("/handling/a-study-may-be-moved", test_moved);
  test_add ("/handling/files-keep-their-modes", test_modes);
  test_add ("/handling/an-interrupted-report-leaves-nothing", test_report_leaves_nothing);
  test_add ("/handling/a-report-replaces-one-that-was-half-delivered",
            test_report_after_half_a_report);
  test_add ("/handling/checkout-and-convert-leave-nothing", test_others_leave_nothing);

  return g_test_run ();
}
