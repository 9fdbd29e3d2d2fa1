/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-preferences.h"

#include "base/fl-folder.h"
#include "config.h"

#define MOST_RECENT 6

static GSettingsSchema *
find_schema (void)
{
  g_autofree char *folder = fl_data_find_folder ("resources", SCHEMA_FOLDER);
  GSettingsSchemaSource *installed = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) built = g_settings_schema_source_new_from_directory (
      folder, installed, FALSE, NULL);
  GSettingsSchemaSource *source = built != NULL ? built : installed;
  GSettingsSchema *schema = source != NULL ? g_settings_schema_source_lookup (source, APP_ID, TRUE)
                                           : NULL;

  if (schema == NULL)
    g_error ("The settings schema %s is not installed.", APP_ID);

  return schema;
}

GSettings *
fl_preferences_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      settings = g_settings_new_full (schema, NULL, NULL);
    }

  return settings;
}

void
fl_preferences_remember (const char *path)
{
  g_auto (GStrv) earlier = g_settings_get_strv (fl_preferences_get (), "recent");
  const char *recent[MOST_RECENT + 1] = { path };
  guint count = 1;

  if (!g_utf8_validate (path, -1, NULL))
    return;

  for (GStrv other = earlier; *other != NULL && count < MOST_RECENT; other++)
    if (!g_str_equal (*other, path))
      recent[count++] = *other;

  g_settings_set_strv (fl_preferences_get (), "recent", recent);
  g_settings_set_string (fl_preferences_get (), "last-study", path);
}
