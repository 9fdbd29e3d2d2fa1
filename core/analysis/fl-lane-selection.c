/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-lane-selection.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "spectrum/fl-test-name.h"

gboolean
fl_test_is_selected_by (const char *test, const char *name)
{
  return fl_test_names_match (test, name) || g_str_equal (fl_test_name_skip_class (test), name);
}

FlTimeline *
fl_timeline_select_tests (FlTimeline *self, const char *const *tests, GError **error)
{
  g_autofree gboolean *is_found = g_new0 (gboolean, g_strv_length ((GStrv) tests) + 1);
  g_autoptr (GArray) lanes = g_array_new (FALSE, FALSE, sizeof (FlLane));

  for (guint i = 0; i < self->lanes->len; i++)
    {
      gboolean is_selected = FALSE;

      for (guint j = 0; tests[j] != NULL; j++)
        if (fl_test_is_selected_by (fl_timeline_get_lane (self, i)->test, tests[j]))
          is_selected = is_found[j] = TRUE;
      if (is_selected)
        g_array_append_vals (lanes, fl_timeline_get_lane (self, i), 1);
    }

  for (guint j = 0; tests[j] != NULL; j++)
    if (!is_found[j])
      {
        g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                     _ ("%s is not one of its triggering tests. “timeline” lists them."), tests[j]);
        return NULL;
      }

  return fl_timeline_with_lanes (self, g_steal_pointer (&lanes));
}

static void
describe_events (GString *text, GPtrArray *events)
{
  for (guint i = 0; i < events->len; i++)
    {
      const FlEvent *event = events->pdata[i];

      g_string_append_printf (text, " %u %s", event->kind, event->commit->id);
    }
}

/* Returns a text that is the same for lanes that would be drawn alike. */
static char *
describe_history (const FlLane *lane)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u %u %u %u", lane->patterns[FL_RULE_PAPER],
                   lane->patterns[FL_RULE_STRICT], lane->verdict.knowledge, lane->warnings);
  describe_events (text, lane->history->events);
  describe_events (text, lane->history->support);

  return g_string_free (text, FALSE);
}

/* Returns (element-type FlLane) a copy of the first lane with each history. */
static GArray *
merge_alike (const FlTimeline *self)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *lanes = g_array_new (FALSE, FALSE, sizeof (FlLane));

  for (guint i = 0; i < self->lanes->len; i++)
    {
      g_autofree char *history = describe_history (fl_timeline_get_lane (self, i));
      gpointer place;

      if (g_hash_table_lookup_extended (places, history, NULL, &place))
        g_array_index (lanes, FlLane, GPOINTER_TO_UINT (place)).n_alike++;
      else
        {
          g_hash_table_insert (places, g_steal_pointer (&history), GUINT_TO_POINTER (lanes->len));
          g_array_append_vals (lanes, fl_timeline_get_lane (self, i), 1);
        }
    }

  return lanes;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (((const FlLane *) b)->n_alike, ((const FlLane *) a)->n_alike);
}

FlTimeline *
fl_timeline_merge_lanes (FlTimeline *self, guint most)
{
  g_autoptr (GArray) lanes = merge_alike (self);
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (FlLane));
  GArray *kept;
  guint patterns = 0;

  if (lanes->len <= most)
    return fl_timeline_with_lanes (self, g_steal_pointer (&lanes));

  kept = g_array_new (FALSE, FALSE, sizeof (FlLane));
  g_array_sort (lanes, compare_sizes);
  for (guint i = 0; i < lanes->len; i++)
    {
      const FlLane *lane = &g_array_index (lanes, FlLane, i);
      guint pattern = 1U << lane->patterns[FL_RULE_PAPER];

      g_array_append_vals (patterns & pattern ? others : kept, lane, 1);
      patterns |= pattern;
    }
  g_array_append_vals (kept, others->data, others->len);

  return fl_timeline_with_lanes (self, g_array_set_size (kept, most));
}
