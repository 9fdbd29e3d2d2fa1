/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-story.h"
#include "edits/fl-undo.h"
#include "scenario.h"
#include "study/fl-study-file.h"

static FlStory *
load_story (void)
{
  g_autoptr (FlStudy) study = fl_study_open ("study", NULL);
  const FlBug *bug = fl_study_find_bug (study, "Calc-1");
  g_autoptr (FlTimeline) timeline = fl_timeline_load (study, bug, NULL);

  return fl_story_load (study, bug, timeline, NULL, NULL);
}

static void
assert_imported (const char *json, const char *title, const char *text)
{
  g_autoptr (FlStory) story = NULL;

  write_file ("reports/Calc-1.json", json);
  cli_ok ("import reports study --from 'reports/{bug}.json'");
  story = load_story ();
  g_assert_cmpstr (story->report->title, ==, title);
  g_assert_cmpstr (story->report->text, ==, text);
}

static void
test_reports (void)
{
  make_scenario_study ();
  assert_imported ("{\"title\": \" A <b> \", \"description\": \"List<b>\\r\\nfails\"}", "A <b>",
                   "List<b>\nfails");
  assert_imported ("{\"title\": \"A &amp; B\", \"description\": \"<div><p>a &lt; b</p></div>\"}",
                   "A & B", "a < b");
  assert_imported ("\xef\xbb\xbf{\"fields\": {\"summary\": \"Jira\", \"description\": null}}",
                   "Jira", "");
}

static void
test_bad_reports (void)
{
  g_autoptr (FlStory) story = NULL;
  Outcome outcome;

  make_scenario_study ();
  assert_imported ("{\"title\": \"Good\", \"body\": \"Text\"}", "Good", "Text");
  write_file ("reports/Calc-1.json", "{\"id\": 1}");
  write_file ("reports/Calc-9.json", "{\"title\": \"Of another study\"}");
  outcome = cli ("import reports study --from reports");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "Calc-1.json: this is no bug report");
  assert_contains (outcome.err, "1 report is left out");
  story = load_story ();
  g_assert_cmpstr (story->report->title, ==, "Good");
}

static void
test_fix_without_repository (void)
{
  g_autoptr (FlStory) story = NULL;
  const FlChangedFile *files;

  make_scenario_study ();
  g_assert_cmpint (run ("rm -rf repo").status, ==, 0);
  story = load_story ();

  files = (const FlChangedFile *) story->fix->files->data;
  g_assert_cmpuint (story->fix->files->len, ==, 2);
  g_assert_cmpstr (files[0].path, ==, SCENARIO_SOURCE);
  assert_contains (files[0].diff, "-" SCENARIO_PARENT_LINE "\n+      return b;\n");
  assert_contains (g_array_index (story->isolated_fix->files, FlChangedFile, 0).diff,
                   "-" SCENARIO_PATCHED_LINE "\n+      return b;\n");
  assert_contains (g_array_index (story->tests, FlStoryTest, 0).source, "Calc.max(1, 2)");
}

static FlUndo *
edit (const char *command)
{
  FlStudy *before = fl_study_open ("study", NULL);

  cli_ok ("%s", command);

  return fl_undo_new (before, fl_study_open ("study", NULL), fl_journal_new ());
}

static void
test_undo (void)
{
  const char *before = (make_scenario_study (), csv ("bugs study --bug Calc-1"));
  g_autoptr (FlUndo) undo = edit ("add study --bug Calc-1 --reported 2020-02-02T12:00");
  g_autoptr (FlUndo) overtaken = NULL;
  g_autoptr (GError) error = NULL;

  cli_ok ("add study --bug Calc-2 --fix HEAD --reported 2020-03-01 --test CalcTest::testAbs");
  g_assert_true (fl_undo_apply (undo, NULL, NULL, NULL));
  g_assert_cmpstr (csv ("bugs study --bug Calc-1"), ==, before);
  assert_contains (csv ("bugs study"), "Calc-2");

  overtaken = edit ("add study --bug Calc-1 --reported 2020-02-02T12:00");
  cli_ok ("add study --bug Calc-1 --reported 2020-02-03T12:00");
  g_assert_false (fl_undo_apply (overtaken, NULL, NULL, &error));
  assert_fails (error, "Calc-1 has changed again");
  assert_contains (csv ("bugs study"), "2020-02-03");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/stories/reports-are-imported-as-plain-text", test_reports);
  test_add ("/stories/a-bad-report-replaces-nothing", test_bad_reports);
  test_add ("/stories/the-fix-is-told-without-the-repository", test_fix_without_repository);
  test_add ("/stories/undo-keeps-later-edits", test_undo);

  return g_test_run ();
}
