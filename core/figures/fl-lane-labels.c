/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "figures/fl-lane-labels.h"

#include <glib/gi18n.h>

#include "analysis/fl-finding.h"
#include "canvas/fl-labels.h"
#include "spectrum/fl-test-name.h"

static double
get_y (const FlLaneLabels *self, guint row)
{
  return self->first_y + row * self->row_height;
}

/* The set of the forms of a name that several tests have. @shorten gives the form. */
static GHashTable *
find_shared_names (const FlTimeline *timeline, const char *(*shorten) (const char *name))
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTable *shared = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < timeline->lanes->len; i++)
    {
      gpointer name = (gpointer) shorten (fl_timeline_get_lane (timeline, i)->test);

      if (!g_hash_table_add (seen, name))
        g_hash_table_add (shared, name);
    }

  return shared;
}

/* A test goes by the shortest form of its name that no other has. */
static void
name_tests (const FlTimeline *timeline, const char **names)
{
  g_autoptr (GHashTable) with_class = find_shared_names (timeline, fl_test_name_skip_package);
  g_autoptr (GHashTable) bare = find_shared_names (timeline, fl_test_name_skip_class);

  for (guint i = 0; i < timeline->lanes->len; i++)
    {
      const char *test = fl_timeline_get_lane (timeline, i)->test;
      const char *method = fl_test_name_skip_class (test);

      if (g_hash_table_contains (with_class, fl_test_name_skip_package (test)))
        names[i] = test;
      else if (g_hash_table_contains (bare, method) || strlen (method) <= strlen ("test"))
        names[i] = fl_test_name_skip_package (test);
      else
        names[i] = method;
    }
}

double
fl_lane_labels_draw_names (const FlLaneLabels *self, double room)
{
  guint last = self->timeline->lanes->len + 1;
  g_autofree const char **names = g_new0 (const char *, last + 2);
  g_autoptr (GPtrArray) merged = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) labels = NULL;
  double width = 0;

  names[0] = _ ("Report");
  names[last] = _ ("Project");
  name_tests (self->timeline, names + 1);
  for (guint row = 1; row < last; row++)
    if (fl_timeline_get_lane (self->timeline, row - 1)->n_alike > 0)
      {
        /* Translators: the name of a test, and how many others have the same history. */
        g_ptr_array_add (merged,
                         g_strdup_printf (_ ("%s + %u more"), names[row],
                                          fl_timeline_get_lane (self->timeline, row - 1)->n_alike));
        names[row] = merged->pdata[merged->len - 1];
      }
  labels = fl_labels_shorten (self->canvas, names, (FlTextStyle){ 0 }, room);

  for (guint row = 0; row <= last; row++)
    {
      FlTextStyle style = { .bold = row == 0 || row == last };
      FlRect box = fl_canvas_text (self->canvas, (FlPoint){ 0, get_y (self, row) }, labels[row],
                                   style);

      width = MAX (width, box.width);
      if (!style.bold)
        fl_canvas_add_region (self->canvas, box, FL_NO_REGION,
                              g_strdup (fl_timeline_get_lane (self->timeline, row - 1)->test));
    }

  return width + self->canvas->em;
}

static const char *
name_knowledge (FlKnowledge knowledge)
{
  const char *labels[FL_N_KNOWLEDGES] = { _ ("direct"), _ ("indirect"), "?", _ ("none") };

  return labels[knowledge];
}

static char *
name_pattern (FlPattern pattern)
{
  return pattern != FL_PATTERN_UNKNOWN ? g_strdup_printf ("P%u", pattern) : g_strdup ("?");
}

/* Returns a phrase such as "P4 (strict: P3), direct knowledge". */
static char *
describe_lane (const FlLane *lane)
{
  const char *verdicts[FL_N_KNOWLEDGES] = { _ ("direct knowledge"), _ ("indirect knowledge"), NULL,
                                            _ ("no knowledge") };
  g_autofree char *usual = name_pattern (lane->patterns[FL_RULE_PAPER]);
  g_autofree char *strict = name_pattern (lane->patterns[FL_RULE_STRICT]);
  /* Translators: two patterns such as P1. */
  g_autofree char *both = g_strdup_printf (_ ("%s (strict: %s)"), usual, strict);

  return g_strjoin (", ", g_str_equal (usual, strict) ? usual : both,
                    verdicts[lane->verdict.knowledge], NULL);
}

double
fl_lane_labels_draw_phrases (const FlLaneLabels *self)
{
  FlTextStyle style = { .color = self->canvas->theme.muted, .scale = 0.8, .align = FL_ALIGN_END };
  double width = 0;

  for (guint i = 0; i < self->timeline->lanes->len; i++)
    {
      const FlLane *lane = fl_timeline_get_lane (self->timeline, i);
      g_autofree char *phrase = describe_lane (lane);
      FlRect box = fl_canvas_text (self->canvas, (FlPoint){ self->width, get_y (self, i + 1) },
                                   phrase, style);

      width = MAX (width, box.width);
      fl_canvas_add_region (self->canvas, box, FL_NO_REGION,
                            fl_finding_describe_verdict (self->timeline, lane));
    }

  return width + 0.6 * self->canvas->em;
}

/* Returns the x at which the column begins. */
static double
draw_verdicts (const FlLaneLabels *self, FlTextStyle heading)
{
  double width = fl_canvas_get_size (self->canvas, _ ("Knowledge"), heading).width;
  double x = self->width - width / 2;

  fl_canvas_text (self->canvas, (FlPoint){ x, get_y (self, 0) }, _ ("Knowledge"), heading);
  for (guint i = 0; i < self->timeline->lanes->len; i++)
    {
      const FlLane *lane = fl_timeline_get_lane (self->timeline, i);
      gboolean informed = lane->verdict.knowledge <= FL_KNOWLEDGE_INDIRECT;
      FlTextStyle style = { .color = informed ? self->canvas->theme.informed
                                              : self->canvas->theme.muted,
                            .bold = informed,
                            .align = FL_ALIGN_CENTER,
                            .max_width = width };

      fl_canvas_add_region (self->canvas,
                            fl_canvas_text (self->canvas, (FlPoint){ x, get_y (self, i + 1) },
                                            name_knowledge (lane->verdict.knowledge), style),
                            FL_NO_REGION, fl_finding_describe_verdict (self->timeline, lane));
    }

  return self->width - width;
}

static gboolean
do_rules_differ (const FlTimeline *timeline)
{
  for (guint i = 0; i < timeline->lanes->len; i++)
    if (fl_timeline_get_lane (timeline, i)->patterns[FL_RULE_PAPER]
        != fl_timeline_get_lane (timeline, i)->patterns[FL_RULE_STRICT])
      return TRUE;

  return FALSE;
}

double
fl_lane_labels_draw_findings (const FlLaneLabels *self)
{
  const char *titles[FL_N_RULES] = { _ ("Pattern"), _ ("Strict") };
  FlTextStyle heading = { .color = self->canvas->theme.muted,
                          .scale = 0.875,
                          .align = FL_ALIGN_CENTER };
  double x = draw_verdicts (self, heading) - 0.8 * self->canvas->em;

  for (FlRule rule = do_rules_differ (self->timeline) ? FL_N_RULES : FL_RULE_STRICT; rule-- > 0;)
    {
      double width = fl_canvas_get_size (self->canvas, titles[rule], heading).width;

      x -= width / 2;
      fl_canvas_text (self->canvas, (FlPoint){ x, get_y (self, 0) }, titles[rule], heading);
      for (guint i = 0; i < self->timeline->lanes->len; i++)
        {
          FlPattern pattern = fl_timeline_get_lane (self->timeline, i)->patterns[rule];
          gboolean informed = fl_pattern_is_touched (pattern);
          g_autofree char *label = name_pattern (pattern);
          FlTextStyle style = { .color = informed ? self->canvas->theme.informed
                                                  : self->canvas->theme.muted,
                                .bold = informed,
                                .align = FL_ALIGN_CENTER };

          fl_canvas_add_region (
              self->canvas,
              fl_canvas_text (self->canvas, (FlPoint){ x, get_y (self, i + 1) }, label, style),
              FL_NO_REGION, g_strdup (fl_pattern_describe (pattern)));
        }
      x -= width / 2 + 0.8 * self->canvas->em;
    }

  return self->width - x;
}
