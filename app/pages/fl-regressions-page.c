/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"
#include "base/fl-text.h"
#include "figures/fl-figures.h"
#include "fl-diff-view.h"
#include "fl-style.h"
#include "pages/fl-chart-card.h"
#include "results/fl-isolations.h"
#include "study/fl-experiment.h"

#define MOST_DIFFS 100

typedef struct
{
  GPtrArray *isolations;
  guint index;              /* of the isolation to show */
  FlAssessment *assessment; /* of that isolation's bug, or NULL */
} Regressions;

struct _FlRegressionsPage
{
  FlPage parent_instance;

  Regressions *regressions; /* NULL while there are none */
  char *shown_name;
  GStrv stamps; /* those of the loaded study at the last refresh, or NULL */

  FlNotice *notice;
  GtkDropDown *chooser;
  GtkWidget *pair_box;
  GtkSpinButton *pair;
  GtkLabel *problem;
  GtkLabel *heading;
  GtkLabel *advice;
  GtkLabel *origin;
  FlChartCard *sets;
  FlChartCard *cases;
  FlDiffView *diff;
};

G_DEFINE_FINAL_TYPE (FlRegressionsPage, fl_regressions_page, FL_TYPE_PAGE)

static void
free_regressions (Regressions *self)
{
  g_ptr_array_unref (self->isolations);
  g_clear_pointer (&self->assessment, fl_assessment_unref);
  g_free (self);
}

static char *
describe_change (FlRegressionsPage *self, const FlChange *change, FlSetPlace place)
{
  static const char *const places[] = { N_ ("in F"), N_ ("in F and Q"), N_ ("in Q"),
                                        N_ ("in neither set") };
  FlChangeSuspiciousness score = fl_change_get_suspiciousness (change,
                                                               self->regressions->assessment);
  g_autofree char *kind = fl_change_describe (change);
  GString *text = g_string_new (_ (places[place]));

  if (!isnan (score.score))
    {
      g_autofree char *value = fl_number_format_fixed (score.score, 3);
      g_autofree char *rank = fl_number_format_short (score.rank, 2);

      g_string_append_printf (g_string_append (text, " · "), _ ("score %s, rank %s"), value, rank);
    }
  if (change->kind != FL_CHANGE_EDITED || change->diff == NULL)
    g_string_append_printf (text, " · %s", kind);
  if (change->is_test)
    g_string_append_printf (text, " · %s", _ ("a change to the tests"));

  return g_string_free (text, FALSE);
}

static void
show_diffs (FlRegressionsPage *self, const FlIsolation *isolation, const FlSetPair *pair)
{
  guint n_shown = 0;
  g_autofree char *rest = NULL;

  fl_diff_view_clear (self->diff);
  for (FlSetPlace place = 0; place < FL_N_SET_PLACES; place++)
    for (guint i = 0; i < isolation->changes->len && n_shown < MOST_DIFFS; i++)
      if (fl_set_pair_get_place (pair, i) == place)
        {
          const FlChange *change = isolation->changes->pdata[i];
          g_autofree char *name = fl_change_dup_name (change);
          g_autofree char *facts = describe_change (self, change, place);

          fl_diff_view_append_unified (self->diff, name, "", change->path);
          fl_diff_view_append_unified (self->diff, facts, change->diff != NULL ? change->diff : "",
                                       change->path);
          n_shown++;
        }

  rest = g_strdup_printf (
      ngettext ("%u more change", "%u more changes", isolation->changes->len - n_shown),
      isolation->changes->len - n_shown);
  if (n_shown < isolation->changes->len)
    fl_diff_view_append_unified (self->diff, rest, "", NULL);
}

static void
show_pair (FlRegressionsPage *self)
{
  FlIsolation *isolation;
  g_autoptr (FlFigure) figure = NULL;
  guint index = gtk_spin_button_get_value_as_int (self->pair) - 1;
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  FlSetPair pair;

  if (self->regressions == NULL)
    return;

  isolation = self->regressions->isolations->pdata[self->regressions->index];
  pair = fl_isolation_get_pair (isolation, index);
  figure = fl_sets_figure_new (isolation, index, self->regressions->assessment);
  fl_label_take_text (self->heading, g_strdup_printf (_ ("Case %u: %s"), pair.number,
                                                      fl_set_case_get_title (pair.number)));
  gtk_label_set_text (self->advice, fl_set_case_get_advice (pair.number));
  fl_label_take_text (self->origin, fl_isolation_describe (isolation));
  fl_chart_card_set_figure (self->sets, figure);
  fl_chart_card_add_option (self->sets, "regression", isolation->name);
  fl_chart_card_add_option (self->sets, "pair", number);
  show_diffs (self, isolation, &pair);
}

static gpointer
load (const FlPageInputs *inputs, gconstpointer name, GCancellable *cancellable, GError **error)
{
  const FlChoices *choices = inputs->choices;
  Regressions *self = g_new0 (Regressions, 1);

  self->isolations = fl_isolations_load (inputs->loaded->study, NULL, error);
  for (guint i = 0; i < self->isolations->len; i++)
    if (g_strcmp0 (((FlIsolation *) self->isolations->pdata[i])->name, name) == 0)
      self->index = i;
  if (self->isolations->len > 0)
    self->assessment = fl_isolation_assess (
        self->isolations->pdata[self->index], inputs->loaded->study, choices->technique,
        choices->ties, &choices->counting, *error == NULL ? error : NULL);

  return self;
}

static void
show_regressions (FlPage *page, gpointer data, const GError *error)
{
  FlRegressionsPage *self = FL_REGRESSIONS_PAGE (page);
  Regressions *loaded = data;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (FlFigure) cases = NULL;
  const FlIsolation *isolation;

  /* Until this is set again, changes to the spin button show nothing. */
  g_clear_pointer (&self->regressions, free_regressions);
  if (loaded->isolations->len == 0)
    {
      free_regressions (loaded);
      fl_notice_show (self->notice, _ ("No Regression Is Isolated"),
                      error != NULL ? error->message
                                    : _ ("Faultline can find the changes that break a test, and "
                                         "those that must go for it to pass."),
                      _ ("_Isolate…"), "win.isolate::");
      return;
    }

  for (guint i = 0; i < loaded->isolations->len; i++)
    g_ptr_array_add (names, ((FlIsolation *) loaded->isolations->pdata[i])->name);
  fl_drop_down_fill (self->chooser, names, loaded->index, self);

  isolation = loaded->isolations->pdata[loaded->index];
  gtk_spin_button_set_range (self->pair, 1, fl_isolation_get_n_pairs (isolation));
  gtk_widget_set_visible (self->pair_box, fl_isolation_get_n_pairs (isolation) > 1);
  if (g_strcmp0 (self->shown_name, isolation->name) != 0
      || gtk_spin_button_get_value (self->pair) > fl_isolation_get_n_pairs (isolation))
    gtk_spin_button_set_value (self->pair, 1);
  fl_set_string (&self->shown_name, isolation->name);
  self->regressions = loaded;

  cases = fl_set_cases_figure_new (loaded->isolations);
  fl_chart_card_set_figure (self->cases, cases);
  fl_label_show_text (self->problem, error != NULL ? error->message : NULL);
  fl_notice_hide (self->notice);
  show_pair (self);
}

/* A regression that has just been isolated is shown in place of the chosen one. */
static void
fl_regressions_page_refresh (FlPage *page, const FlPageInputs *inputs)
{
  static const FlComputation computation = { load, show_regressions,
                                             (GDestroyNotify) free_regressions };
  FlRegressionsPage *self = FL_REGRESSIONS_PAGE (page);
  g_autofree char *fresh = fl_stamps_take_fresh (&self->stamps, inputs->loaded->regressions);

  fl_page_compute (
      page, &computation,
      g_intern_string (fresh != NULL ? fresh : fl_drop_down_get_string (self->chooser)));
}

static gboolean
fl_regressions_page_export (FlPage *page)
{
  FlRegressionsPage *self = FL_REGRESSIONS_PAGE (page);

  return self->regressions != NULL && fl_chart_card_export (self->sets);
}

static void
fl_regressions_page_dispose (GObject *object)
{
  FlRegressionsPage *self = FL_REGRESSIONS_PAGE (object);

  g_clear_pointer (&self->regressions, free_regressions);
  g_clear_pointer (&self->shown_name, g_free);
  g_clear_pointer (&self->stamps, g_strfreev);

  G_OBJECT_CLASS (fl_regressions_page_parent_class)->dispose (object);
}

static void
fl_regressions_page_class_init (FlRegressionsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_regressions_page_dispose;
  FL_PAGE_CLASS (klass)->refresh = fl_regressions_page_refresh;
  FL_PAGE_CLASS (klass)->export = fl_regressions_page_export;

  fl_widget_class_set_template (widget_class, "fl-regressions-page");
  gtk_widget_class_bind_template_child (widget_class, FlRegressionsPage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlRegressionsPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, FlRegressionsPage, pair_box);
  gtk_widget_class_bind_template_child (widget_class, FlRegressionsPage, pair);
  gtk_widget_class_bind_template_child (widget_class, FlRegressionsPage, problem);
  gtk_widget_class_bind_template_child (widget_class, FlRegressionsPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FlRegressionsPage, advice);
  gtk_widget_class_bind_template_child (widget_class, FlRegressionsPage, origin);
  gtk_widget_class_bind_template_child (widget_class, FlRegressionsPage, sets);
  gtk_widget_class_bind_template_child (widget_class, FlRegressionsPage, cases);
  gtk_widget_class_bind_template_child (widget_class, FlRegressionsPage, diff);
  gtk_widget_class_bind_template_callback (widget_class, fl_page_refresh);
  gtk_widget_class_bind_template_callback (widget_class, show_pair);
}

static void
fl_regressions_page_init (FlRegressionsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
