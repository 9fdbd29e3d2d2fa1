/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-story.h"

#include <glib/gi18n.h>

#include "analysis/fl-contrast.h"
#include "analysis/fl-finding.h"
#include "base/fl-encoding.h"
#include "base/fl-text.h"
#include "results/fl-stored-commits.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-store.h"

#define MOST_FAILURE_BYTES 600

char *
fl_bug_dup_title (FlStudy *study, const FlBug *bug, const FlTimeline *timeline)
{
  g_autoptr (FlBugReport) report = NULL;

  if (fl_bug_report_load (study, bug, &report, NULL) && report != NULL && *report->title != '\0')
    return g_steal_pointer (&report->title);

  return timeline != NULL && timeline->fix != NULL ? g_strdup (timeline->fix->summary) : NULL;
}

static FlCommitDiff *
load_isolated_fix (FlStudy *study, const FlBug *bug)
{
  g_autoptr (GBytes) patch = bug->patch != NULL ? fl_store_get (
                                 fl_study_get_folder (study), FL_STORE_BENCHMARK, bug->patch, NULL)
                                                : NULL;
  g_autofree char *text = patch != NULL ? fl_text_decode_bytes (patch) : NULL;

  return text != NULL ? fl_commit_diff_new_from_reversed_patch (text) : NULL;
}

/* The message of a failure, which ends where the frames of its stack trace begin. */
static char *
dup_message (const char *trace)
{
  static GRegex *frame;
  g_auto (GStrv) parts = g_regex_split (fl_regex_get (&frame, "\\n\\s+at ", G_REGEX_RAW), trace, 0);
  const char *message = *parts != NULL ? *parts : "";
  g_autofree char *start = g_utf8_make_valid (message,
                                              (gssize) MIN (strlen (message), MOST_FAILURE_BYTES));

  return g_strconcat (g_strstrip (start), strlen (message) > MOST_FAILURE_BYTES ? "…" : "", NULL);
}

static char *
find_failure (const FlAssessment *vd4j, const char *name)
{
  FlSpectrum *spectrum = vd4j != NULL && vd4j->ranking != NULL ? vd4j->measurement->spectrum : NULL;

  for (guint i = 0; spectrum != NULL && i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (fl_test_has_failed (test) && fl_test_names_match (test->name, name))
        return dup_message (test->trace);
    }

  return NULL;
}

static void
clear_test (gpointer data)
{
  FlStoryTest *test = data;

  g_free (test->name);
  g_free (test->verdict);
  g_free (test->failure);
  g_free (test->source);
  g_free (test->path);
}

static GArray *
list_tests (const FlTimeline *timeline, const FlAssessment *vd4j)
{
  GArray *tests = g_array_new (FALSE, FALSE, sizeof (FlStoryTest));

  g_array_set_clear_func (tests, clear_test);
  for (guint i = 0; timeline != NULL && i < timeline->lanes->len; i++)
    {
      const FlLane *lane = fl_timeline_get_lane (timeline, i);
      guint n_events = lane->history->events->len;
      FlStoryTest test = {
        .name = g_strdup (lane->test),
        .verdict = fl_finding_describe_verdict (timeline, lane),
        .failure = find_failure (vd4j, lane->test),
        .source = g_strdup (lane->history->in_fix),
        .path = n_events > 0 ? g_strdup (fl_history_get (lane->history, n_events - 1)->path) : NULL,
      };

      g_array_append_val (tests, test);
    }

  return tests;
}

static char *
describe_ranks (FlAssessment *vd4j, FlAssessment *vbuggy)
{
  FlAssessment *versions[] = { vd4j, vbuggy };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (versions); i++)
    if (versions[i] != NULL && versions[i]->measurement != NULL)
      {
        g_autofree char *heading = fl_assessment_dup_heading (versions[i]);
        g_autofree char *result = fl_finding_describe_version (versions[i]);

        g_string_append (text, text->len > 0 ? "\n" : "");
        g_string_append_printf (text, _ ("%s: %s"), heading, result);
      }

  return g_string_free (text, text->len == 0);
}

static char *
explain_rank (FlAssessment *vd4j)
{
  g_autoptr (FlContrast) contrast = vd4j != NULL
                                        ? fl_contrast_new (vd4j, FL_NO_ELEMENT, FL_NO_ELEMENT, NULL)
                                        : NULL;
  g_autofree char *example = contrast != NULL ? fl_contrast_explain (contrast) : NULL;
  GString *text;
  FlTie tie;

  if (contrast == NULL)
    return NULL;

  text = g_string_new (NULL);
  tie = fl_ranking_get_tie (vd4j->ranking, contrast->lines[!contrast->is_faulty[0]]);
  if (tie.first == 1)
    fl_text_add_sentence (text, "%s", _ ("No line scores higher than the fault."));
  else
    fl_text_add_sentence (text,
                          ngettext ("%u line scores higher than the fault.",
                                    "%u lines score higher than the fault.", tie.first - 1),
                          tie.first - 1);
  if (tie.last > tie.first)
    fl_text_add_sentence (text,
                          ngettext ("%u other line has the same score.",
                                    "%u other lines have the same score.", tie.last - tie.first),
                          tie.last - tie.first);
  fl_text_add_sentence (text, "%s", example);

  return g_string_free (text, FALSE);
}

FlStory *
fl_story_load (FlStudy *study,
               const FlBug *bug,
               const FlTimeline *timeline,
               FlAssessment *vd4j,
               FlAssessment *vbuggy)
{
  FlStory *self = g_new0 (FlStory, 1);
  g_autoptr (GError) error = NULL;

  if (!fl_bug_report_load (study, bug, &self->report, &error))
    self->report_problem = g_strdup (error->message);
  if (timeline != NULL && timeline->fix != NULL)
    self->fix = fl_stored_commits_load (study, bug, timeline->fix->id);
  self->isolated_fix = load_isolated_fix (study, bug);
  self->tests = list_tests (timeline, vd4j);
  self->ranks = describe_ranks (vd4j, vbuggy);
  self->reason = explain_rank (vd4j);

  return self;
}

void
fl_story_free (FlStory *self)
{
  g_clear_pointer (&self->report, fl_bug_report_free);
  g_free (self->report_problem);
  g_clear_pointer (&self->fix, fl_commit_diff_free);
  g_clear_pointer (&self->isolated_fix, fl_commit_diff_free);
  g_array_unref (self->tests);
  g_free (self->ranks);
  g_free (self->reason);
  g_free (self);
}
