/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-timeline.h"
#include "charts/fl-bar-chart.h"
#include "exhibits/fl-dataset.h"

static const FlBarKey rules[FL_N_RULES] = {
  [FL_RULE_PAPER] = { "paper", N_ ("Chen et al.’s rule") },
  [FL_RULE_STRICT] = { "strict", N_ ("The strict rule") },
};

static const FlBarKey patterns[FL_N_PATTERNS] = {
  { "1", N_ ("P1: written in the window"), N_ ("P1"), FL_SERIES_VERMILION },
  { "2", N_ ("P2: written and changed in it"), N_ ("P2"), FL_SERIES_PURPLE },
  { "3", N_ ("P3: only changed in it"), N_ ("P3"), FL_SERIES_ORANGE },
  { "4", N_ ("P4: neither"), N_ ("P4"), FL_SERIES_BLUE },
  { "unknown", N_ ("not known"), NULL, FL_SERIES_BLANK },
};

static const FlBarPlan plan = {
  .panels = rules,
  .n_panels = G_N_ELEMENTS (rules),
  .series = patterns,
  .n_series = G_N_ELEMENTS (patterns),
  .shares = TRUE,
  .panel_column = "rule",
  .row_column = "project",
  .series_column = "pattern",
  .count_column = "tests",
  .total_heading = N_ ("tests"),
};

static guint
get_series (FlPattern pattern)
{
  return pattern != FL_PATTERN_UNKNOWN ? pattern - FL_PATTERN_CREATED : G_N_ELEMENTS (patterns) - 1;
}

static char *
name_choice (FlBarPlace place, const char *project)
{
  gboolean strict = place.panel == FL_RULE_STRICT;

  if (place.series == get_series (FL_PATTERN_UNKNOWN))
    return g_strdup_printf (strict ? _ ("%s: pattern not known, strict rule")
                                   : _ ("%s: pattern not known, Chen et al.’s rule"),
                            project);

  return g_strdup_printf (strict ? _ ("%s: pattern %u, strict rule")
                                 : _ ("%s: pattern %u, Chen et al.’s rule"),
                          project, FL_PATTERN_CREATED + place.series);
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  GPtrArray *timelines = dataset->timelines;
  FlFigure *chart = fl_bar_chart_new (&plan);
  guint total_row, n_bugs = 0, n_published = 0;
  g_autofree guint *rows = fl_bar_chart_add_projects (chart, timelines, &total_row);
  gboolean known = FALSE;

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      n_bugs += timeline->lanes->len > 0;
      for (guint j = 0; j < timeline->lanes->len; j++)
        n_published += fl_timeline_get_lane (timeline, j)->source == FL_EVENTS_PUBLISHED;
      for (guint j = 0; j < timeline->lanes->len; j++)
        for (FlRule rule = 0; rule < FL_N_RULES; rule++)
          {
            FlPattern pattern = fl_timeline_get_lane (timeline, j)->patterns[rule];

            known |= pattern != FL_PATTERN_UNKNOWN;
            fl_bar_chart_count (chart, (FlBarPlace){ rule, rows[i], get_series (pattern) },
                                timeline->bug);
            fl_bar_chart_count (chart, (FlBarPlace){ rule, total_row, get_series (pattern) },
                                timeline->bug);
          }
    }

  fl_figure_set_title (chart, _ ("Patterns of the triggering tests"));
  fl_figure_add_note (chart,
                      ngettext ("Numbers count the tests of %u bug.",
                                "Numbers count the tests of %u bugs.", n_bugs),
                      n_bugs);
  fl_figure_add_note (chart, _ ("Chen et al.’s window runs from the report to its resolution. The "
                                "strict one has all from the report on, and the fix commit."));
  if (n_published > 0)
    fl_figure_add_note (chart,
                        ngettext ("The events of %u test are as published, and not mined.",
                                  "The events of %u tests are as published, and not mined.",
                                  n_published),
                        n_published);

  if (known)
    fl_bar_chart_finish (chart, name_choice, fl_bar_chart_describe_tests);
  else
    fl_figure_set_obstacle (chart, _ ("No triggering test has a pattern yet, which takes the date "
                                      "of its bug’s report and a mined history."));

  return chart;
}

/* The share of triggering tests with each pattern, by project and under both rules. */
const FlExhibitKind fl_patterns_figure = {
  .name = "patterns",
  .title = N_ ("When the Triggering Tests Were Written"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_figure = make,
};
