/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "figures/fl-experiment-charts.h"
#include "figures/fl-figures.h"
#include "mutation/fl-sbfl-score-tables.h"

FlFigure *
fl_scores_figure_new (GPtrArray *mutation_runs, const FlSbflScoreView *view)
{
  static const char *const titles[] = { N_ ("How well each suite lets a fault be found"),
                                        N_ ("Scores by mutation operator"),
                                        N_ ("Scores by nesting depth"), N_ ("Scores by class"),
                                        N_ ("Scores by subject") };
  g_autoptr (FlSbflScoreSamples) samples = fl_sbfl_score_samples_new (mutation_runs, view);
  FlFigure *chart = fl_box_chart_new (&(FlBoxPlan){
      FL_AXIS_SHARE, view->unit == FL_SBFL_SCORE_UNIT_MUTANT ? _ ("rScore") : _ ("SBFL score"),
      _ ("mean"), "group", "suite", "n" });
  char *difference = view->by == FL_SBFL_SCORE_BY_NOTHING
                         ? fl_mutation_runs_describe_difference (mutation_runs, view)
                         : NULL;
  guint n_mutants = 0;

  for (guint i = 0; i < samples->groups->len; i++)
    {
      const FlSbflScoreGroup *group = samples->groups->pdata[i];

      fl_box_chart_add_suites (chart, samples, group, FL_MEASURE_SCORE, group->name, group->title);
      for (guint suite = 0; suite < samples->suites->len; suite++)
        n_mutants += group->totals[suite].n_mutants;
    }

  fl_figure_set_title (chart, "%s", _ (titles[view->by]));
  fl_figure_take_note (chart, fl_sbfl_score_view_describe (view));
  fl_chart_note_whiskers (chart);
  fl_figure_take_note (chart, difference);
  if (n_mutants == 0)
    fl_figure_set_obstacle (chart, _ ("There is no mutant to count."));

  return chart;
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  return fl_scores_figure_new (dataset->mutation_runs, &dataset->request->view);
}

/* A report has the figure and two tables for all mutants, by operator, and by depth. */
static void
list_report_parts (const FlDataset *dataset, GArray *parts)
{
  static const struct
  {
    const char *name;
    const char *title;
    const char *tests_name;
    const char *tests_title;
  } groupings[] = {
    { "scores", N_ ("SBFL Scores"), "suite-tests", N_ ("Tests Between the Suites") },
    { "scores-by-operator", N_ ("SBFL Scores by Operator"), "suite-tests-by-operator",
      N_ ("Tests Between the Suites, by Operator") },
    { "scores-by-depth", N_ ("SBFL Scores by Nesting Depth"), "suite-tests-by-depth",
      N_ ("Tests Between the Suites, by Nesting Depth") },
  };
  GPtrArray *runs = dataset->mutation_runs;

  for (FlSbflScoreGrouping by = 0; by < G_N_ELEMENTS (groupings); by++)
    {
      FlCaption caption = { groupings[by].name, _ (groupings[by].title) };
      FlCaption tests = { groupings[by].tests_name, _ (groupings[by].tests_title) };
      FlSbflScoreView view = { by };

      fl_report_parts_add (parts, "figures",
                           (FlExhibit){ caption, fl_scores_figure_new (runs, &view) });
      fl_report_parts_add (parts, "tables",
                           (FlExhibit){ caption, NULL, fl_tabulate_scores (runs, &view) });
      fl_report_parts_add (parts, "tables",
                           (FlExhibit){ tests, NULL, fl_tabulate_suite_tests (runs, &view) });
    }
}

/* Box plots of rScores or SBFL scores, with a panel for each group and a box for each suite. */
const FlExhibitKind fl_scores_figure = {
  .name = "scores",
  .title = N_ ("How Well Each Suite Lets a Fault Be Found"),
  .source = FL_SOURCE_MUTATION_RUNS,
  .options = FL_EXHIBIT_PROJECT | FL_EXHIBIT_SUBJECT | FL_EXHIBIT_BY | FL_EXHIBIT_UNIT
             | FL_EXHIBIT_KILLED,
  .make_figure = make,
  .list_report_parts = list_report_parts,
};
