/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "figures/fl-experiment-charts.h"
#include "figures/fl-figures.h"

FlFigure *
fl_coverage_figure_new (GPtrArray *mutation_runs, const FlSbflScoreView *view)
{
  FlSbflScoreUnit unit = MAX (view->unit, FL_SBFL_SCORE_UNIT_CLASS);
  g_autoptr (FlSbflScoreSamples) samples = fl_sbfl_score_samples_new (
      mutation_runs, &(FlSbflScoreView){ .unit = unit });
  FlFigure *chart = fl_box_chart_new (
      &(FlBoxPlan){ FL_AXIS_SHARE, _ ("Coverage"), _ ("mean"), "measure", "suite", "n" });

  fl_box_chart_add_suites (chart, samples, samples->groups->pdata[0], FL_MEASURE_STATEMENTS,
                           fl_measure_names[FL_MEASURE_STATEMENTS], _ ("Statements"));
  fl_box_chart_add_suites (chart, samples, samples->groups->pdata[0], FL_MEASURE_BRANCHES,
                           fl_measure_names[FL_MEASURE_BRANCHES], _ ("Branches"));
  fl_figure_set_title (chart, _ ("How much of the source each suite covers"));
  fl_figure_add_note (chart, "%s",
                      unit == FL_SBFL_SCORE_UNIT_CLASS ? _ ("Each class counts once.")
                                                       : _ ("Each subject counts once."));
  fl_chart_note_whiskers (chart);

  return chart;
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  return fl_coverage_figure_new (dataset->mutation_runs, &dataset->request->view);
}

/* Box plots of each suite's statement and branch coverage, of classes or of subjects. */
const FlExhibitKind fl_coverage_figure = {
  .name = "coverage",
  .title = N_ ("What Each Suite Covers"),
  .source = FL_SOURCE_MUTATION_RUNS,
  .options = FL_EXHIBIT_PROJECT | FL_EXHIBIT_SUBJECT | FL_EXHIBIT_UNIT,
  .make_figure = make,
};
