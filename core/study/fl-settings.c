/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-settings.h"

static int
compare_names (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

FlSettings *
fl_settings_new (void)
{
  return g_tree_new_full (compare_names, NULL, g_free, (GDestroyNotify) g_strfreev);
}

const char *const *
fl_settings_get_all (FlSettings *self, const char *name)
{
  static const char *const none[] = { NULL };
  const char *const *values = g_tree_lookup (self, name);

  return values != NULL ? values : none;
}

const char *
fl_settings_get (FlSettings *self, const char *name)
{
  return fl_settings_get_all (self, name)[0];
}

gboolean
fl_settings_is_on (FlSettings *self, const char *name)
{
  return g_strcmp0 (fl_settings_get (self, name), "true") == 0;
}

void
fl_settings_append (FlSettings *self, const char *name, const char *value)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  g_strv_builder_addv (values, (const char **) fl_settings_get_all (self, name));
  g_strv_builder_add (values, value);
  g_tree_insert (self, g_strdup (name), g_strv_builder_end (values));
}

void
fl_settings_overlay (FlSettings *self, FlSettings *other)
{
  for (GTreeNode *node = g_tree_node_first (other); node != NULL; node = g_tree_node_next (node))
    g_tree_insert (self, g_strdup (g_tree_node_key (node)), g_strdupv (g_tree_node_value (node)));
}

char *
fl_settings_to_string (FlSettings *self)
{
  GString *text = g_string_new (NULL);

  for (GTreeNode *node = g_tree_node_first (self); node != NULL; node = g_tree_node_next (node))
    for (GStrv value = g_tree_node_value (node); *value != NULL; value++)
      if (!g_str_equal (g_tree_node_key (node), "report-zone"))
        g_string_append_printf (text, "%s=%s\n", (char *) g_tree_node_key (node), *value);

  return g_string_free (text, FALSE);
}

void
fl_settings_read (FlSettings *self, FlJsonReader *reader, JsonObject *object)
{
  g_autoptr (GList) names = object != NULL ? json_object_get_members (object) : NULL;

  for (GList *l = names; l != NULL; l = l->next)
    g_tree_insert (self, g_strdup (l->data), fl_json_dup_strings (reader, object, l->data));
}

JsonObject *
fl_settings_write (FlSettings *self)
{
  JsonObject *object = json_object_new ();

  for (GTreeNode *node = g_tree_node_first (self); node != NULL; node = g_tree_node_next (node))
    fl_json_set_strings (object, g_tree_node_key (node), g_tree_node_value (node));

  return object;
}
