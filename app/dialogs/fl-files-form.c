/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "base/fl-paths.h"

struct _FlFilesForm
{
  FlForm parent_instance;

  GtkEditable *include;
  GtkEditable *exclude;
};

G_DEFINE_FINAL_TYPE (FlFilesForm, fl_files_form, FL_TYPE_FORM)

static FlViewOptions *
get_view_options (FlForm *form)
{
  return fl_session_get_view_options (fl_window_get_session (fl_form_get_window (form)));
}

static void
fl_files_form_prepare (FlForm *form)
{
  const FlCounting *counting = &fl_view_options_get_choices (get_view_options (form))->counting;

  gtk_editable_set_text (FL_FILES_FORM (form)->include,
                         counting->include != NULL ? counting->include : "");
  gtk_editable_set_text (FL_FILES_FORM (form)->exclude,
                         counting->exclude != NULL ? counting->exclude : "");
}

static gboolean
read_patterns (FlForm *form, GtkEditable *row, const char **list)
{
  return fl_file_patterns_parse (fl_form_get_text (form, row), list, NULL)
         || fl_form_complain (form, row, _ ("A quotation mark is not closed."));
}

static void
fl_files_form_submit (FlForm *form)
{
  const char *include, *exclude;

  if (!read_patterns (form, FL_FILES_FORM (form)->include, &include)
      || !read_patterns (form, FL_FILES_FORM (form)->exclude, &exclude))
    return;

  g_object_set (get_view_options (form), "include", include, "exclude", exclude, NULL);
  gtk_window_close (GTK_WINDOW (form));
}

static void
fl_files_form_class_init (FlFilesFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->prepare = fl_files_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_files_form_submit;

  fl_widget_class_set_template (widget_class, "fl-files-form");
  gtk_widget_class_bind_template_child (widget_class, FlFilesForm, include);
  gtk_widget_class_bind_template_child (widget_class, FlFilesForm, exclude);
}

static void
fl_files_form_init (FlFilesForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
