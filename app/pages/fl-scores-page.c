/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"

#include <glib/gi18n.h>

#include "analysis/fl-mutation-store.h"
#include "dialogs/fl-export-form.h"
#include "fl-style.h"
#include "fl-table-view.h"
#include "mutation/fl-sbfl-score-tables.h"
#include "pages/fl-score-charts.h"
#include "pages/fl-score-source.h"
#include "study/fl-experiment.h"

struct _FlScoresPage
{
  FlPage parent_instance;

  GPtrArray *mutation_runs;
  GStrv stamps; /* those of the loaded study when it was last shown, or NULL */

  FlNotice *notice;
  GtkDropDown *chooser;
  GtkLabel *problem;
  GtkStack *parts;
  FlScoreSource *source;
  FlScoreCharts *charts;
  FlTableView *mutants;
};

G_DEFINE_FINAL_TYPE (FlScoresPage, fl_scores_page, FL_TYPE_PAGE)

static gboolean
is_shown (FlScoresPage *self, gpointer part)
{
  return gtk_stack_get_visible_child (self->parts) == part;
}

static void
show_part (FlScoresPage *self)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();
  guint chosen;

  if (self->mutation_runs == NULL || self->mutation_runs->len == 0)
    return;

  chosen = gtk_drop_down_get_selected (self->chooser);
  g_ptr_array_add (alone, self->mutation_runs->pdata[chosen]);
  if (is_shown (self, self->source))
    fl_score_source_show (self->source, fl_page_get_inputs (FL_PAGE (self))->loaded,
                          alone->pdata[0]);
  else if (is_shown (self, self->charts))
    fl_score_charts_show (self->charts, self->mutation_runs, chosen);
  else
    fl_table_view_take (self->mutants, fl_tabulate_mutants (alone, &(FlSbflScoreView){ 0 }));
}

static gpointer
load (const FlPageInputs *inputs, gconstpointer argument, GCancellable *cancellable, GError **error)
{
  return fl_mutation_runs_load (inputs->loaded->study, NULL, error);
}

/* A subject that has just been scored is shown in place of the chosen one. */
static void
show_runs (FlPage *page, gpointer mutation_runs, const GError *error)
{
  FlScoresPage *self = FL_SCORES_PAGE (page);
  g_autofree char *fresh = fl_stamps_take_fresh (&self->stamps,
                                                 fl_page_get_inputs (page)->loaded->scores);
  const char *wanted = fresh != NULL ? fresh : fl_drop_down_get_string (self->chooser);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint chosen = 0;

  g_clear_pointer (&self->mutation_runs, g_ptr_array_unref);
  self->mutation_runs = mutation_runs;
  if (self->mutation_runs->len == 0)
    {
      fl_notice_show (self->notice, _ ("No Suite Is Scored"),
                      error != NULL ? error->message
                                    : _ ("Faultline can put small faults into Java source, and "
                                         "show where its tests would make them hard to find."),
                      _ ("_Score…"), "win.score::");
      return;
    }

  for (guint i = 0; i < self->mutation_runs->len; i++)
    {
      g_ptr_array_add (names, ((FlMutationRun *) self->mutation_runs->pdata[i])->name);
      chosen = g_strcmp0 (names->pdata[i], wanted) == 0 ? i : chosen;
    }
  fl_drop_down_fill (self->chooser, names, chosen, self);

  fl_label_show_text (self->problem, error != NULL ? error->message : NULL);
  fl_notice_hide (self->notice);
  show_part (self);
}

static void
fl_scores_page_refresh (FlPage *page, const FlPageInputs *inputs)
{
  static const FlComputation computation = { load, show_runs, (GDestroyNotify) g_ptr_array_unref };

  fl_page_compute (page, &computation, NULL);
}

static gboolean
fl_scores_page_export (FlPage *page)
{
  FlScoresPage *self = FL_SCORES_PAGE (page);

  if (self->mutation_runs == NULL || self->mutation_runs->len == 0)
    return FALSE;
  if (is_shown (self, self->mutants))
    return fl_export_form_open (
        GTK_WIDGET (self),
        (FlExhibit){ { "mutants", _ ("Mutants") }, NULL, fl_table_view_get_table (self->mutants) },
        NULL);

  return is_shown (self, self->source) ? fl_score_source_export (self->source)
                                       : fl_score_charts_export (self->charts);
}

static void
fl_scores_page_dispose (GObject *object)
{
  FlScoresPage *self = FL_SCORES_PAGE (object);

  g_clear_pointer (&self->mutation_runs, g_ptr_array_unref);
  g_clear_pointer (&self->stamps, g_strfreev);

  G_OBJECT_CLASS (fl_scores_page_parent_class)->dispose (object);
}

static void
fl_scores_page_class_init (FlScoresPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_scores_page_dispose;
  FL_PAGE_CLASS (klass)->refresh = fl_scores_page_refresh;
  FL_PAGE_CLASS (klass)->export = fl_scores_page_export;
  g_type_ensure (FL_TYPE_SCORE_CHARTS);
  g_type_ensure (FL_TYPE_SCORE_SOURCE);

  fl_widget_class_set_template (widget_class, "fl-scores-page");
  gtk_widget_class_bind_template_child (widget_class, FlScoresPage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlScoresPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, FlScoresPage, problem);
  gtk_widget_class_bind_template_child (widget_class, FlScoresPage, parts);
  gtk_widget_class_bind_template_child (widget_class, FlScoresPage, source);
  gtk_widget_class_bind_template_child (widget_class, FlScoresPage, charts);
  gtk_widget_class_bind_template_child (widget_class, FlScoresPage, mutants);
  gtk_widget_class_bind_template_callback (widget_class, show_part);
}

static void
fl_scores_page_init (FlScoresPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
