/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-export-form.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"
#include "dialogs/fl-contents-group.h"
#include "dialogs/fl-option-row.h"
#include "dialogs/fl-preferences.h"
#include "dialogs/fl-restyling-group.h"
#include "dialogs/fl-setup-group.h"
#include "exhibits/fl-exhibit-kind.h"
#include "fl-preview.h"
#include "model/fl-edit-job.h"

/* In a narrower form, the preview is above the rows. */
#define NARROWEST_BESIDE 760

/* Few programs paste any other picture than a PNG, so a copied PDF or SVG has a second draft. */
typedef struct
{
  FlCommandLine *command;
  FlDraft drafts[2];
  FlJournal *journal;
} Export;

struct _FlExportForm
{
  FlForm parent_instance;

  FlCommandLine *initial;
  const FlExhibitKind *kind;
  gboolean has_command; /* If not, @initial only carries the options for writing @shown. */
  FlExhibit shown;      /* what the page gave; it may be empty */
  FlExhibit made;       /* what the command made of @contents_line; it may be empty */
  char *contents_line;  /* the latest command, with only the options that choose the data */
  FlExportFormat first_format;
  gboolean is_following; /* the format is being set to match the file's name */
  Export *export;        /* the latest; it belongs to its job */
  GtkWidget *code_font;

  GtkBox *panes;
  GtkWidget *side;
  GtkEditable *output;
  AdwComboRow *format;
  GtkWidget *keep_row;
  GtkSwitch *keep;
  GtkWidget *copy_command;
  FlContentsGroup *contents;
  FlRestylingGroup *restyling;
  FlSetupGroup *setup;
  AdwPreferencesGroup *fonts;
  FlPreview *preview;
};

G_DEFINE_FINAL_TYPE (FlExportForm, fl_export_form, FL_TYPE_FORM)

static gboolean
run_export (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  Export *self = data;

  if (!fl_command_line_run (
          self->command,
          &(FlCaller){ progress, cancellable, .draft = &self->drafts[0], .journal = self->journal },
          NULL, error))
    return FALSE;
  if (self->drafts[1].dpi == 0)
    return TRUE;

  self->drafts[1].exhibit = fl_exhibit_copy (&self->drafts[0].exhibit);

  return fl_command_line_run (
      self->command, &(FlCaller){ progress, cancellable, .draft = &self->drafts[1] }, NULL, error);
}

static void
free_export (gpointer data)
{
  Export *self = data;

  fl_command_line_free (self->command);
  fl_draft_clear (&self->drafts[0]);
  fl_draft_clear (&self->drafts[1]);
  g_clear_pointer (&self->journal, fl_journal_free);
  g_free (self);
}

static FlExportFormat
get_format (FlExportForm *self)
{
  return self->first_format + adw_combo_row_get_selected (self->format);
}

static gboolean
exports_shown (FlExportForm *self)
{
  return !self->has_command
         || (self->shown.figure != NULL && self->shown.table != NULL
             && !fl_export_format_is_picture (get_format (self)));
}

static const FlExhibit *
get_exhibit (FlExportForm *self)
{
  return exports_shown (self) ? &self->shown : &self->made;
}

/* What was made for other data is of no more use. */
static void
follow_contents (FlExportForm *self, FlCommandLine *command)
{
  g_autofree char *line = fl_command_line_to_string (command);

  if (g_strcmp0 (line, self->contents_line) == 0)
    return;

  fl_set_string (&self->contents_line, line);
  fl_exhibit_clear (&self->made);
}

static gboolean
add_picture_options (FlExportForm *self, FlCommandLine *command, GError **error)
{
  fl_setup_group_add_options (self->setup, FL_FORM (self), command,
                              get_format (self) == FL_EXPORT_PNG);
  if (gtk_switch_get_active (fl_setup_group_get_title_switch (self->setup)))
    fl_form_add_field (FL_FORM (self), "title-text",
                       fl_restyling_group_get_title (self->restyling));
  if (fl_command_line_get_value (command, "title-text") != NULL)
    fl_command_line_remove (command, "title");
  fl_restyling_group_add_options (self->restyling, command);

  return fl_form_add_option_row (FL_FORM (self), self->code_font, error);
}

/* Begins the form's command line, and gives it all the rows but for the file's. */
static FlCommandLine *
build_command (FlExportForm *self, GError **error)
{
  FlCommandLine *command = fl_form_begin_with (FL_FORM (self), "export",
                                               fl_command_line_get_argument (self->initial, 0));

  fl_command_line_insert_argument (command, -1, self->kind->name);
  if (fl_exhibit_source_is_one_bug (self->kind->source))
    fl_command_line_add (command, "bug", fl_command_line_get_value (self->initial, "bug"));
  if (!fl_contents_group_add_options (self->contents, FL_FORM (self), command, error))
    return NULL;

  follow_contents (self, command);

  return !fl_export_format_is_picture (get_format (self))
                 || add_picture_options (self, command, error)
             ? command
             : NULL;
}

/* A draft needs the file's name only for its format. */
static void
add_format (FlExportForm *self, FlCommandLine *command)
{
  g_autofree char *name = g_strjoin (".", self->kind->name, fl_export_extensions[get_format (self)],
                                     NULL);

  fl_command_line_add (command, "output", name);
}

/* Returns the checked command line, or complains. Without @with_file, it is for a draft. */
static FlCommandLine *
take_command (FlExportForm *self, gboolean with_file)
{
  g_autoptr (GError) error = NULL;
  FlCommandLine *command = build_command (self, &error);

  if (command == NULL)
    {
      fl_form_complain (FL_FORM (self), NULL, error->message);
      return NULL;
    }

  if (with_file)
    {
      fl_form_add_field (FL_FORM (self), "output", self->output);
      fl_form_add_field (FL_FORM (self), "keep", self->keep);
    }
  else
    add_format (self, command);

  return fl_form_take_command (FL_FORM (self));
}

static void
start (FlExportForm *self, gboolean writes)
{
  FlCommandLine *command = take_command (self, writes);
  Export *export;

  if (command == NULL)
    return;

  export = g_new0 (Export, 1);
  export->command = command;
  export->journal = fl_journal_new ();
  export->drafts[0] = (FlDraft){ fl_exhibit_copy (get_exhibit (self)), writes };
  if (!writes && get_format (self) < FL_EXPORT_PNG)
    export->drafts[1].dpi = ((FlPageSetup) FL_PAGE_SETUP_DEFAULT).dpi;
  self->export = export;
  fl_form_await (FL_FORM (self), fl_job_new (_ ("Exporting"), run_export, export, free_export),
                 writes ? self->output : NULL);
}

static void
on_copy (FlExportForm *self)
{
  start (self, FALSE);
}

static void
on_replace (FlExportForm *self)
{
  start (self, TRUE);
}

static void
on_copy_command (FlExportForm *self)
{
  g_autoptr (FlCommandLine) command = fl_form_require (FL_FORM (self), self->output)
                                          ? take_command (self, TRUE)
                                          : NULL;
  g_autofree char *line = command != NULL ? fl_command_line_to_string (command) : NULL;

  if (line == NULL)
    return;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), line);
  fl_preview_show_remark (self->preview, _ ("The command is copied"));
}

static void
fl_export_form_submit (FlForm *form)
{
  FlExportForm *self = FL_EXPORT_FORM (form);

  if (fl_form_require (form, self->output))
    fl_path_row_confirm (FL_PATH_ROW (self->output), G_CALLBACK (on_replace), self);
}

static void
fill_clipboard (FlExportForm *self)
{
  GBytes *contents = self->export->drafts[0].contents;
  GdkContentProvider *providers[2] = { gdk_content_provider_new_for_bytes (
      fl_export_media_types[get_format (self)], contents) };
  g_autoptr (GdkContentProvider) all = NULL;

  if (self->export->drafts[1].contents != NULL)
    providers[1] = gdk_content_provider_new_for_bytes (fl_export_media_types[FL_EXPORT_PNG],
                                                       self->export->drafts[1].contents);
  else if (!fl_export_format_is_picture (get_format (self)))
    providers[1] = gdk_content_provider_new_typed (G_TYPE_STRING,
                                                   g_bytes_get_data (contents, NULL));

  all = gdk_content_provider_new_union (providers, providers[1] != NULL ? 2 : 1);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), all);
}

static void
fl_export_form_done (FlForm *form)
{
  FlExportForm *self = FL_EXPORT_FORM (form);
  g_autofree char *folder = g_path_get_dirname (gtk_editable_get_text (self->output));
  FlJob *undo = fl_job_new_for_undo (g_steal_pointer (&self->export->journal));
  gboolean has_written = self->export->drafts[0].is_final;

  if (has_written)
    g_settings_set_string (fl_preferences_get (), "export-folder", folder);
  else
    fill_clipboard (self);

  if (undo != NULL)
    fl_window_offer_undo_job (fl_form_get_window (form), _ ("The study keeps the exported figure"),
                              undo);
  else
    fl_window_toast (fl_form_get_window (form), has_written ? _ ("Exported") : _ ("Copied"));
}

static void
show_preview (FlExportForm *self)
{
  g_autoptr (GError) error = NULL;
  FlCommandLine *command;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  command = build_command (self, &error);
  if (command == NULL)
    {
      fl_preview_show_problem (self->preview, error->message);
      return;
    }

  add_format (self, command);
  fl_preview_show (self->preview, fl_command_line_copy (command), get_exhibit (self));
}

static void
on_drafted (FlExportForm *self, const FlDraft *draft)
{
  if (draft->inventory != NULL)
    fl_restyling_group_show (self->restyling, draft->inventory);
  if (draft->contents != NULL && !exports_shown (self) && self->made.caption.name == NULL)
    self->made = fl_exhibit_copy (&draft->exhibit);
}

static void
on_title_typed (FlExportForm *self, GtkEditable *title)
{
  if (*gtk_editable_get_text (title) != '\0')
    gtk_switch_set_active (fl_setup_group_get_title_switch (self->setup), TRUE);
}

static void
on_output_changed (FlExportForm *self)
{
  FlExportFormat format;

  self->is_following = TRUE;
  if (fl_export_get_format (gtk_editable_get_text (self->output),
                            self->first_format == FL_EXPORT_PDF, &format, NULL))
    adw_combo_row_set_selected (self->format, format - self->first_format);
  self->is_following = FALSE;
}

static void
on_format_chosen (FlExportForm *self)
{
  g_autofree char *stem = g_strdup (gtk_editable_get_text (self->output));
  g_autofree char *path = NULL;
  FlExportFormat earlier;

  if (fl_export_get_format (stem, TRUE, &earlier, NULL))
    *strrchr (stem, '.') = '\0';
  path = g_strjoin (".", stem, fl_export_extensions[get_format (self)], NULL);
  if (!self->is_following)
    gtk_editable_set_text (self->output, path);

  gtk_widget_set_visible (GTK_WIDGET (self->setup),
                          fl_export_format_is_picture (get_format (self)));
  gtk_widget_set_visible (self->keep_row, !exports_shown (self));
  gtk_widget_set_visible (self->copy_command, !exports_shown (self));
  gtk_widget_set_sensitive (GTK_WIDGET (self->contents), !exports_shown (self));
  fl_setup_group_show_resolution (self->setup, get_format (self) == FL_EXPORT_PNG);
  show_preview (self);
}

static void
fl_export_form_finalize (GObject *object)
{
  FlExportForm *self = FL_EXPORT_FORM (object);

  fl_command_line_free (self->initial);
  fl_exhibit_clear (&self->shown);
  fl_exhibit_clear (&self->made);
  g_free (self->contents_line);

  G_OBJECT_CLASS (fl_export_form_parent_class)->finalize (object);
}

static void
fl_export_form_class_init (FlExportFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_export_form_finalize;
  FL_FORM_CLASS (klass)->submit = fl_export_form_submit;
  FL_FORM_CLASS (klass)->done = fl_export_form_done;
  g_type_ensure (FL_TYPE_CONTENTS_GROUP);
  g_type_ensure (FL_TYPE_PREVIEW);
  g_type_ensure (FL_TYPE_RESTYLING_GROUP);
  g_type_ensure (FL_TYPE_SETUP_GROUP);

  fl_widget_class_set_template (widget_class, "fl-export-form");
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, panes);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, side);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, output);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, format);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, keep_row);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, keep);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, copy_command);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, contents);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, restyling);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, setup);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, fonts);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_command);
  gtk_widget_class_bind_template_callback (widget_class, on_drafted);
  gtk_widget_class_bind_template_callback (widget_class, on_format_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_output_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_preview);
}

static void
fl_export_form_init (FlExportForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self->setup, "visible", self->restyling, "visible", G_BINDING_DEFAULT);
  g_object_bind_property (self->setup, "visible", self->fonts, "visible", G_BINDING_DEFAULT);
  g_signal_connect_swapped (fl_restyling_group_get_title (self->restyling), "changed",
                            G_CALLBACK (on_title_typed), self);
}

static void
list_formats (FlExportForm *self)
{
  static const char *const names[FL_N_EXPORT_FORMATS] = { "PDF",      "SVG", "PNG", "LaTeX",
                                                          "Markdown", "CSV", "JSON" };
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (FlExportFormat format = self->first_format; format < FL_N_EXPORT_FORMATS; format++)
    gtk_string_list_take (titles, self->first_format != FL_EXPORT_PDF
                                          || fl_export_format_is_picture (format)
                                      ? g_strdup (names[format])
                                      /* Translators: %s is a format, such as CSV. */
                                      : g_strdup_printf (_ ("Numbers as %s"), names[format]));
  adw_combo_row_set_model (self->format, G_LIST_MODEL (titles));
}

static void
stack_if_narrow (FlExportForm *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  if (width >= NARROWEST_BESIDE)
    return;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->panes), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_homogeneous (self->panes, TRUE);
  gtk_box_reorder_child_after (self->panes, self->side, GTK_WIDGET (self->preview));
  gtk_widget_set_margin_start (GTK_WIDGET (self->preview),
                               gtk_widget_get_margin_end (GTK_WIDGET (self->preview)));
}

/* Takes over @command. */
static FlExportForm *
make_form (FlWindow *window, FlCommandLine *command, gboolean has_command)
{
  FlExportForm *self = FL_EXPORT_FORM (fl_form_new (FL_TYPE_EXPORT_FORM, window, ""));

  self->initial = command;
  self->kind = fl_exhibit_find (fl_command_line_get_argument (command, 1), NULL);
  self->has_command = has_command;
  self->first_format = self->kind->make_figure != NULL ? FL_EXPORT_PDF : FL_EXPORT_LATEX;
  if (has_command)
    fl_contents_group_load (self->contents, FL_FORM (self), command);

  self->code_font = fl_option_row_new (fl_command_line_get_option (command, "code-font"), command);
  g_signal_connect_swapped (self->code_font, "changed", G_CALLBACK (show_preview), self);
  adw_preferences_group_add (self->fonts, self->code_font);
  stack_if_narrow (self);

  return self;
}

FlCommandLine *
fl_export_form_begin (gpointer from, const char *exhibit)
{
  return fl_session_make_export (fl_window_get_session (fl_window_find (from)), exhibit);
}

gboolean
fl_export_form_open (gpointer from, FlExhibit shown, FlCommandLine *command)
{
  g_autoptr (FlCommandLine) owned = command;
  g_autofree char *folder = g_settings_get_string (fl_preferences_get (), "export-folder");
  g_autofree char *stem = g_build_filename (folder, shown.caption.name, NULL);
  FlWindow *window = fl_window_find (from);
  FlExportForm *self;

  if (shown.figure == NULL && shown.table == NULL)
    return FALSE;

  /* Any table's command can write a table that is made already. */
  self = make_form (window,
                    owned != NULL ? g_steal_pointer (&owned)
                                  : fl_export_form_begin (from, fl_tables[0]->name),
                    command != NULL && fl_window_get_folder (window) != NULL);
  self->shown = fl_exhibit_copy (&shown);
  gtk_editable_set_text (self->output, stem);
  list_formats (self);
  gtk_window_present (GTK_WINDOW (self));

  return TRUE;
}

void
fl_export_form_edit (FlWindow *window, FlCommandLine *command)
{
  FlExportForm *self = make_form (window, command, TRUE);

  list_formats (self);
  fl_setup_group_load (self->setup, command);
  fl_restyling_group_load (self->restyling, command);
  gtk_switch_set_active (self->keep, TRUE);
  gtk_editable_set_text (self->output, fl_command_line_get_value (command, "output"));
  gtk_window_present (GTK_WINDOW (self));
}
