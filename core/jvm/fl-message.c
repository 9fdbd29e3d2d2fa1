/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-message.h"

FlMessage *
fl_message_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) g_ptr_array_unref);
}

GPtrArray *
fl_message_get_all (FlMessage *self, const char *key)
{
  if (!g_hash_table_contains (self, key))
    g_hash_table_insert (self, g_strdup (key), g_ptr_array_new_with_free_func (g_free));

  return g_hash_table_lookup (self, key);
}

const char *
fl_message_get (FlMessage *self, const char *key)
{
  GPtrArray *values = fl_message_get_all (self, key);

  return values->len > 0 ? values->pdata[0] : NULL;
}

guint
fl_message_get_count (FlMessage *self, const char *key, guint index)
{
  GPtrArray *values = fl_message_get_all (self, key);

  return index < values->len ? g_ascii_strtoull (values->pdata[index], NULL, 10) : 0;
}

void
fl_message_add (FlMessage *self, const char *key, const char *value)
{
  if (value != NULL)
    g_ptr_array_add (fl_message_get_all (self, key), g_strdup (value));
}

void
fl_message_add_strv (FlMessage *self, const char *key, const char *const *values)
{
  for (; values != NULL && *values != NULL; values++)
    fl_message_add (self, key, *values);
}

void
fl_message_add_array (FlMessage *self, const char *key, GPtrArray *values)
{
  for (guint i = 0; values != NULL && i < values->len; i++)
    fl_message_add (self, key, values->pdata[i]);
}

void
fl_message_merge (FlMessage *self, FlMessage *other)
{
  GHashTableIter iter;
  gpointer key, values;

  if (other == NULL)
    return;

  g_hash_table_iter_init (&iter, other);
  while (g_hash_table_iter_next (&iter, &key, &values))
    fl_message_add_array (self, key, values);
}

void
fl_message_add_line (FlMessage *self, const char *line)
{
  const char *tab = strchr (line, '\t');
  g_autofree char *key = tab != NULL ? g_strndup (line, tab - line) : NULL;

  if (key != NULL)
    g_ptr_array_add (fl_message_get_all (self, key), g_strcompress (tab + 1));
}

char *
fl_message_to_string (FlMessage *self)
{
  static const char specials[] = "\\\n\r\t";
  GString *text = g_string_new (NULL);
  GHashTableIter iter;
  gpointer key, values;

  for (g_hash_table_iter_init (&iter, self); g_hash_table_iter_next (&iter, &key, &values);)
    for (guint i = 0; i < ((GPtrArray *) values)->len; i++)
      {
        g_string_append_printf (text, "%s\t", (char *) key);
        for (const char *p = ((GPtrArray *) values)->pdata[i]; *p != '\0'; p++)
          {
            if (strchr (specials, *p) != NULL)
              g_string_append_printf (text, "\\%c", "\\nrt"[strchr (specials, *p) - specials]);
            else
              g_string_append_c (text, *p);
          }
        g_string_append_c (text, '\n');
      }

  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
