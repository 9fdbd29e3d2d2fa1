/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"

#include <glib/gi18n.h>

#include "analysis/fl-soft-results.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "charts/fl-heat-legend.h"
#include "charts/fl-slope-figure.h"
#include "dialogs/fl-export-form.h"
#include "figures/fl-figures.h"
#include "fl-diff-view.h"
#include "fl-figure-view.h"
#include "fl-file-picker.h"
#include "fl-find-bar.h"
#include "fl-result-card.h"
#include "fl-table-view.h"
#include "fl-window.h"
#include "pages/fl-option-pickers.h"
#include "pages/fl-version-pane.h"
#include "results/fl-reproduction.h"
#include "results/fl-staleness.h"
#include "spectrum/fl-test-name.h"

struct _FlComparePage
{
  FlPage parent_instance;

  FlPair *pair;
  guint row;          /* the one that last had the cursor, on either side */
  const char *opened; /* the file that the user has opened, as an interned string, or NULL */
  guint wanted_side;  /* the place to show when that file is ready; line 0 for its top line */
  guint wanted_line;

  FlNotice *notice;
  GtkStack *parts;
  FlResultCard *first_card;
  FlResultCard *second_card;
  FlFigureView *slopes;
  FlFilePicker *files;
  GtkToggleButton *layout_button;
  FlFindBar *find_bar;
  FlVersionPane *first_pane;
  FlVersionPane *second_pane;
  FlFigureView *legend;
  FlNotice *tests_notice;
  FlDiffView *tests;
  GtkStackPage *tests_page;
  GtkStackPage *polluted_page;
  FlTableView *polluted;
  GtkDropDown *polluted_files;
};

G_DEFINE_FINAL_TYPE (FlComparePage, fl_compare_page, FL_TYPE_PAGE)

static FlHeatView *
get_view (FlComparePage *self, guint side)
{
  return fl_version_pane_get_view (side == 0 ? self->first_pane : self->second_pane);
}

static gboolean
shows_layout (FlComparePage *self)
{
  return !gtk_toggle_button_get_active (self->layout_button);
}

static void
show_row (FlComparePage *self, guint row)
{
  self->row = row;
  for (guint side = 0; side < 2; side++)
    if (self->pair->sides[side].listing != NULL)
      fl_heat_view_show_row (get_view (self, side), row);
}

static void
show_line (FlComparePage *self, guint side, guint line)
{
  show_row (self, fl_diff_find_row (self->pair->rows, side == 0, MAX (line, 1)));
}

static void
show_sources (FlComparePage *self, gboolean keep_place)
{
  FlPair *pair = self->pair;
  guint lead = pair->sides[0].listing != NULL ? 0 : 1;
  const FlListing *listing = pair->sides[lead].listing;
  g_autoptr (FlFigure) legend = NULL;
  FlHeatScale scale = { 0 };

  for (guint side = 0; side < 2; side++)
    fl_heat_scale_include (&scale, pair->sides[side].assessment->ranking);
  fl_version_pane_show (self->first_pane, pair, 0, &scale, shows_layout (self));
  fl_version_pane_show (self->second_pane, pair, 1, &scale, shows_layout (self));

  if (!keep_place && listing != NULL)
    show_line (self, lead,
               pair->sides[lead].focus != 0
                   ? pair->sides[lead].focus
                   : fl_assessment_find_top_line (listing->assessment, listing->file));

  legend = listing != NULL ? fl_heat_legend_new (&scale, listing->assessment, TRUE) : NULL;
  fl_figure_view_set_figure (self->legend, legend, 0);
  g_object_set (self->files, "file", listing != NULL ? listing->file : "", NULL);
}

static void
on_layout_toggled (FlComparePage *self)
{
  if (self->pair != NULL)
    show_sources (self, TRUE);
}

static void
on_line_picked (FlComparePage *self, FlHeatView *view)
{
  self->row = fl_heat_view_get_cursor_row (view);
}

static gboolean
has_change (FlComparePage *self, gboolean with_layout)
{
  for (guint row = 0; row < self->pair->rows->len; row++)
    if (fl_pair_row_differs (self->pair, row, with_layout))
      return TRUE;

  return FALSE;
}

static const char *
explain_last_change (FlComparePage *self)
{
  if (has_change (self, shows_layout (self)))
    return _ ("There is no further change in that direction");

  return has_change (self, TRUE) ? _ ("This file differs only in layout and comments")
                                 : _ ("This file is the same in both versions");
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *step)
{
  FlComparePage *self = FL_COMPARE_PAGE (widget);
  guint row = self->row;

  if (self->pair == NULL)
    return;

  if (fl_pair_find_change (self->pair, shows_layout (self), g_variant_get_int32 (step), &row))
    show_row (self, row);
  else
    fl_window_toast (fl_window_find (self), explain_last_change (self));
}

static void
show_tests (FlComparePage *self, const FlTimeline *timeline)
{
  gboolean any = FALSE;

  fl_diff_view_clear (self->tests);
  for (guint i = 0; timeline != NULL && timeline->vbuggy != NULL && i < timeline->lanes->len; i++)
    {
      const FlLane *lane = fl_timeline_get_lane (timeline, i);
      const FlHistory *history = lane->history;
      const char *name = fl_test_name_skip_package (lane->test);
      g_autofree char *heading = NULL;

      if (lane->source != FL_EVENTS_MINED || history->in_fix == NULL)
        continue;

      if (history->in_vbuggy == NULL)
        heading = g_strdup_printf (_ ("%s is not in vBuggy"), name);
      else
        heading = g_strdup_printf (g_str_equal (history->in_vbuggy, history->in_fix)
                                       ? _ ("%s is the same in both versions")
                                       : _ ("%s, from vBuggy (−) to vD4J (+)"),
                                   name);

      fl_diff_view_append (self->tests, heading,
                           history->in_vbuggy != NULL ? history->in_vbuggy : "", history->in_fix,
                           fl_history_get (history, 0)->path);
      any = TRUE;
    }

  if (any)
    fl_notice_hide (self->tests_notice);
  else if (timeline != NULL && timeline->mined)
    fl_notice_show (self->tests_notice, _ ("No Tests to Compare"),
                    _ ("That needs a triggering test in the fix, and a commit from before the "
                       "report. If the dates have changed, mine again."),
                    _ ("_Mine the History…"), "win.mine::.");
  else
    fl_notice_show (self->tests_notice, _ ("Not Mined Yet"),
                    _ ("Mining finds each triggering test as it was in vBuggy."),
                    _ ("_Mine the History…"), "win.mine::.");
}

static const char *
get_file (const FlPair *pair)
{
  return pair != NULL && pair->sides[0].listing != NULL ? pair->sides[0].listing->file : NULL;
}

static gboolean
has_same_versions (const FlPair *one, const FlPair *other)
{
  for (guint side = 0; one != NULL && side < 2; side++)
    if (!g_str_equal (fl_assessment_get_name (one->sides[side].assessment),
                      fl_assessment_get_name (other->sides[side].assessment)))
      return FALSE;

  return one != NULL;
}

static void
show_pair (FlComparePage *self, FlPair *pair, gboolean same_bug)
{
  g_autoptr (FlPair) earlier = self->pair;
  g_autoptr (FlFigure) slopes = fl_slope_figure_new (pair);

  self->pair = fl_pair_ref (pair);
  fl_result_card_set_assessment (self->first_card, pair->sides[0].assessment);
  fl_result_card_set_assessment (self->second_card, pair->sides[1].assessment);
  fl_figure_view_set_figure (self->slopes, slopes, 0);

  show_sources (self, same_bug && has_same_versions (earlier, pair)
                          && g_strcmp0 (get_file (earlier), get_file (pair)) == 0);
  fl_notice_hide (self->notice);
}

static gpointer
pair_file (const FlPageInputs *inputs,
           gconstpointer file,
           GCancellable *cancellable,
           GError **error)
{
  const GError *problem;
  FlSoftening *softening = fl_case_get_softening (inputs->bug_case, &problem);
  FlPair *pair = fl_case_get_pair (inputs->bug_case, &problem);

  return softening != NULL
             ? fl_softening_make_pair (softening, file)
             : fl_pair_new_for_file (pair->sides[0].assessment, pair->sides[1].assessment, file);
}

static void
on_paired (FlPage *page, gpointer data, const GError *error)
{
  FlComparePage *self = FL_COMPARE_PAGE (page);
  g_autoptr (FlPair) pair = data;

  show_pair (self, pair, TRUE);
  if (self->wanted_line != 0)
    show_line (self, self->wanted_side, self->wanted_line);
  self->wanted_line = 0;
}

static void
on_file_chosen (FlComparePage *self, const char *file)
{
  static const FlComputation computation = { pair_file, on_paired, (GDestroyNotify) fl_pair_unref };
  FlPage *page = FL_PAGE (self);

  self->opened = g_intern_string (file);

  /* If a newer case has come, the page is about to be refreshed. */
  if (fl_page_get_inputs (page)->bug_case == fl_page_get_case (page))
    fl_page_compute (page, &computation, self->opened);
}

static void
list_files (FlComparePage *self)
{
  fl_file_picker_take_files (self->files, fl_pair_list_files (self->pair));
}

static void
show_suspect (FlComparePage *self, guint side, const char *file, guint line)
{
  const FlSide *sides = self->pair->sides;
  const char *counterpart;

  if (sides[side].listing != NULL && g_str_equal (sides[side].listing->file, file))
    {
      show_line (self, side, line);
      return;
    }

  counterpart = side == 1 && sides[0].assessment->ranking != NULL ? fl_assessment_find_counterpart (
                    sides[0].assessment, sides[1].assessment, file)
                                                                  : NULL;
  self->wanted_side = side;
  self->wanted_line = line;
  on_file_chosen (self, counterpart != NULL ? counterpart : file);
}

static void
on_suspect_chosen_first (FlComparePage *self, const char *file, guint line)
{
  show_suspect (self, 0, file, line);
}

static void
on_suspect_chosen_second (FlComparePage *self, const char *file, guint line)
{
  show_suspect (self, 1, file, line);
}

static void
show_notice (FlComparePage *self,
             const char *title,
             const char *reason,
             const char *label,
             const char *action)
{
  g_clear_pointer (&self->pair, fl_pair_unref);
  fl_notice_show (self->notice, title, reason, label, action);
}

static const char *
name_problem (const GError *problem)
{
  if (fl_error_is_not_reproduced (problem))
    return _ ("The Bug Is Not Reproduced");

  return fl_error_is_staleness (problem) ? _ ("A Spectrum Is Out of Date")
                                         : _ ("A Spectrum Cannot Be Read");
}

static void
show_versions (FlComparePage *self, FlCase *shown, gboolean same_bug)
{
  const GError *problem;
  FlPair *pair = fl_case_get_pair (shown, &problem);

  if (pair == NULL)
    show_notice (self, name_problem (problem), problem != NULL ? problem->message : "",
                 _ ("_Collect Again…"), "win.collect::.");
  else if (pair->sides[0].assessment->measurement == NULL
           && pair->sides[1].assessment->measurement == NULL)
    show_notice (self, _ ("No Spectra Yet"),
                 _ ("Collecting builds this bug’s versions and runs their tests."), _ ("_Collect…"),
                 "win.collect::.");
  else
    {
      if (same_bug && self->opened != NULL && has_same_versions (self->pair, pair))
        on_file_chosen (self, self->opened);
      else
        {
          self->opened = NULL;
          show_pair (self, pair, same_bug);
        }
      show_tests (self, fl_bug_item_get_timeline (fl_case_get_item (shown)));
    }
}

static void
show_softening (FlComparePage *self, const FlSoftening *softening, guint file, gboolean same_bug)
{
  g_autoptr (GPtrArray) files = fl_softening_list_files (softening);
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FlPair) pair = NULL;

  for (guint i = 0; i < files->len; i++)
    {
      guint count = fl_softening_count_polluted (softening, files->pdata[i]);

      g_ptr_array_add (titles,
                       g_strdup_printf (ngettext ("%s: %u polluted", "%s: %u polluted", count),
                                        fl_path_get_name (files->pdata[i]), count));
    }

  file = file < files->len ? file : 0;
  pair = fl_softening_make_pair (softening, files->len > 0 ? files->pdata[file] : NULL);
  fl_drop_down_fill (self->polluted_files, titles, file, self);
  fl_table_view_take (self->polluted, fl_tabulate_pollution (softening));
  show_pair (self, pair, same_bug);
}

static void
on_polluted_file_chosen (FlComparePage *self)
{
  const GError *problem;
  FlSoftening *softening = fl_case_get_softening (fl_page_get_case (FL_PAGE (self)), &problem);

  if (softening != NULL)
    show_softening (self, softening, gtk_drop_down_get_selected (self->polluted_files), TRUE);
}

static void
fl_compare_page_show_case (FlPage *page, FlCase *shown, gboolean same_bug)
{
  FlComparePage *self = FL_COMPARE_PAGE (page);
  const GError *problem;
  FlSoftening *softening = fl_case_get_softening (shown, &problem);

  gtk_widget_set_visible (GTK_WIDGET (self->polluted_files), softening != NULL);
  gtk_stack_page_set_visible (self->polluted_page, softening != NULL || problem != NULL);
  gtk_stack_page_set_visible (self->tests_page, softening == NULL && problem == NULL);

  if (softening != NULL)
    show_softening (self, softening,
                    same_bug ? gtk_drop_down_get_selected (self->polluted_files) : 0, same_bug);
  else if (problem == NULL)
    show_versions (self, shown, same_bug);
  else if (g_error_matches (problem, FL_ERROR, FL_ERROR_ABSENT))
    show_notice (self, _ ("Not Softened Yet"),
                 _ ("Softening ranks this bug once with its failing tests stopped at their first "
                    "failure, and once with them going on."),
                 _ ("_Soften…"), "win.soften::.");
  else
    show_notice (self, name_problem (problem), problem->message, _ ("_Soften…"), "win.soften::.");
}

static gboolean
fl_compare_page_export (FlPage *page)
{
  FlPair *pair = FL_COMPARE_PAGE (page)->pair;
  const FlAssessment *lead = pair != NULL ? pair->sides[0].assessment : NULL;
  const char *exhibit = lead != NULL && lead->treatment != FL_TREATMENT_NONE ? "pollution"
                                                                             : "compare";
  g_autoptr (FlFigure) figure = NULL;
  g_autofree char *name = NULL;
  const FlListing *listing;
  FlCommandLine *command;

  if (lead == NULL)
    return FALSE;

  command = fl_export_form_begin (page, exhibit);
  listing = pair->sides[pair->sides[0].listing == NULL].listing;
  fl_command_line_add (command, "file", listing != NULL ? listing->file : NULL);
  if (lead->treatment != FL_TREATMENT_NONE)
    {
      fl_command_line_add (command, "bug", lead->bug->name);
      fl_command_line_add_choice (command, "version", lead->version);
      fl_command_line_add_flag (command, "reverse", lead->treatment == FL_TREATMENT_CUT);
    }
  for (guint side = 0; side < 2; side++)
    fl_command_line_add_omitted_tests (command, pair->sides[side].assessment);

  figure = fl_compare_figure_new (pair);
  name = g_strjoin ("-", lead->bug->name, exhibit, NULL);

  return fl_export_form_open (
      page, (FlExhibit){ { name, _ (fl_exhibit_find (exhibit, NULL)->title) }, figure }, command);
}

static void
fl_compare_page_find (FlPage *page)
{
  gtk_stack_set_visible_child_name (FL_COMPARE_PAGE (page)->parts, "source");
  fl_find_bar_open (FL_COMPARE_PAGE (page)->find_bar);
}

static void
fl_compare_page_dispose (GObject *object)
{
  g_clear_pointer (&FL_COMPARE_PAGE (object)->pair, fl_pair_unref);

  G_OBJECT_CLASS (fl_compare_page_parent_class)->dispose (object);
}

static void
fl_compare_page_class_init (FlComparePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_compare_page_dispose;
  FL_PAGE_CLASS (klass)->show_case = fl_compare_page_show_case;
  FL_PAGE_CLASS (klass)->export = fl_compare_page_export;
  FL_PAGE_CLASS (klass)->find = fl_compare_page_find;
  gtk_widget_class_install_action (widget_class, "compare.step", "i", on_step);
  g_type_ensure (FL_TYPE_FILE_PICKER);
  g_type_ensure (FL_TYPE_FIND_BAR);
  g_type_ensure (FL_TYPE_VERSION_PANE);
  g_type_ensure (FL_TYPE_PAIR_PICKER);
  g_type_ensure (FL_TYPE_RESULT_CARD);

  fl_widget_class_set_template (widget_class, "fl-compare-page");
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, parts);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, first_card);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, second_card);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, slopes);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, polluted_files);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, layout_button);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, find_bar);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, first_pane);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, second_pane);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, legend);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, tests_notice);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, tests);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, tests_page);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, polluted_page);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, polluted);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, files);
  gtk_widget_class_bind_template_callback (widget_class, on_file_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_polluted_file_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_layout_toggled);
  gtk_widget_class_bind_template_callback (widget_class, list_files);
  gtk_widget_class_bind_template_callback (widget_class, on_suspect_chosen_first);
  gtk_widget_class_bind_template_callback (widget_class, on_suspect_chosen_second);
}

static void
fl_compare_page_init (FlComparePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_version_pane_align (self->first_pane, self->second_pane);

  for (guint side = 0; side < 2; side++)
    {
      fl_find_bar_add_view (self->find_bar, GTK_SOURCE_VIEW (get_view (self, side)));
      g_signal_connect_object (get_view (self, side), "line-picked", G_CALLBACK (on_line_picked),
                               self, G_CONNECT_SWAPPED);
    }

  /* Both views have the same rows, so equal offsets keep them level. */
  g_object_bind_property (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (get_view (self, 0))),
                          "value",
                          gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (get_view (self, 1))),
                          "value", G_BINDING_BIDIRECTIONAL);
}
