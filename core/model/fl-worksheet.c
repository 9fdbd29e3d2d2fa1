/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-worksheet.h"

#include <glib/gi18n.h>

struct _FlWorksheet
{
  FlLoadedStudy *loaded;
  FlRule rule;
  gboolean settles;
  GArray *picks;
  FlCategory *labels;
};

static gboolean
is_disputed (const FlLane *lane)
{
  FlCategory first = FL_CATEGORY_NONE;

  for (guint i = 0; i < lane->labels->len; i++)
    {
      const FlLabel *label = lane->labels->pdata[i];

      if (g_ascii_strcasecmp (label->rater, FL_RATER_CONSENSUS) == 0)
        continue;
      if (first != FL_CATEGORY_NONE && label->category != first)
        return TRUE;
      first = label->category;
    }

  return FALSE;
}

static GArray *
list_disputes (GPtrArray *timelines)
{
  GArray *picks = g_array_new (FALSE, FALSE, sizeof (FlPick));

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      for (guint j = 0; j < timeline->lanes->len; j++)
        if (is_disputed (fl_timeline_get_lane (timeline, j)))
          g_array_append_vals (picks, &(FlPick){ timeline, fl_timeline_get_lane (timeline, j) }, 1);
    }

  return picks;
}

FlWorksheet *
fl_worksheet_new (FlLoadedStudy *loaded, const FlSamplePlan *plan, const char *rater)
{
  FlWorksheet *self = g_new0 (FlWorksheet, 1);

  self->loaded = g_object_ref (loaded);
  self->settles = g_ascii_strcasecmp (rater, FL_RATER_CONSENSUS) == 0;
  self->rule = self->settles ? FL_RULE_STRICT : plan->rule;
  self->picks = self->settles ? list_disputes (loaded->timelines)
                              : fl_sample_draw (loaded->timelines, plan);
  self->labels = g_new0 (FlCategory, self->picks->len + 1);
  for (guint i = 0; i < self->picks->len; i++)
    self->labels[i] = fl_labels_get (fl_worksheet_get_pick (self, i)->lane->labels, rater);

  return self;
}

void
fl_worksheet_free (FlWorksheet *self)
{
  g_array_unref (self->picks);
  g_free (self->labels);
  g_object_unref (self->loaded);
  g_free (self);
}

guint
fl_worksheet_get_length (FlWorksheet *self)
{
  return self->picks->len;
}

guint
fl_worksheet_count_labelled (FlWorksheet *self)
{
  guint count = 0;

  for (guint i = 0; i < self->picks->len; i++)
    count += self->labels[i] != FL_CATEGORY_NONE;

  return count;
}

const FlPick *
fl_worksheet_get_pick (FlWorksheet *self, guint index)
{
  return &g_array_index (self->picks, FlPick, index);
}

guint
fl_worksheet_find_unlabelled (FlWorksheet *self, guint start)
{
  for (guint i = 0; i < self->picks->len; i++)
    if (self->labels[(start + i) % self->picks->len] == FL_CATEGORY_NONE)
      return (start + i) % self->picks->len;

  return start;
}

guint
fl_worksheet_find_change (FlWorksheet *self, FlWorksheet *earlier, guint index)
{
  for (guint i = 0; earlier->picks->len == self->picks->len && i < self->picks->len; i++)
    if (self->labels[i] != earlier->labels[i]
        && g_str_equal (fl_worksheet_get_pick (self, i)->lane->test,
                        fl_worksheet_get_pick (earlier, i)->lane->test))
      return i;

  return MIN (index, self->picks->len - 1);
}

FlCategory
fl_worksheet_get_label (FlWorksheet *self, guint index)
{
  return self->labels[index];
}

void
fl_worksheet_set_label (FlWorksheet *self, guint index, FlCategory category)
{
  self->labels[index] = category;
}

char *
fl_worksheet_dup_dispute (FlWorksheet *self, guint index)
{
  GPtrArray *labels = fl_worksheet_get_pick (self, index)->lane->labels;
  GString *text = g_string_new (NULL);

  for (guint i = 0; self->settles && i < labels->len; i++)
    {
      const FlLabel *label = labels->pdata[i];

      if (g_ascii_strcasecmp (label->rater, FL_RATER_CONSENSUS) != 0)
        g_string_append_printf (g_string_append (text, text->len > 0 ? " · " : ""), _ ("%s: %s"),
                                label->rater, fl_category_get_title (label->category));
    }

  return g_string_free (text, !self->settles);
}

GPtrArray *
fl_worksheet_list_events (FlWorksheet *self, guint index)
{
  const FlPick *pick = fl_worksheet_get_pick (self, index);
  GPtrArray *events = g_ptr_array_new ();

  for (guint i = 0; i < pick->lane->history->events->len; i++)
    {
      const FlEvent *event = fl_history_get (pick->lane->history, i);

      if (event->kind != FL_EVENT_MOVED && event->text != NULL
          && fl_dates_in_window (&pick->timeline->dates, self->rule, event->commit))
        g_ptr_array_add (events, (gpointer) event);
    }

  return events;
}
