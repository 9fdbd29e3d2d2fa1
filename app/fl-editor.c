/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-editor.h"

#include <glib/gi18n.h>

#include "base/fl-sandbox.h"
#include "dialogs/fl-preferences.h"
#include "fl-window.h"

/* The command is split into words first, so no character of a path can change it. */
static gboolean
run_command (const char *command, const char *path, guint line, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *number = g_strdup_printf ("%u", MAX (line, 1));
  g_autoptr (GSubprocess) editor = NULL;
  g_auto (GStrv) given = NULL;
  g_auto (GStrv) words = NULL;

  if (!g_shell_parse_argv (command, NULL, &given, error))
    return FALSE;

  if (fl_sandbox_is_active ())
    g_strv_builder_add_many (builder, "flatpak-spawn", "--host", NULL);
  for (GStrv each = given; *each != NULL; each++)
    {
      g_autoptr (GString) word = g_string_new (*each);

      g_string_replace (word, "{line}", number, 0);
      g_string_replace (word, "{file}", path, 0);
      g_strv_builder_add (builder, word->str);
    }
  if (strstr (command, "{file}") == NULL)
    g_strv_builder_add (builder, path);

  words = g_strv_builder_end (builder);
  editor = g_subprocess_newv ((const char *const *) words, G_SUBPROCESS_FLAGS_NONE, error);

  return editor != NULL;
}

void
fl_editor_open (GtkWidget *from, const char *path, guint line)
{
  g_autofree char *command = g_strstrip (g_settings_get_string (fl_preferences_get (), "editor"));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);
  FlWindow *window = fl_window_find (from);
  g_autoptr (GError) error = NULL;

  /* The application for a script's own type might run it. */
  g_autoptr (GAppInfo) editor = g_app_info_get_default_for_type ("text/plain", FALSE);

  if (*command != '\0')
    run_command (command, path, line, &error);
  else if (fl_sandbox_is_active ())
    gtk_show_uri (GTK_WINDOW (window), uri, GDK_CURRENT_TIME);
  else if (editor == NULL || !g_app_info_launch (editor, &(GList){ file }, NULL, NULL))
    fl_window_toast (window, _ ("No text editor could be started. Name one in the Preferences."));

  if (error != NULL)
    fl_window_toast (window, error->message);
}
