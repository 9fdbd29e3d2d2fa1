/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "charts/fl-bar-chart.h"
#include "figures/fl-experiment-charts.h"
#include "figures/fl-figures.h"

static const FlBarKey shifts[FL_N_SHIFTS] = {
  { "worse", N_ ("ranks worse"), N_ ("worse"), FL_SERIES_VERMILION },
  { "same", N_ ("ranks the same"), N_ ("same"), FL_SERIES_BLANK },
  { "better", N_ ("ranks better"), N_ ("better"), FL_SERIES_BLUE },
};

static const FlBarPlan plan = {
  .n_panels = 1,
  .series = shifts,
  .n_series = G_N_ELEMENTS (shifts),
  .shares = TRUE,
  .row_column = "formula",
  .series_column = "change",
  .count_column = "bugs",
  .total_heading = N_ ("bugs"),
};

static char *
name_choice (FlBarPlace place, const char *technique)
{
  const char *titles[] = { _ ("%s: worse when tests go on"), _ ("%s: the same when tests go on"),
                           _ ("%s: better when tests go on") };

  return g_strdup_printf (titles[place.series], technique);
}

FlFigure *
fl_soft_changes_figure_new (const FlSoftResults *results)
{
  FlFigure *chart = fl_bar_chart_new (&plan);

  for (guint i = 0; i < results->techniques->len; i++)
    fl_bar_chart_add_row (chart, fl_technique_get_name (results->techniques->pdata[i]),
                          fl_technique_get_title (results->techniques->pdata[i]));

  for (guint row = 0; row < results->techniques->len; row++)
    for (guint i = row; i < results->results->len; i += results->techniques->len)
      {
        const FlSoftResult *result = fl_soft_results_get (results, i);

        if (result->shift != FL_SHIFT_NONE)
          fl_bar_chart_count (chart, (FlBarPlace){ 0, row, result->shift }, result->bug->name);
      }
  fl_bar_chart_finish (chart, name_choice, fl_bar_chart_describe_bugs);

  return fl_chart_finish_soft (chart, results,
                               _ ("What becomes of the fault’s rank when failing tests go on"));
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  return fl_soft_changes_figure_new (dataset->soft_results);
}

extern const FlExhibitKind fl_soft_changes_figure, fl_soft_ranks_figure;

/* In a report, the experiment's two tables follow this figure. */
static void
list_report_parts (const FlDataset *dataset, GArray *parts)
{
  const FlSoftResults *results = dataset->soft_results;
  FlCaption changes = { fl_soft_changes_figure.name, _ (fl_soft_changes_figure.title) };
  FlCaption ranks = { fl_soft_ranks_figure.name, _ (fl_soft_ranks_figure.title) };

  fl_report_parts_add (parts, "figures", (FlExhibit){ changes, make (dataset, NULL) });
  fl_report_parts_add (parts, "tables", (FlExhibit){ changes, NULL, fl_tabulate_shifts (results) });
  fl_report_parts_add (parts, "tables",
                       (FlExhibit){ ranks, NULL, fl_tabulate_soft_results (results) });
}

/* For each formula, the shares of the bugs that rank worse, the same and better with soft
 * assertions. */
const FlExhibitKind fl_soft_changes_figure = {
  .name = "soft-changes",
  .title = N_ ("What Soft Assertions Do to Ranks"),
  .source = FL_SOURCE_SOFT_RESULTS,
  .options = FL_EXHIBIT_PROJECT | FL_EXHIBIT_LINE_RANKS | FL_EXHIBIT_REVERSE,
  .make_figure = make,
  .list_report_parts = list_report_parts,
};
