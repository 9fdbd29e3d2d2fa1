/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-score-charts.h"

#include "figures/fl-figures.h"
#include "fl-table-view.h"
#include "fl-template.h"
#include "mutation/fl-sbfl-score-tables.h"
#include "pages/fl-chart-card.h"

struct _FlScoreCharts
{
  GtkBox parent_instance;

  GPtrArray *mutation_runs;
  guint chosen;

  GtkDropDown *by;
  GtkDropDown *unit;
  GtkCheckButton *killed;
  GtkCheckButton *all;
  FlChartCard *scores;
  FlTableView *table;
  FlTableView *tests;
  FlChartCard *coverage;
};

G_DEFINE_FINAL_TYPE (FlScoreCharts, fl_score_charts, GTK_TYPE_BOX)

static void
add_options (FlChartCard *card, GPtrArray *mutation_runs, const FlSbflScoreView *view)
{
  for (guint i = 0; i < mutation_runs->len; i++)
    fl_chart_card_add_option (card, "subject", ((FlMutationRun *) mutation_runs->pdata[i])->name);
  if (view->by != 0)
    fl_chart_card_add_option (card, "by", fl_sbfl_score_grouping_names[view->by]);
  if (view->unit != 0)
    fl_chart_card_add_option (card, "unit", fl_sbfl_score_unit_names[view->unit]);
  if (view->killed_only)
    fl_chart_card_add_option (card, "killed", NULL);
}

static void
show_mutation_runs (FlScoreCharts *self, GPtrArray *mutation_runs)
{
  FlSbflScoreView view = { gtk_drop_down_get_selected (self->by),
                           gtk_drop_down_get_selected (self->unit),
                           gtk_check_button_get_active (self->killed) };
  g_autoptr (FlFigure) scores = fl_scores_figure_new (mutation_runs, &view);
  g_autoptr (FlFigure) coverage = fl_coverage_figure_new (mutation_runs, &view);
  FlTable *tests = fl_tabulate_suite_tests (mutation_runs, &view);

  fl_chart_card_set_figure (self->scores, scores);
  fl_chart_card_set_figure (self->coverage, coverage);
  add_options (self->scores, mutation_runs, &view);
  add_options (self->coverage, mutation_runs, &(FlSbflScoreView){ .unit = view.unit });
  fl_table_view_take (self->table, fl_tabulate_scores (mutation_runs, &view));
  gtk_widget_set_visible (GTK_WIDGET (self->tests), fl_table_get_n_rows (tests) > 0);
  fl_table_view_take (self->tests, tests);
}

static void
update (FlScoreCharts *self)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();

  if (self->mutation_runs == NULL)
    return;

  g_ptr_array_add (alone, self->mutation_runs->pdata[self->chosen]);
  show_mutation_runs (self, gtk_check_button_get_active (self->all) ? self->mutation_runs : alone);
}

static void
fl_score_charts_dispose (GObject *object)
{
  g_clear_pointer (&FL_SCORE_CHARTS (object)->mutation_runs, g_ptr_array_unref);

  G_OBJECT_CLASS (fl_score_charts_parent_class)->dispose (object);
}

static void
fl_score_charts_class_init (FlScoreChartsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_score_charts_dispose;

  fl_widget_class_set_template (widget_class, "fl-score-charts");
  gtk_widget_class_bind_template_child (widget_class, FlScoreCharts, by);
  gtk_widget_class_bind_template_child (widget_class, FlScoreCharts, unit);
  gtk_widget_class_bind_template_child (widget_class, FlScoreCharts, killed);
  gtk_widget_class_bind_template_child (widget_class, FlScoreCharts, all);
  gtk_widget_class_bind_template_child (widget_class, FlScoreCharts, scores);
  gtk_widget_class_bind_template_child (widget_class, FlScoreCharts, table);
  gtk_widget_class_bind_template_child (widget_class, FlScoreCharts, tests);
  gtk_widget_class_bind_template_child (widget_class, FlScoreCharts, coverage);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
fl_score_charts_init (FlScoreCharts *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_score_charts_show (FlScoreCharts *self, GPtrArray *mutation_runs, guint chosen)
{
  g_autoptr (GPtrArray) earlier = self->mutation_runs;

  self->mutation_runs = g_ptr_array_ref (mutation_runs);
  self->chosen = chosen;
  gtk_widget_set_visible (GTK_WIDGET (self->all), mutation_runs->len > 1);
  if (earlier != mutation_runs || !gtk_check_button_get_active (self->all))
    update (self);
}

gboolean
fl_score_charts_export (FlScoreCharts *self)
{
  return fl_chart_card_export (self->scores);
}
