/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-timeline-input.h"

#include <glib/gi18n.h>

#include "analysis/fl-comparison.h"
#include "analysis/fl-summary.h"

static void
warn_of_unmined (const FlInvocation *self, GPtrArray *timelines)
{
  guint n_unmined = 0, n_stale = 0;

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];
      gboolean stale = FALSE;

      for (guint j = 0; j < timeline->lanes->len; j++)
        stale |= fl_timeline_get_lane (timeline, j)->verdict.ground == FL_GROUND_NOT_MINED;

      n_stale += stale && (timeline->mined || self->group == FL_GROUP_CLEAN);
      n_unmined += !timeline->mined && timeline->lanes->len > 0
                   && fl_timeline_get_lane (timeline, 0)->source == FL_EVENTS_NONE
                   && !(timeline->warnings & 1U << FL_WARNING_NOT_IN_GIT);
    }

  if (n_unmined > 0)
    fl_progress_warn (
        self->progress,
        ngettext ("%u bug has no patterns, because it is not mined yet. “mine” does that.",
                  "%u bugs have no patterns, because they are not mined yet. “mine” does that.",
                  n_unmined),
        n_unmined);
  if (n_stale > 0)
    fl_progress_warn (
        self->progress,
        ngettext ("the knowledge of %u bug is undetermined until “mine” brings it up to date.",
                  "the knowledge of %u bugs is undetermined until “mine” brings them up to date.",
                  n_stale),
        n_stale);
}

GPtrArray *
fl_invocation_load_timelines (FlInvocation *self, FlGroup group, GError **error)
{
  g_autoptr (GPtrArray) timelines = fl_study_load_timelines (self->study, self->bugs,
                                                             self->progress, error);

  warn_of_unmined (self, timelines);

  return fl_timelines_filter (timelines, self->rule, group);
}

gboolean
fl_invocation_return_timeline_table (FlInvocation *self,
                                     GPtrArray *timelines,
                                     FlTable *table,
                                     GError **error)
{
  g_auto (GStrv) proposed = fl_summary_list_warned (timelines, FL_WARNING_TESTS_PROPOSED);
  g_autofree char *sentence = fl_describe_proposed_tests (g_strv_length (proposed));
  const char *note = fl_table_get_note (table);

  if (sentence != NULL && fl_invocation_writes_data (self))
    fl_progress_warn (self->progress, "%s", sentence);
  else if (sentence != NULL)
    fl_table_take_note (table,
                        note != NULL ? g_strjoin (" ", note, sentence, NULL) : g_strdup (sentence));

  return fl_invocation_return_table (self, table, error);
}

gboolean
fl_invocation_tabulate_timelines (FlInvocation *self,
                                  FlTable *(*tabulate) (GPtrArray *timelines),
                                  GError **error)
{
  g_autoptr (GPtrArray) timelines = fl_invocation_load_timelines (self, self->group, error);

  return fl_invocation_return_timeline_table (self, timelines, tabulate (timelines), error);
}
