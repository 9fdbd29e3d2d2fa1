/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"
#include "charts/fl-heat-legend.h"
#include "dialogs/fl-export-form.h"
#include "figures/fl-figures.h"
#include "fl-editor.h"
#include "fl-figure-view.h"
#include "fl-file-picker.h"
#include "fl-find-bar.h"
#include "fl-heat-pane.h"
#include "pages/fl-contrast-pane.h"
#include "pages/fl-fault-bar.h"
#include "pages/fl-option-pickers.h"
#include "pages/fl-ranking-pane.h"

struct _FlSourcePage
{
  FlPage parent_instance;

  FlAssessment *assessment; /* It belongs to the case, and is NULL without a ranking. */
  FlListing *listing;       /* NULL while there is no source */
  FlHeatScale scale;
  char *file;
  guint line;
  gboolean wants_fault; /* the next case is shown at its fault, even if it is of the same bug */

  FlFilePicker *files;
  GtkWidget *fault_button;
  GtkWidget *editor_button;
  GtkToggleButton *why_button;
  FlContrastPane *contrast;
  GtkWidget *tools;
  GtkToggleButton *map_button;
  FlNotice *notice;
  GtkStack *parts;
  FlFindBar *find_bar;
  FlHeatPane *pane;
  FlFaultBar *fault_bar;
  FlFigureView *legend;
  FlFigureView *map;
  FlRankingPane *ranking;
};

G_DEFINE_FINAL_TYPE (FlSourcePage, fl_source_page, FL_TYPE_PAGE)

static gboolean
is_standalone (FlSourcePage *self)
{
  return fl_session_get_loaded_study (fl_page_get_session (FL_PAGE (self)))->is_standalone;
}

static const char *
get_project (FlSourcePage *self)
{
  return fl_session_get_loaded_study (fl_page_get_session (FL_PAGE (self)))->project;
}

static gboolean
has_room_for_ranking (FlSourcePage *self, gboolean is_narrow, gboolean shows_contrast)
{
  return !is_narrow || !shows_contrast;
}

static void
show_contrast (FlSourcePage *self)
{
  gboolean is_wanted = gtk_toggle_button_get_active (self->why_button) && self->assessment != NULL;
  g_autoptr (GArray) found = is_wanted ? fl_elements_find_line (
                                 fl_ranking_get_elements (self->assessment->ranking), self->file,
                                 self->line)
                                       : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->contrast), is_wanted);
  if (is_wanted)
    fl_contrast_pane_show (self->contrast, self->assessment,
                           found->len > 0 ? g_array_index (found, guint, 0) : FL_NO_ELEMENT);
}

static void
update_fault_bar (FlSourcePage *self)
{
  fl_fault_bar_set_line (self->fault_bar,
                         self->assessment != NULL && !is_standalone (self) ? self->listing : NULL,
                         fl_heat_view_get_line (fl_heat_pane_get_view (self->pane)));
}

static void
show_line (FlSourcePage *self, const char *file, guint line)
{
  FlHeatView *view = fl_heat_pane_get_view (self->pane);
  g_autoptr (GError) error = NULL;

  fl_set_string (&self->file, file);
  self->line = line;
  g_object_set (self->files, "file", self->file, NULL);
  g_clear_pointer (&self->listing, fl_listing_unref);
  self->listing = fl_listing_new (self->assessment, self->file, &error);

  if (error != NULL && is_standalone (self))
    fl_heat_pane_set_obstacle (
        self->pane, _ ("The source that was measured is not in a project around the spectrum."),
        _ ("Choose the Source _Folder…"), "win.sources");
  else
    fl_heat_pane_set_obstacle (
        self->pane, error != NULL ? error->message : NULL,
        self->assessment->bug->project->repository == NULL ? _ ("Choose the _Repository…") : NULL,
        "win.mine::.");

  fl_heat_view_set_listing (view, self->listing, &self->scale);
  fl_heat_view_show_line (view, line);
  update_fault_bar (self);
  show_contrast (self);
}

static void
on_suspect_chosen (FlSourcePage *self, const char *file, guint line)
{
  gtk_toggle_button_set_active (self->map_button, FALSE);
  show_line (self, file, line);
}

static void
go_to (FlSourcePage *self, const char *file, guint line)
{
  on_suspect_chosen (self, file, line);
  fl_ranking_pane_show_line (self->ranking, self->file, line);
}

static void
on_line_picked (FlSourcePage *self)
{
  self->line = fl_heat_view_get_line (fl_heat_pane_get_view (self->pane));
  fl_ranking_pane_show_line (self->ranking, self->file, self->line);
  update_fault_bar (self);
  show_contrast (self);
}

static void
list_files (FlSourcePage *self)
{
  fl_file_picker_take_files (self->files, self->assessment != NULL
                                              ? fl_assessment_list_files (self->assessment)
                                              : g_ptr_array_new ());
}

static void
on_file_chosen (FlSourcePage *self, const char *file)
{
  go_to (self, file, fl_assessment_find_top_line (self->assessment, file));
}

static void
on_edit (FlSourcePage *self)
{
  g_autofree char *path = g_build_filename (get_project (self), self->file, NULL);

  fl_editor_open (GTK_WIDGET (self), path, self->line);
}

static void
on_go_to_fault (FlSourcePage *self)
{
  const char *file;
  guint line;

  if (fl_assessment_get_focus (self->assessment, &file, &line))
    go_to (self, file, line);
}

static void
on_cell_activated (FlSourcePage *self)
{
  const char *file;
  guint line;

  if (fl_treemap_figure_get_place (fl_figure_view_get_figure (self->map),
                                   fl_figure_view_get_selected (self->map), &file, &line))
    go_to (self, file, line);
}

static gpointer
make_map (const FlPageInputs *inputs,
          gconstpointer argument,
          GCancellable *cancellable,
          GError **error)
{
  const GError *problem;

  return fl_treemap_figure_new (fl_case_get_assessment (inputs->bug_case, &problem));
}

static void
on_mapped (FlPage *page, gpointer data, const GError *error)
{
  g_autoptr (FlFigure) figure = data;

  fl_figure_view_set_figure (FL_SOURCE_PAGE (page)->map, figure, fl_figure_get_n_choices (figure));
}

static void
show_map (FlSourcePage *self)
{
  static const FlComputation computation = { make_map, on_mapped, g_object_unref };
  FlPage *page = FL_PAGE (self);
  gboolean is_wanted = gtk_toggle_button_get_active (self->map_button) && self->assessment != NULL;

  gtk_stack_set_visible_child_name (self->parts, is_wanted ? "map" : "source");

  /* If a newer case has come, the page is about to be refreshed. */
  if (is_wanted && fl_page_get_inputs (page)->bug_case == fl_page_get_case (page))
    fl_page_compute (page, &computation, NULL);
}

static void
show_ranking (FlPage *page)
{
  FlSourcePage *self = FL_SOURCE_PAGE (page);

  g_object_set (self->ranking, "case", fl_page_get_case (page), NULL);
  fl_ranking_pane_show_line (self->ranking, self->file, self->line);
}

static gboolean
is_ranked (const FlAssessment *assessment, const char *file)
{
  FlElements *lines = fl_ranking_get_elements (assessment->ranking);

  return fl_spectrum_find_file (assessment->measurement->spectrum, file) != NULL
         && fl_counting_admits (fl_elements_get_counting (lines), file)
         && !g_hash_table_contains (fl_elements_get_test_code (lines), file);
}

static void
fl_source_page_show_case (FlPage *page, FlCase *shown, gboolean same_bug)
{
  FlSourcePage *self = FL_SOURCE_PAGE (page);
  const FlAssessment *earlier = self->assessment;
  g_autofree char *kept = g_steal_pointer (&self->file);
  g_autoptr (FlFigure) legend = NULL;
  const char *file = kept;
  guint line = self->line;
  g_autoptr (GHashTable) faulty = NULL;
  gboolean is_new_run;

  gtk_widget_set_visible (self->editor_button, get_project (self) != NULL);
  g_object_set (self->files, "file", "", NULL);
  self->assessment = fl_case_require_ranking (shown, self->notice);
  gtk_widget_set_sensitive (self->tools, self->assessment != NULL);
  if (self->assessment == NULL)
    {
      update_fault_bar (self);
      return;
    }

  /* A new run of a project's tests has a new top line, unless they all pass now. */
  is_new_run = earlier != NULL && get_project (self) != NULL
               && earlier->measurement != self->assessment->measurement
               && fl_assessment_has_scores (self->assessment);
  if (!same_bug || earlier == NULL || earlier->version != self->assessment->version || is_new_run
      || self->wants_fault || !is_ranked (self->assessment, kept))
    fl_assessment_get_focus (self->assessment, &file, &line);
  self->wants_fault = FALSE;

  faulty = fl_faults_locate_all (self->assessment->measurement->faults,
                                 fl_ranking_get_elements (self->assessment->ranking));
  gtk_widget_set_visible (self->fault_button, g_hash_table_size (faulty) > 0);

  self->scale = (FlHeatScale){ 0 };
  fl_heat_scale_include (&self->scale, self->assessment->ranking);
  legend = fl_heat_legend_new (&self->scale, self->assessment, FALSE);
  fl_figure_view_set_figure (self->legend, legend, 0);

  show_line (self, file, line);
  if (earlier == NULL)
    fl_page_defer (page, show_ranking);
  else
    show_ranking (page);
  show_map (self);
}

/* A heatmap shows the lines that the user has selected, or else those around the cursor. */
static FlFigure *
make_heatmap (FlSourcePage *self, FlCommandLine *command)
{
  guint first, last;
  g_autofree char *range = NULL;

  fl_command_line_add (command, "file", self->file);
  if (!fl_heat_view_get_selected_lines (fl_heat_pane_get_view (self->pane), &first, &last))
    {
      fl_command_line_add_count (command, "line", MAX (self->line, 1));
      return fl_heatmap_figure_new (self->listing, self->line, 0);
    }

  range = g_strdup_printf ("%u-%u", first, last);
  fl_command_line_add (command, "lines", range);

  return fl_heatmap_figure_new (self->listing, first, last);
}

static gboolean
fl_source_page_export (FlPage *page)
{
  FlSourcePage *self = FL_SOURCE_PAGE (page);
  gboolean is_map = gtk_toggle_button_get_active (self->map_button);
  gboolean is_contrast = !is_map && gtk_toggle_button_get_active (self->why_button);
  const char *kind = is_contrast ? "contrast" : is_map ? "treemap" : "heatmap";
  g_autoptr (FlCommandLine) command = NULL;
  g_auto (FlExhibit) shown = { 0 };

  if (self->assessment == NULL)
    return FALSE;

  command = fl_export_form_begin (self, kind);
  if (self->assessment->version != FL_VERSION_VD4J)
    fl_command_line_add_choice (command, "version", self->assessment->version);
  fl_command_line_add_omitted_tests (command, self->assessment);

  shown.caption.name = g_strjoin ("-", self->assessment->bug->name, kind, NULL);
  shown.caption.title = g_strdup (is_contrast ? _ (fl_exhibit_find (kind, NULL)->title)
                                              : _ ("Ranking"));
  if (is_contrast)
    g_set_object (&shown.figure, fl_contrast_pane_export (self->contrast, command));
  else if (is_map)
    g_set_object (&shown.figure, fl_figure_view_get_figure (self->map));
  else if (self->listing != NULL)
    shown.figure = make_heatmap (self, command);
  if (!is_contrast)
    shown.table = fl_ranking_pane_tabulate (self->ranking);

  return fl_export_form_open (self, shown,
                              shown.figure != NULL ? g_steal_pointer (&command) : NULL);
}

static void
fl_source_page_find (FlPage *page)
{
  gtk_toggle_button_set_active (FL_SOURCE_PAGE (page)->map_button, FALSE);
  fl_find_bar_open (FL_SOURCE_PAGE (page)->find_bar);
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *step)
{
  if (FL_SOURCE_PAGE (widget)->assessment != NULL)
    fl_ranking_pane_step (FL_SOURCE_PAGE (widget)->ranking, g_variant_get_int32 (step));
}

static void
fl_source_page_finalize (GObject *object)
{
  FlSourcePage *self = FL_SOURCE_PAGE (object);

  g_clear_pointer (&self->listing, fl_listing_unref);
  g_free (self->file);

  G_OBJECT_CLASS (fl_source_page_parent_class)->finalize (object);
}

static void
fl_source_page_class_init (FlSourcePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FlPageClass *page_class = FL_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_source_page_finalize;
  page_class->show_case = fl_source_page_show_case;
  page_class->export = fl_source_page_export;
  page_class->find = fl_source_page_find;
  g_type_ensure (FL_TYPE_CONTRAST_PANE);
  g_type_ensure (FL_TYPE_FAULT_BAR);
  g_type_ensure (FL_TYPE_FILE_PICKER);
  g_type_ensure (FL_TYPE_FIND_BAR);
  g_type_ensure (FL_TYPE_RANKING_PANE);
  g_type_ensure (FL_TYPE_VERSION_PICKER);
  gtk_widget_class_install_action (widget_class, "source.step", "i", on_step);

  fl_widget_class_set_template (widget_class, "fl-source-page");
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, files);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, fault_button);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, editor_button);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, why_button);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, contrast);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, tools);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, map_button);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, parts);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, find_bar);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, pane);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, fault_bar);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, legend);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, map);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, ranking);
  gtk_widget_class_bind_template_callback (widget_class, has_room_for_ranking);
  gtk_widget_class_bind_template_callback (widget_class, on_suspect_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_go_to_fault);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, show_map);
  gtk_widget_class_bind_template_callback (widget_class, show_contrast);
  gtk_widget_class_bind_template_callback (widget_class, list_files);
  gtk_widget_class_bind_template_callback (widget_class, on_file_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
}

static void
fl_source_page_init (FlSourcePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_find_bar_add_view (self->find_bar, GTK_SOURCE_VIEW (fl_heat_pane_get_view (self->pane)));
  g_signal_connect_object (fl_heat_pane_get_view (self->pane), "line-picked",
                           G_CALLBACK (on_line_picked), self, G_CONNECT_SWAPPED);
}

void
fl_source_page_explain_fault (FlSourcePage *self)
{
  self->wants_fault = TRUE;
  gtk_toggle_button_set_active (self->why_button, TRUE);
  fl_page_refresh (FL_PAGE (self));
}
