/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"

#include <glib/gi18n.h>

#include "analysis/fl-finding.h"
#include "base/fl-file.h"
#include "dialogs/fl-export-form.h"
#include "fl-heat-pane.h"
#include "fl-style.h"
#include "pages/fl-option-pickers.h"
#include "pages/fl-test-list.h"
#include "spectrum/fl-spectrum-tables.h"
#include "spectrum/fl-test-search.h"

#define MOST_TRACE_BYTES 6000

struct _FlTestsPage
{
  FlPage parent_instance;

  FlAssessment *assessment; /* It belongs to the case, and is NULL without a ranking. */
  guint test;
  GArray *files;  /* the FlFileCoverage of the test */
  GArray *frames; /* the FlFrame of each link in its stack trace */

  GtkLabel *result;
  FlNotice *notice;
  FlTestList *list;
  GtkWidget *details;
  GtkLabel *name;
  GtkWidget *trace_box;
  GtkLabel *trace;
  GtkLabel *covered;
  GtkDropDown *file;
  FlHeatPane *pane;
};

G_DEFINE_FINAL_TYPE (FlTestsPage, fl_tests_page, FL_TYPE_PAGE)

static void on_file_chosen (FlTestsPage *self);

/* Returns GTK_INVALID_LIST_POSITION if the test ran nothing in @file. */
static guint
find_file (FlTestsPage *self, const char *file)
{
  for (guint i = 0; i < self->files->len; i++)
    if (g_str_equal (g_array_index (self->files, FlFileCoverage, i).file, file))
      return i;

  return GTK_INVALID_LIST_POSITION;
}

static void
show_place (FlTestsPage *self, const char *file, guint line)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlListing) listing = fl_listing_new (self->assessment, file, &error);

  g_signal_handlers_block_by_func (self->file, on_file_chosen, self);
  if (find_file (self, file) != GTK_INVALID_LIST_POSITION)
    gtk_drop_down_set_selected (self->file, find_file (self, file));
  g_signal_handlers_unblock_by_func (self->file, on_file_chosen, self);

  fl_heat_pane_set_obstacle (self->pane, error != NULL ? error->message : NULL, NULL, NULL);
  fl_heat_view_set_coverage (fl_heat_pane_get_view (self->pane), listing, self->test);
  fl_heat_view_show_line (fl_heat_pane_get_view (self->pane), line);
}

static void
on_file_chosen (FlTestsPage *self)
{
  guint index = gtk_drop_down_get_selected (self->file);

  if (index < self->files->len)
    show_place (self, g_array_index (self->files, FlFileCoverage, index).file,
                g_array_index (self->files, FlFileCoverage, index).first_line);
}

static gboolean
on_link (FlTestsPage *self, const char *uri)
{
  const FlFrame *frame = &g_array_index (self->frames, FlFrame, g_ascii_strtoull (uri, NULL, 10));

  show_place (self, frame->file, frame->line);

  return TRUE;
}

static void
append_escaped (GString *markup, const char *text, gsize length)
{
  g_autofree char *escaped = g_markup_escape_text (text, (gssize) length);

  g_string_append (markup, escaped);
}

static void
show_trace (FlTestsPage *self, const FlTest *test)
{
  g_autofree char *trace = g_utf8_make_valid (
      test->trace, (gssize) MIN (strlen (test->trace), MOST_TRACE_BYTES));
  g_autoptr (GString) markup = g_string_new (NULL);
  gsize done = 0;

  g_clear_pointer (&self->frames, g_array_unref);
  self->frames = fl_spectrum_find_frames (self->assessment->measurement->spectrum,
                                          g_strchomp (trace));
  for (guint i = 0; i < self->frames->len; i++)
    {
      const FlFrame *frame = &g_array_index (self->frames, FlFrame, i);

      append_escaped (markup, trace + done, frame->start - done);
      g_string_append_printf (markup, "<a href=\"%u\">", i);
      append_escaped (markup, trace + frame->start, frame->end - frame->start);
      g_string_append (markup, "</a>");
      done = frame->end;
    }
  append_escaped (markup, trace + done, strlen (trace + done));

  gtk_label_set_markup (self->trace, markup->str);
  gtk_widget_set_visible (self->trace_box, *trace != '\0');
}

static void
show_files (FlTestsPage *self)
{
  FlElements *lines = fl_ranking_get_elements (self->assessment->ranking);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint count = fl_elements_count_executed (lines, self->test);

  g_clear_pointer (&self->files, g_array_unref);
  self->files = fl_elements_list_covered_files (lines, self->test);
  for (guint i = 0; i < self->files->len; i++)
    {
      const FlFileCoverage *file = &g_array_index (self->files, FlFileCoverage, i);

      gtk_string_list_take (names,
                            g_strdup_printf (_ ("%s: %u of %u"), fl_path_get_name (file->file),
                                             file->n_executed, file->n_lines));
    }

  g_signal_handlers_block_by_func (self->file, on_file_chosen, self);
  gtk_drop_down_set_model (self->file, G_LIST_MODEL (names));
  g_signal_handlers_unblock_by_func (self->file, on_file_chosen, self);
  gtk_widget_set_visible (GTK_WIDGET (self->file), count > 0);
  fl_label_take_text (self->covered,
                      g_strdup_printf (ngettext ("It ran %u line, which is orange.",
                                                 "It ran %u lines, which are orange.", count),
                                       count));
}

static void
show_test (FlTestsPage *self)
{
  gboolean has_test = self->assessment != NULL
                      && fl_test_list_get_selected (self->list, &self->test);
  const char *file;
  guint line;

  gtk_widget_set_visible (self->details, has_test);
  if (!has_test)
    return;

  gtk_label_set_text (
      self->name, fl_spectrum_get_test (self->assessment->measurement->spectrum, self->test)->name);
  show_trace (self, fl_spectrum_get_test (self->assessment->measurement->spectrum, self->test));
  show_files (self);

  if (self->files->len == 0)
    fl_heat_pane_set_obstacle (self->pane, _ ("This test ran none of the code that was measured."),
                               NULL, NULL);
  else if (fl_assessment_get_focus (self->assessment, &file, &line)
           && find_file (self, file) != GTK_INVALID_LIST_POSITION)
    show_place (self, file, line);
  else
    on_file_chosen (self);
}

static void
show_first_test (FlPage *page)
{
  show_test (FL_TESTS_PAGE (page));
}

static void
fl_tests_page_show_case (FlPage *page, FlCase *shown, gboolean same_bug)
{
  FlTestsPage *self = FL_TESTS_PAGE (page);
  FlAssessment *assessment = fl_case_require_ranking (shown, self->notice);

  /* No test is shown while the list changes. */
  self->assessment = NULL;
  fl_label_take_text (self->result,
                      assessment != NULL ? fl_finding_describe_version (assessment) : NULL);
  if (assessment == NULL)
    return;

  fl_test_list_set_assessment (self->list, assessment);
  self->assessment = assessment;
  if (self->files == NULL)
    fl_page_defer (page, show_first_test);
  else
    show_test (self);
}

static gboolean
fl_tests_page_export (FlPage *page)
{
  FlAssessment *assessment = FL_TESTS_PAGE (page)->assessment;
  g_autoptr (FlTable) table = assessment != NULL ? fl_tabulate_tests (
                                  fl_ranking_get_elements (assessment->ranking), FALSE)
                                                 : NULL;

  return fl_export_form_open (GTK_WIDGET (page),
                              (FlExhibit){ { "tests", _ ("Tests") }, NULL, table }, NULL);
}

static void
fl_tests_page_find (FlPage *page)
{
  fl_test_list_start_search (FL_TESTS_PAGE (page)->list);
}

static void
fl_tests_page_dispose (GObject *object)
{
  FlTestsPage *self = FL_TESTS_PAGE (object);

  self->assessment = NULL;
  g_clear_pointer (&self->files, g_array_unref);
  g_clear_pointer (&self->frames, g_array_unref);

  G_OBJECT_CLASS (fl_tests_page_parent_class)->dispose (object);
}

static void
fl_tests_page_class_init (FlTestsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FlPageClass *page_class = FL_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_tests_page_dispose;
  page_class->show_case = fl_tests_page_show_case;
  page_class->export = fl_tests_page_export;
  page_class->find = fl_tests_page_find;
  g_type_ensure (FL_TYPE_TEST_LIST);
  g_type_ensure (FL_TYPE_VERSION_PICKER);

  fl_widget_class_set_template (widget_class, "fl-tests-page");
  gtk_widget_class_bind_template_child (widget_class, FlTestsPage, result);
  gtk_widget_class_bind_template_child (widget_class, FlTestsPage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlTestsPage, list);
  gtk_widget_class_bind_template_child (widget_class, FlTestsPage, details);
  gtk_widget_class_bind_template_child (widget_class, FlTestsPage, name);
  gtk_widget_class_bind_template_child (widget_class, FlTestsPage, trace_box);
  gtk_widget_class_bind_template_child (widget_class, FlTestsPage, trace);
  gtk_widget_class_bind_template_child (widget_class, FlTestsPage, covered);
  gtk_widget_class_bind_template_child (widget_class, FlTestsPage, file);
  gtk_widget_class_bind_template_child (widget_class, FlTestsPage, pane);
  gtk_widget_class_bind_template_callback (widget_class, show_test);
  gtk_widget_class_bind_template_callback (widget_class, on_link);
  gtk_widget_class_bind_template_callback (widget_class, on_file_chosen);
}

static void
fl_tests_page_init (FlTestsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
