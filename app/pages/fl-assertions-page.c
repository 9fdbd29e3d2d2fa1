/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"

#include <glib/gi18n.h>

#include "figures/fl-figures.h"
#include "fl-style.h"
#include "fl-table-view.h"
#include "pages/fl-chart-card.h"

struct _FlAssertionsPage
{
  FlPage parent_instance;

  gboolean has_results;

  GtkDropDown *treatment;
  GtkDropDown *version;
  FlNotice *notice;
  GtkLabel *problem;
  GtkLabel *summary;
  FlChartCard *changes;
  FlChartCard *ranks;
  FlTableView *table;
};

G_DEFINE_FINAL_TYPE (FlAssertionsPage, fl_assertions_page, FL_TYPE_PAGE)

static FlTreatment
get_treatment (FlAssertionsPage *self)
{
  return FL_TREATMENT_SOFTEN + gtk_drop_down_get_selected (self->treatment);
}

static gpointer
load (const FlPageInputs *inputs,
      gconstpointer treatment,
      GCancellable *cancellable,
      GError **error)
{
  const FlChoices *choices = inputs->choices;
  FlSofteningPlace place = { inputs->loaded->study, NULL, choices->pair[0],
                             GPOINTER_TO_UINT (treatment) };
  g_autoptr (GPtrArray) techniques = g_ptr_array_new_with_free_func (
      (GDestroyNotify) fl_technique_unref);

  g_ptr_array_add (techniques, fl_technique_ref (choices->technique));

  return fl_soft_results_new (&place, inputs->loaded->bugs,
                              &(FlCriteria){ techniques, choices->ties, choices->counting }, NULL,
                              cancellable, error);
}

static void
show_results (FlPage *page, gpointer data, const GError *error)
{
  FlAssertionsPage *self = FL_ASSERTIONS_PAGE (page);
  g_autoptr (FlSoftResults) results = data;
  g_autoptr (FlFigure) changes = fl_soft_changes_figure_new (results);
  g_autoptr (FlFigure) ranks = fl_soft_ranks_figure_new (results);
  FlTable *table = fl_tabulate_soft_results (results);

  fl_table_take_lead (table, NULL);
  fl_table_view_take (self->table, table);
  fl_label_show_text (self->problem, error != NULL ? error->message : NULL);
  fl_label_take_text (self->summary, fl_soft_results_describe (results));
  fl_chart_card_set_figure (self->changes, changes);
  fl_chart_card_set_figure (self->ranks, ranks);
  if (get_treatment (self) == FL_TREATMENT_CUT)
    {
      fl_chart_card_add_option (self->changes, "reverse", NULL);
      fl_chart_card_add_option (self->ranks, "reverse", NULL);
    }

  self->has_results = results->results->len > 0;
  if (self->has_results)
    fl_notice_hide (self->notice);
  else
    fl_notice_show (
        self->notice, _ ("No Bug Is Softened"),
        error != NULL
            ? error->message
            : _ ("A test that goes on past a failed assertion executes lines that have nothing to "
                 "do with the fault. Faultline can measure what that does to its rank."),
        NULL, NULL);
}

static void
fl_assertions_page_refresh (FlPage *page, const FlPageInputs *inputs)
{
  static const FlComputation computation = { load, show_results,
                                             (GDestroyNotify) fl_soft_results_free };

  fl_page_compute (page, &computation,
                   GUINT_TO_POINTER (get_treatment (FL_ASSERTIONS_PAGE (page))));
}

/* The results are those of the first of the two versions that the other views compare. */
static void
bind_version (FlAssertionsPage *self)
{
  fl_drop_down_bind (self->version,
                     fl_session_get_view_options (fl_page_get_session (FL_PAGE (self))), "first");
}

static void
on_bug_shown (FlAssertionsPage *self)
{
  g_object_set (fl_session_get_view_options (fl_page_get_session (FL_PAGE (self))), "treatment",
                get_treatment (self), NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.view", "s", "compare");
}

static gboolean
fl_assertions_page_export (FlPage *page)
{
  return FL_ASSERTIONS_PAGE (page)->has_results
         && fl_chart_card_export (FL_ASSERTIONS_PAGE (page)->changes);
}

static void
fl_assertions_page_class_init (FlAssertionsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_PAGE_CLASS (klass)->refresh = fl_assertions_page_refresh;
  FL_PAGE_CLASS (klass)->export = fl_assertions_page_export;

  fl_widget_class_set_template (widget_class, "fl-assertions-page");
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsPage, treatment);
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsPage, version);
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsPage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsPage, problem);
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsPage, changes);
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsPage, ranks);
  gtk_widget_class_bind_template_child (widget_class, FlAssertionsPage, table);
  gtk_widget_class_bind_template_callback (widget_class, fl_page_refresh);
  gtk_widget_class_bind_template_callback (widget_class, bind_version);
  gtk_widget_class_bind_template_callback (widget_class, on_bug_shown);
}

static void
fl_assertions_page_init (FlAssertionsPage *self)
{
  g_autoptr (GPtrArray) treatments = g_ptr_array_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  g_ptr_array_add (treatments, _ ("Hard Assertions Made Soft"));
  g_ptr_array_add (treatments, _ ("Soft Assertions Cut Short"));
  fl_drop_down_fill (self->treatment, treatments, 0, self);
}
