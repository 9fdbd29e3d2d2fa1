/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "figures/fl-experiment-charts.h"

#include <glib/gi18n.h>

void
fl_box_chart_add_suites (FlFigure *chart,
                         const FlSbflScoreSamples *samples,
                         const FlSbflScoreGroup *group,
                         FlMeasure measure,
                         const char *name,
                         const char *title)
{
  for (guint suite = 0; suite < samples->suites->len; suite++)
    {
      g_autoptr (GArray) values = fl_sbfl_score_samples_list (samples, group, suite, measure);

      fl_box_chart_add (chart, &(FlBoxRow){ name, title, samples->suites->pdata[suite],
                                            samples->suites->pdata[suite], suite % FL_N_SERIES,
                                            (double *) values->data, values->len });
    }
}

void
fl_chart_note_whiskers (FlFigure *chart)
{
  fl_figure_add_note (
      chart, _ ("Whiskers reach the last value within 1.5 interquartile ranges; dots lie beyond."));
}

FlFigure *
fl_chart_finish_soft (FlFigure *chart, const FlSoftResults *results, const char *title)
{
  guint n_bugs = 0;
  guint n_ranked = 0;

  for (guint i = 0; i < results->results->len; i += results->techniques->len, n_bugs++)
    n_ranked += fl_soft_results_get (results, i)->shift != FL_SHIFT_NONE;

  fl_figure_set_title (chart, "%s", title);
  fl_figure_add_note (chart, _ ("Bugs compared: %u of %u."), n_ranked, n_bugs);
  fl_figure_add_note (chart, "%s", results->rules);
  if (n_ranked == 0)
    fl_figure_set_obstacle (chart, _ ("No bug has a rank to compare."));

  return chart;
}
