/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-timeline.h"
#include "charts/fl-bar-chart.h"
#include "exhibits/fl-dataset.h"
#include "history/fl-pattern.h"

typedef enum
{
  SOURCE_LABELLED,
  SOURCE_SUGGESTED,
  N_SOURCES,
} Source;

static const FlBarKey sources[N_SOURCES] = {
  [SOURCE_LABELLED] = { "labelled", N_ ("labelled by a rater"), NULL, FL_SERIES_BLUE },
  [SOURCE_SUGGESTED] = { "suggested", N_ ("suggested from the diff"), NULL, FL_SERIES_SKY },
};

static const FlBarPlan plan = {
  .n_panels = 1,
  .series = sources,
  .n_series = N_SOURCES,
  .row_column = "category",
  .series_column = "source",
  .count_column = "tests",
  .total_heading = N_ ("tests"),
};

static char *
name_choice (FlBarPlace place, const char *category)
{
  return g_strdup_printf (
      place.series == SOURCE_LABELLED ? _ ("%s: labelled") : _ ("%s: suggested"), category);
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  GPtrArray *timelines = dataset->timelines;
  FlRule rule = dataset->rule;
  FlFigure *chart = fl_bar_chart_new (&plan);
  gboolean has_unknown = FALSE;
  guint n_tests = 0;
  guint n_unmined = 0;

  for (FlCategory category = 0; category < FL_N_CATEGORIES; category++)
    fl_bar_chart_add_row (chart, fl_category_names[category],
                          category == FL_CATEGORY_LOGIC ? _ ("Improving Test Logic")
                                                        : fl_category_get_title (category));

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      for (guint j = 0; j < timeline->lanes->len; j++)
        {
          const FlLane *lane = fl_timeline_get_lane (timeline, j);
          Source source = lane->labels->len > 0 ? SOURCE_LABELLED : SOURCE_SUGGESTED;

          if (source == SOURCE_SUGGESTED && !fl_pattern_is_touched (lane->patterns[rule]))
            continue;

          if (source == SOURCE_SUGGESTED && lane->category == FL_CATEGORY_NONE)
            {
              n_unmined++;
              continue;
            }

          if (lane->category == FL_CATEGORY_NONE && !has_unknown)
            fl_bar_chart_add_row (chart, "unknown", _ ("Disputed"));
          has_unknown |= lane->category == FL_CATEGORY_NONE;
          fl_bar_chart_count (chart, (FlBarPlace){ 0, lane->category, source }, timeline->bug);
          n_tests++;
        }
    }

  fl_bar_chart_finish (chart, name_choice, fl_bar_chart_describe_tests);
  fl_figure_set_title (chart, _ ("Kinds of change to the triggering tests"));
  fl_figure_add_note (
      chart,
      rule == FL_RULE_STRICT
          ? ngettext ("%u test has a label, or pattern 1, 2 or 3 under the strict rule.",
                      "%u tests have a label, or pattern 1, 2 or 3 under the strict rule.", n_tests)
          : ngettext ("%u test has a label, or pattern 1, 2 or 3 under Chen et al.’s rule.",
                      "%u tests have a label, or pattern 1, 2 or 3 under Chen et al.’s rule.",
                      n_tests),
      n_tests);
  if (n_unmined > 0)
    fl_figure_add_note (chart,
                        ngettext ("%u more is left out, since it was not mined.",
                                  "%u more are left out, since they were not mined.", n_unmined),
                        n_unmined);
  if (n_tests == 0)
    fl_figure_set_obstacle (chart,
                            _ ("No test has a label, or a mined change in its bug’s window."));

  return chart;
}

/* The paper's Table 4 as bars, over the tests that have a label or were written or changed in the
 * window. */
const FlExhibitKind fl_categories_figure = {
  .name = "categories",
  .title = N_ ("How the Tests Changed"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS | FL_EXHIBIT_RULE,
  .make_figure = make,
};
