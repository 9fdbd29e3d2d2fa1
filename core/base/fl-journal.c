/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-journal.h"

#include <glib/gstdio.h>

#include "base/fl-file.h"

/* Either member is NULL where there is no file. */
typedef struct
{
  GBytes *before;
  char *checksum_after;
} Change;

struct _FlJournal
{
  GHashTable *changes; /* from a path to its Change */
};

static void
free_change (gpointer data)
{
  Change *self = data;

  g_bytes_unref (self->before);
  g_free (self->checksum_after);
  g_free (self);
}

FlJournal *
fl_journal_new (void)
{
  FlJournal *self = g_new (FlJournal, 1);

  self->changes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_change);

  return self;
}

void
fl_journal_free (FlJournal *self)
{
  g_hash_table_unref (self->changes);
  g_free (self);
}

static char *
dup_checksum (GBytes *contents)
{
  return contents != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents) : NULL;
}

static gboolean
replace (const char *path, GBytes *contents, GError **error)
{
  if (contents != NULL)
    return fl_file_write_with_parents (path, contents, error);

  return g_remove (path) == 0 || errno == ENOENT || fl_fail_errno (error, path);
}

gboolean
fl_journal_write (FlJournal *self, const char *path, GBytes *contents, GError **error)
{
  gboolean exists = g_file_test (path, G_FILE_TEST_EXISTS);
  g_autoptr (GBytes) before = NULL;
  Change *change;

  if (self == NULL || (contents != NULL ? fl_file_has_contents (path, contents) : !exists))
    return replace (path, contents, error);

  before = exists ? fl_file_read (path, error) : NULL;
  if ((exists && before == NULL) || !replace (path, contents, error))
    return FALSE;

  change = g_hash_table_lookup (self->changes, path);
  if (change == NULL)
    {
      change = g_new0 (Change, 1);
      change->before = g_steal_pointer (&before);
      g_hash_table_insert (self->changes, g_strdup (path), change);
    }
  g_free (change->checksum_after);
  change->checksum_after = dup_checksum (contents);

  return TRUE;
}

gboolean
fl_journal_is_empty (FlJournal *self)
{
  return g_hash_table_size (self->changes) == 0;
}

const char *
fl_journal_find_conflict (FlJournal *self)
{
  GHashTableIter iter;
  gpointer path, change;

  g_hash_table_iter_init (&iter, self->changes);
  while (g_hash_table_iter_next (&iter, &path, &change))
    {
      g_autoptr (GBytes) contents = fl_file_read (path, NULL);
      g_autofree char *checksum = dup_checksum (contents);

      if (g_strcmp0 (checksum, ((Change *) change)->checksum_after) != 0)
        return path;
    }

  return NULL;
}

static void
remove_empty_parents (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_rmdir (folder) == 0)
    remove_empty_parents (folder);
}

gboolean
fl_journal_put_back (FlJournal *self, GError **error)
{
  GHashTableIter iter;
  gpointer path, change;

  g_hash_table_iter_init (&iter, self->changes);
  while (g_hash_table_iter_next (&iter, &path, &change))
    {
      if (!replace (path, ((Change *) change)->before, error))
        return FALSE;

      remove_empty_parents (path);
      g_hash_table_iter_remove (&iter);
    }

  return TRUE;
}
