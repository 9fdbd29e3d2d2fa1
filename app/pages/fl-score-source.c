/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-score-source.h"

#include <glib/gi18n.h>

#include "analysis/fl-mutation-store.h"
#include "charts/fl-heat-legend.h"
#include "dialogs/fl-export-form.h"
#include "figures/fl-figures.h"
#include "fl-controls.h"
#include "fl-figure-view.h"
#include "fl-heat-pane.h"
#include "fl-style.h"
#include "fl-table-view.h"
#include "fl-template.h"
#include "mutation/fl-sbfl-score-tables.h"

struct _FlScoreSource
{
  GtkBox parent_instance;

  FlLoadedStudy *loaded;
  FlMutationRun *mutation_run;

  GtkLabel *summary;
  GtkDropDown *suites;
  GtkDropDown *files;
  FlHeatPane *pane;
  FlFigureView *legend;
  FlTableView *mutants;
};

G_DEFINE_FINAL_TYPE (FlScoreSource, fl_score_source, GTK_TYPE_BOX)

static FlListing *
make_listing (FlScoreSource *self, gboolean counts, GError **error)
{
  return fl_mutation_run_make_listing (self->mutation_run, self->loaded->study,
                                       gtk_drop_down_get_selected (self->files),
                                       gtk_drop_down_get_selected (self->suites), counts, error);
}

static guint
get_line (FlScoreSource *self)
{
  return fl_heat_view_get_line (fl_heat_pane_get_view (self->pane));
}

static void
show_line (FlScoreSource *self)
{
  if (self->mutation_run != NULL)
    fl_table_view_take (
        self->mutants,
        fl_tabulate_line_mutants (self->mutation_run, gtk_drop_down_get_selected (self->files),
                                  get_line (self), gtk_drop_down_get_selected (self->suites)));
}

static void
show_file (FlScoreSource *self, gboolean keep_place)
{
  FlHeatView *view = fl_heat_pane_get_view (self->pane);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlListing) listing = make_listing (self, FALSE, &error);

  fl_label_take_text (
      self->summary,
      fl_mutation_run_describe (self->mutation_run, gtk_drop_down_get_selected (self->suites)));
  fl_heat_pane_set_obstacle (self->pane, error != NULL ? error->message : NULL, NULL, NULL);
  fl_heat_view_set_listing (view, listing, &(FlHeatScale) FL_HEAT_SCALE_RSCORES);
  if (listing != NULL && !keep_place)
    fl_heat_view_show_row (view, fl_mutation_run_find_hardest_line (listing) - 1);
  show_line (self);
}

static void
on_suite_chosen (FlScoreSource *self)
{
  show_file (self, TRUE);
}

static void
on_file_chosen (FlScoreSource *self)
{
  show_file (self, FALSE);
}

static void
fl_score_source_dispose (GObject *object)
{
  g_clear_object (&FL_SCORE_SOURCE (object)->loaded);
  g_clear_pointer (&FL_SCORE_SOURCE (object)->mutation_run, fl_mutation_run_unref);

  G_OBJECT_CLASS (fl_score_source_parent_class)->dispose (object);
}

static void
fl_score_source_class_init (FlScoreSourceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_score_source_dispose;

  fl_widget_class_set_template (widget_class, "fl-score-source");
  gtk_widget_class_bind_template_child (widget_class, FlScoreSource, summary);
  gtk_widget_class_bind_template_child (widget_class, FlScoreSource, suites);
  gtk_widget_class_bind_template_child (widget_class, FlScoreSource, files);
  gtk_widget_class_bind_template_child (widget_class, FlScoreSource, pane);
  gtk_widget_class_bind_template_child (widget_class, FlScoreSource, legend);
  gtk_widget_class_bind_template_child (widget_class, FlScoreSource, mutants);
  gtk_widget_class_bind_template_callback (widget_class, on_suite_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_file_chosen);
}

static void
fl_score_source_init (FlScoreSource *self)
{
  g_autoptr (FlFigure) legend = fl_heat_legend_new_for_rscores ();

  gtk_widget_init_template (GTK_WIDGET (self));
  fl_figure_view_set_figure (self->legend, legend, 0);
  g_signal_connect_swapped (fl_heat_pane_get_view (self->pane), "line-picked",
                            G_CALLBACK (show_line), self);
}

void
fl_score_source_show (FlScoreSource *self, FlLoadedStudy *loaded, FlMutationRun *mutation_run)
{
  g_autoptr (FlMutationRun) earlier = g_steal_pointer (&self->mutation_run);
  g_autoptr (GPtrArray) suites = g_ptr_array_new ();
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  gboolean is_same = earlier != NULL && g_str_equal (earlier->name, mutation_run->name)
                     && earlier->suites->len == mutation_run->suites->len
                     && earlier->files->len == mutation_run->files->len;

  for (guint i = 0; i < mutation_run->suites->len; i++)
    g_ptr_array_add (suites, fl_mutation_run_get_suite (mutation_run, i)->name);
  for (guint i = 0; i < mutation_run->files->len; i++)
    g_ptr_array_add (files, fl_mutation_run_get_file (mutation_run, i)->class_name);
  fl_drop_down_fill (self->suites, suites, is_same ? gtk_drop_down_get_selected (self->suites) : 0,
                     self);
  fl_drop_down_fill (self->files, files,
                     is_same ? gtk_drop_down_get_selected (self->files)
                             : fl_mutation_run_find_hardest_file (mutation_run, 0),
                     self);

  g_set_object (&self->loaded, loaded);
  self->mutation_run = fl_mutation_run_ref (mutation_run);
  show_file (self, is_same && get_line (self) > 1);
}

gboolean
fl_score_source_export (FlScoreSource *self)
{
  g_autoptr (FlListing) listing = make_listing (self, TRUE, NULL);
  const char *suite = fl_mutation_run_get_suite (self->mutation_run,
                                                 gtk_drop_down_get_selected (self->suites))
                          ->name;
  g_autoptr (FlFigure) figure = listing != NULL
                                    ? fl_score_map_figure_new (listing, suite, get_line (self), 0)
                                    : NULL;
  FlCommandLine *command = fl_export_form_begin (self, "score-map");

  fl_command_line_add (command, "subject", self->mutation_run->name);
  fl_command_line_add (command, "suite", suite);
  fl_command_line_add (command, "file", listing != NULL ? listing->file : NULL);
  fl_command_line_add_count (command, "line", MAX (get_line (self), 1));

  return fl_export_form_open (
      GTK_WIDGET (self),
      (FlExhibit){ { "score-map", _ ("Where a Fault Would Be Hard to Find") }, figure }, command);
}
