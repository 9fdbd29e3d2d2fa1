/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-timeline.h"
#include "charts/fl-bar-chart.h"
#include "exhibits/fl-dataset.h"

static const FlBarKey verdicts[FL_N_KNOWLEDGES] = {
  { "direct", N_ ("direct: a test was written or changed"), N_ ("direct"), FL_SERIES_VERMILION },
  { "indirect", N_ ("indirect: only its support changed"), N_ ("indirect"), FL_SERIES_ORANGE },
  { "none", N_ ("none: neither changed"), N_ ("none"), FL_SERIES_BLUE },
  { "undetermined", N_ ("undetermined"), N_ ("undetermined"), FL_SERIES_BLANK },
};

static const guint series_of[FL_N_KNOWLEDGES] = {
  [FL_KNOWLEDGE_DIRECT] = 0,
  [FL_KNOWLEDGE_INDIRECT] = 1,
  [FL_KNOWLEDGE_NONE] = 2,
  [FL_KNOWLEDGE_UNDETERMINED] = 3,
};

static const FlBarPlan plan = {
  .n_panels = 1,
  .series = verdicts,
  .n_series = G_N_ELEMENTS (verdicts),
  .shares = TRUE,
  .row_column = "project",
  .series_column = "knowledge",
  .count_column = "bugs",
  .total_heading = N_ ("bugs"),
};

static char *
name_choice (FlBarPlace place, const char *project)
{
  const char *titles[] = { _ ("%s: direct knowledge"), _ ("%s: indirect knowledge"),
                           _ ("%s: no knowledge"), _ ("%s: knowledge undetermined") };

  return g_strdup_printf (titles[place.series], project);
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  GPtrArray *timelines = dataset->timelines;
  FlFigure *chart = fl_bar_chart_new (&plan);
  guint total_row;
  g_autofree guint *rows = fl_bar_chart_add_projects (chart, timelines, &total_row);

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];
      guint series = series_of[timeline->knowledge];

      fl_bar_chart_count (chart, (FlBarPlace){ 0, rows[i], series }, timeline->bug);
      fl_bar_chart_count (chart, (FlBarPlace){ 0, total_row, series }, timeline->bug);
    }

  fl_bar_chart_finish (chart, name_choice, fl_bar_chart_describe_bugs);
  fl_figure_set_title (chart, _ ("What the tests knew of their bugs"));
  fl_figure_add_note (chart,
                      _ ("Under the strict rule. A bug counts once, by the test that knew most."));
  if (timelines->len == 0)
    fl_figure_set_obstacle (chart, _ ("There are no bugs to judge."));

  return chart;
}

/* The share of bugs with each kind of knowledge, by project. */
const FlExhibitKind fl_knowledge_figure = {
  .name = "knowledge",
  .title = N_ ("What the Tests Knew of the Bug"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_figure = make,
};
