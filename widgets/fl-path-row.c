/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-path-row.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "model/fl-properties.h"

struct _FlPathRow
{
  AdwEntryRow parent_instance;

  GtkFileChooserAction action;
  gboolean is_confirmed; /* The path is from the chooser, which itself asks before replacing. */
};

G_DEFINE_FINAL_TYPE (FlPathRow, fl_path_row, ADW_TYPE_ENTRY_ROW)

static void
on_response (GtkWidget *owner, int response, GtkFileChooser *chooser)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser)
                                                           : NULL;
  FlPathFunc func = g_object_get_data (G_OBJECT (chooser), "func");
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  /* A location that has no path is passed on as a URI, so that the error can name it. */
  if (file != NULL)
    func (owner, g_file_peek_path (file) != NULL ? g_file_peek_path (file) : uri);
}

void
fl_choose_path (GtkWidget *owner,
                const char *title,
                GtkFileChooserAction action,
                const char *name,
                FlPathFunc func)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (owner)), action, NULL, NULL);

  if (name != NULL && action == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  g_object_set_data (G_OBJECT (chooser), "func", func);
  g_object_set_data_full (G_OBJECT (owner), "chooser", chooser, g_object_unref);
  g_signal_connect_object (chooser, "response", G_CALLBACK (on_response), owner, G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
set_path (gpointer self, const char *path)
{
  g_autofree char *text = g_filename_display_name (path);

  gtk_editable_set_text (self, text);
  gtk_editable_set_position (self, -1);
  FL_PATH_ROW (self)->is_confirmed = TRUE;
}

static void
on_changed (FlPathRow *self)
{
  self->is_confirmed = FALSE;
}

static void
on_browse (FlPathRow *self)
{
  fl_choose_path (GTK_WIDGET (self), adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)),
                  self->action, fl_path_get_name (gtk_editable_get_text (GTK_EDITABLE (self))),
                  set_path);
}

static void
fl_path_row_class_init (FlPathRowClass *klass)
{
  const FlProperty properties[] = {
    { "action", GTK_TYPE_FILE_CHOOSER_ACTION, G_STRUCT_OFFSET (FlPathRow, action) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
}

static void
fl_path_row_init (FlPathRow *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "folder-open-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                                    _ ("Browse"), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Browse"), -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_browse), self);
  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (self), button);
}

void
fl_path_row_confirm (FlPathRow *self, GCallback go_on, gpointer object)
{
  g_autofree char *path = fl_path_row_dup_path (self);
  AdwMessageDialog *dialog;

  if (self->is_confirmed || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      ((void (*) (gpointer)) go_on) (object);
      return;
    }

  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Replace the File?"), NULL));
  adw_message_dialog_format_body (dialog, _ ("“%s” is there already."), fl_path_get_name (path));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "replace", _ ("_Replace"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::replace", go_on, object, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

char *
fl_path_row_dup_path (FlPathRow *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self))));
  gboolean is_home = g_str_has_prefix (text, "~/");

  return *text != '\0' ? g_canonicalize_filename (text + (is_home ? 2 : 0),
                                                  is_home ? g_get_home_dir () : NULL)
                       : NULL;
}
