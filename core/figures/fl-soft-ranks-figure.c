/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "figures/fl-experiment-charts.h"
#include "figures/fl-figures.h"

static void
add_boxes (FlFigure *chart, const FlSoftResults *results, guint index)
{
  FlTechnique *technique = results->techniques->pdata[index];
  guint count = results->results->len / results->techniques->len;
  g_autofree const char **bugs = g_new0 (const char *, count + 1);
  g_autofree double *ranks = g_new0 (double, count + 1);

  for (gboolean is_soft = FALSE; is_soft <= TRUE; is_soft++)
    {
      guint n_ranked = 0;

      for (guint i = index; i < results->results->len; i += results->techniques->len)
        if (fl_soft_results_get (results, i)->shift != FL_SHIFT_NONE)
          {
            bugs[n_ranked] = fl_soft_results_get (results, i)->bug->name;
            ranks[n_ranked++] = fl_soft_results_get (results, i)->ranks[is_soft];
          }

      fl_box_chart_add (chart, &(FlBoxRow){ fl_technique_get_name (technique),
                                            fl_technique_get_title (technique),
                                            fl_treatment_get_name (results->treatment, is_soft),
                                            fl_treatment_get_title (results->treatment, is_soft),
                                            is_soft ? FL_SERIES_VERMILION : FL_SERIES_BLUE, ranks,
                                            n_ranked, bugs });
    }
}

FlFigure *
fl_soft_ranks_figure_new (const FlSoftResults *results)
{
  FlFigure *chart = fl_box_chart_new_for_ranks ("assertions");

  for (guint i = 0; i < results->techniques->len; i++)
    add_boxes (chart, results, i);

  return fl_chart_finish_soft (chart, results,
                               _ ("First ranks, when failing tests stop and when they go on"));
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  return fl_soft_ranks_figure_new (dataset->soft_results);
}

/* For each formula, box plots of the ranks with hard and with soft assertions. */
const FlExhibitKind fl_soft_ranks_figure = {
  .name = "soft-ranks",
  .title = N_ ("Ranks with Hard and Soft Assertions"),
  .source = FL_SOURCE_SOFT_RESULTS,
  .options = FL_EXHIBIT_PROJECT | FL_EXHIBIT_LINE_RANKS | FL_EXHIBIT_REVERSE,
  .make_figure = make,
};
