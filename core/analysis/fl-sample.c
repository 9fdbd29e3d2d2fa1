/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-sample.h"

#include <glib/gi18n.h>

#include "base/fl-number.h"
#include "spectrum/fl-test-name.h"
#include "stats/fl-sampling.h"

typedef struct
{
  FlPick pick;
  guint stratum;
  guint position;
  char *hash;
} Member;

typedef struct
{
  GArray *members;
  GPtrArray *projects;
  GArray *sizes;
  guint *shares;
  guint total;
} Frame;

static void
clear_member (gpointer member)
{
  g_free (((Member *) member)->hash);
}

static void
frame_clear (Frame *self)
{
  g_array_unref (self->members);
  g_ptr_array_unref (self->projects);
  g_array_unref (self->sizes);
  g_free (self->shares);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Frame, frame_clear)

static void
add_member (Frame *self, FlPick pick, guint64 seed)
{
  g_autofree char *key = g_strdup_printf ("%" G_GUINT64_FORMAT " %s %s", seed, pick.timeline->bug,
                                          fl_test_name_skip_package (pick.lane->test));
  Member member = { pick, self->projects->len, self->members->len,
                    g_compute_checksum_for_string (G_CHECKSUM_SHA256, key, -1) };

  if (!g_ptr_array_find_with_equal_func (self->projects, pick.timeline->project, g_str_equal,
                                         &member.stratum))
    {
      g_ptr_array_add (self->projects, pick.timeline->project);
      g_array_set_size (self->sizes, self->projects->len);
    }

  g_array_index (self->sizes, guint, member.stratum)++;
  g_array_append_val (self->members, member);
}

static Frame
make_frame (GPtrArray *timelines, const FlSamplePlan *plan)
{
  Frame self = { g_array_new (FALSE, FALSE, sizeof (Member)), g_ptr_array_new (),
                 g_array_new (FALSE, TRUE, sizeof (guint)) };

  g_array_set_clear_func (self.members, clear_member);
  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      for (guint j = 0; j < timeline->lanes->len; j++)
        if (fl_pattern_is_touched (fl_timeline_get_lane (timeline, j)->patterns[plan->rule]))
          add_member (&self, (FlPick){ timeline, fl_timeline_get_lane (timeline, j) }, plan->seed);
    }

  self.total = plan->size > 0
                   ? MIN (plan->size, self.members->len)
                   : fl_sampling_get_size (self.members->len, plan->confidence, plan->margin);
  self.shares = g_new0 (guint, self.sizes->len);
  fl_sampling_allocate ((guint *) self.sizes->data, self.sizes->len, self.total, self.shares);

  return self;
}

static int
compare_hashes (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Member *) a)->hash, ((const Member *) b)->hash);
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  return (int) ((const Member *) a)->position - (int) ((const Member *) b)->position;
}

GArray *
fl_sample_draw (GPtrArray *timelines, const FlSamplePlan *plan)
{
  g_auto (Frame) frame = make_frame (timelines, plan);
  g_autoptr (GArray) drawn = g_array_new (FALSE, FALSE, sizeof (Member));
  GArray *picks = g_array_new (FALSE, FALSE, sizeof (FlPick));

  g_array_sort (frame.members, compare_hashes);
  for (guint i = 0; i < frame.members->len; i++)
    {
      const Member *member = &g_array_index (frame.members, Member, i);

      if (frame.shares[member->stratum] > 0)
        {
          frame.shares[member->stratum]--;
          g_array_append_val (drawn, *member);
        }
    }

  g_array_sort (drawn, compare_positions);
  for (guint i = 0; i < drawn->len; i++)
    g_array_append_val (picks, g_array_index (drawn, Member, i).pick);

  return picks;
}

static char *
describe_plan (const Frame *frame, const FlSamplePlan *plan)
{
  g_autofree char *confidence = fl_number_format_short (100 * plan->confidence, 3);
  g_autofree char *margin = fl_number_format_short (100 * plan->margin, 3);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, plan->seed);
  guint n = frame->members->len;

  if (plan->size > 0)
    return g_strdup_printf (
        plan->rule == FL_RULE_STRICT ? ngettext (
            "%u of the %u test of patterns 1 to 3 under the strict rule, by project, with seed %s.",
            "%u of the %u tests of patterns 1 to 3 under the strict rule, by project, with seed "
            "%s.",
            n)
                                     : ngettext ("%u of the %u test of patterns 1 to 3 under "
                                                 "Chen et al.’s rule, by project, with seed %s.",
                                                 "%u of the %u tests of patterns 1 to 3 under "
                                                 "Chen et al.’s rule, by project, with seed %s.",
                                                 n),
        frame->total, n, seed);

  return g_strdup_printf (
      plan->rule == FL_RULE_STRICT
          ? ngettext ("%u of the %u test of patterns 1 to 3 under the strict rule, by project, "
                      "with seed %s, for %s%% confidence and a margin of %s%%.",
                      "%u of the %u tests of patterns 1 to 3 under the strict rule, by project, "
                      "with seed %s, for %s%% confidence and a margin of %s%%.",
                      n)
          : ngettext (
              "%u of the %u test of patterns 1 to 3 under Chen et al.’s rule, by project, with "
              "seed %s, for %s%% confidence and a margin of %s%%.",
              "%u of the %u tests of patterns 1 to 3 under Chen et al.’s rule, by project, "
              "with seed %s, for %s%% confidence and a margin of %s%%.",
              n),
      frame->total, n, seed, confidence, margin);
}

FlTable *
fl_tabulate_sample (GPtrArray *timelines, const FlSamplePlan *plan)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "test", FL_COLUMN_TEXT },
    { "pattern", FL_COLUMN_INTEGER },
    { "commit", FL_COLUMN_TEXT },
    { "lines", FL_COLUMN_TEXT },
    { "category", FL_COLUMN_TEXT },
    { NULL },
  };
  g_auto (Frame) frame = make_frame (timelines, plan);
  g_autoptr (GArray) picks = fl_sample_draw (timelines, plan);
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (table, describe_plan (&frame, plan));
  for (guint i = 0; i < picks->len; i++)
    {
      const FlPick *pick = &g_array_index (picks, FlPick, i);
      const FlEvent *event = fl_pattern_find_event (pick->lane->history, &pick->timeline->dates,
                                                    plan->rule);

      fl_table_add_text (table, pick->timeline->bug);
      fl_table_add_text (table, pick->lane->test);
      fl_table_add_integer (table, pick->lane->patterns[plan->rule]);
      fl_table_add_text (table, event->commit->id);
      fl_table_take_text (table, fl_event_dup_places (event));
      fl_table_add_missing (table);
    }

  return table;
}

FlTable *
fl_tabulate_strata (GPtrArray *timelines, const FlSamplePlan *plan)
{
  static const FlColumn columns[] = { { "project", FL_COLUMN_TEXT },
                                      { "population", FL_COLUMN_INTEGER },
                                      { "sample", FL_COLUMN_INTEGER },
                                      { NULL } };
  g_auto (Frame) frame = make_frame (timelines, plan);
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (table, describe_plan (&frame, plan));
  for (guint i = 0; i < frame.projects->len; i++)
    {
      fl_table_add_text (table, frame.projects->pdata[i]);
      fl_table_add_integer (table, g_array_index (frame.sizes, guint, i));
      fl_table_add_integer (table, frame.shares[i]);
    }

  return table;
}
