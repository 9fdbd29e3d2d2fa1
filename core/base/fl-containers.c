/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-containers.h"

void
fl_ptr_array_add_once (GPtrArray *array, gpointer item)
{
  if (!g_ptr_array_find (array, item, NULL))
    g_ptr_array_add (array, item);
}

GHashTable *
fl_multimap_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) g_ptr_array_unref);
}

void
fl_multimap_add (GHashTable *self, const char *key, gconstpointer item)
{
  GPtrArray *items = g_hash_table_lookup (self, key);

  if (items == NULL)
    g_hash_table_insert (self, g_strdup (key), items = g_ptr_array_sized_new (1));
  g_ptr_array_add (items, (gpointer) item);
}

GHashTable *
fl_index_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
}

void
fl_index_add (GHashTable *self, gsize key, guint value)
{
  GArray *values = g_hash_table_lookup (self, GSIZE_TO_POINTER (key));

  if (values == NULL)
    g_hash_table_insert (self, GSIZE_TO_POINTER (key),
                         values = g_array_new (FALSE, FALSE, sizeof value));
  g_array_append_val (values, value);
}
