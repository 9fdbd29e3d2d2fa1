/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's edits are undone through FlUndo. These are the edits that write other files than
 * study.faultline. */

#include "dispatch/fl-command-line.h"
#include "edits/fl-undo.h"
#include "scenario.h"
#include "study/fl-study-file.h"

/* Imports a ranking of @bug that has @line at its top. Returns what undoes that, or NULL. */
static FlUndo *
import_ranking (const char *bug, guint line)
{
  g_autoptr (FlCommandLine) command = fl_command_line_new ("import", "rankings");
  g_autoptr (GError) error = NULL;
  FlStudy *before = fl_study_open ("study", NULL);
  FlJournal *journal = fl_journal_new ();

  write_file ("mine.csv", text_printf ("file,line,score\n" SCENARIO_SOURCE ",%u,1\n", line));
  fl_command_line_insert_argument (command, -1, "study");
  fl_command_line_add (command, "technique", "Mine");
  fl_command_line_add (command, "bug", bug);
  fl_command_line_add (command, "version", "vd4j");
  fl_command_line_add (command, "from", "mine.csv");
  fl_command_line_run (command, &(FlCaller){ .journal = journal }, NULL, &error);
  g_assert_no_error (error);

  return fl_undo_new (before, fl_study_open ("study", NULL), journal);
}

static void
undo (FlUndo *self)
{
  g_autoptr (GError) error = NULL;

  fl_undo_apply (self, NULL, NULL, &error);
  g_assert_no_error (error);
}

static const char *
evaluate (void)
{
  return csv ("evaluate study --bug Calc-1 --version vd4j --formula Mine");
}

static void
test_imports_are_undone_in_turn (void)
{
  g_autoptr (FlUndo) first = NULL;
  g_autoptr (FlUndo) second = NULL;
  const char *after_first;

  make_scenario_study ();
  first = import_ranking ("Calc-1", 5);
  after_first = evaluate ();
  g_assert_null (import_ranking ("Calc-1", 5));
  second = import_ranking ("Calc-1", 4);
  g_assert_cmpstr (evaluate (), !=, after_first);

  undo (second);
  g_assert_cmpstr (evaluate (), ==, after_first);
  undo (first);
  g_assert_false (g_file_test ("study/rankings", G_FILE_TEST_EXISTS));
}

static void
test_added_bug_goes_too (void)
{
  g_autoptr (FlUndo) import = NULL;

  make_scenario_study ();
  import = import_ranking ("Calc-2", 5);
  assert_contains (csv ("bugs study"), "Calc-2");

  undo (import);
  g_assert_null (strstr (csv ("bugs study"), "Calc-2"));
  g_assert_false (g_file_test ("study/rankings", G_FILE_TEST_EXISTS));
}

static void
test_later_change_is_kept (void)
{
  g_autoptr (FlUndo) first = NULL;
  g_autoptr (GError) error = NULL;
  const char *latest;

  make_scenario_study ();
  first = import_ranking ("Calc-1", 5);
  fl_undo_free (import_ranking ("Calc-1", 4));
  latest = evaluate ();

  g_assert_false (fl_undo_apply (first, NULL, NULL, &error));
  assert_contains (error->message, "vd4j.flrank has changed again");
  g_assert_cmpstr (evaluate (), ==, latest);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/undo/imports-are-undone-in-turn", test_imports_are_undone_in_turn);
  test_add ("/undo/a-bug-that-an-import-added-goes-too", test_added_bug_goes_too);
  test_add ("/undo/a-later-change-is-kept", test_later_change_is_kept);

  return g_test_run ();
}
