/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-pool.h"

struct _FlPool
{
  GHashTable *entries;
};

typedef struct
{
  const char *start;
  gsize length;
  char copy[];
} Entry;

/* Eight bytes at a time: the strings are whole methods, and g_str_hash() takes one at a time. */
static guint
hash_entry (gconstpointer key)
{
  const Entry *entry = key;
  guint64 hash = entry->length;
  gsize i = 0;

  for (guint64 word; i + sizeof word <= entry->length; i += sizeof word)
    {
      memcpy (&word, entry->start + i, sizeof word);
      hash = ((hash << 5 | hash >> 59) ^ word) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
    }
  for (; i < entry->length; i++)
    hash = hash * 31 + (guchar) entry->start[i];

  return hash ^ hash >> 32;
}

static gboolean
entries_equal (gconstpointer a, gconstpointer b)
{
  const Entry *one = a;
  const Entry *other = b;

  return one->length == other->length && memcmp (one->start, other->start, one->length) == 0;
}

FlPool *
fl_pool_new (void)
{
  FlPool *self = g_new0 (FlPool, 1);

  self->entries = g_hash_table_new_full (hash_entry, entries_equal, g_free, NULL);

  return self;
}

void
fl_pool_free (FlPool *self)
{
  g_hash_table_unref (self->entries);
  g_free (self);
}

const char *
fl_pool_add_part (FlPool *self, const char *start, gsize length)
{
  Entry *entry = g_hash_table_lookup (self->entries, &(Entry){ start, length });

  if (entry == NULL)
    {
      entry = g_malloc (sizeof (Entry) + length + 1);
      entry->start = memcpy (entry->copy, start, length);
      entry->length = length;
      entry->copy[length] = '\0';
      g_hash_table_add (self->entries, entry);
    }

  return entry->copy;
}

const char *
fl_pool_add (FlPool *self, const char *text)
{
  return fl_pool_add_part (self, text, strlen (text));
}
