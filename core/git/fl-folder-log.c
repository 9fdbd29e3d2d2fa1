/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-folder-log.h"

/* It holds from that version on, until the next change. */
typedef struct
{
  guint version;
  gpointer value;
} Change;

struct _FlEntryLog
{
  GArray *changes;
};

struct _FlFolderLog
{
  FlEntryValueFunc func;
  gpointer data;
  GHashTable *entries;
  git_tree *last;
  guint n_versions;
};

static void
free_entry (gpointer entry)
{
  g_array_unref (((FlEntryLog *) entry)->changes);
  g_free (entry);
}

FlFolderLog *
fl_folder_log_new (FlEntryValueFunc func, gpointer data)
{
  FlFolderLog *self = g_new0 (FlFolderLog, 1);

  self->func = func;
  self->data = data;
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_entry);

  return self;
}

void
fl_folder_log_free (FlFolderLog *self)
{
  g_hash_table_unref (self->entries);
  git_tree_free (self->last);
  g_free (self);
}

FlEntryLog *
fl_folder_log_get_entry (FlFolderLog *self, const char *name)
{
  FlEntryLog *entry = g_hash_table_lookup (self->entries, name);

  if (entry == NULL)
    {
      entry = g_new (FlEntryLog, 1);
      entry->changes = g_array_new (FALSE, FALSE, sizeof (Change));
      g_hash_table_insert (self->entries, g_strdup (name), entry);
    }

  return entry;
}

/* The name is looked up, because a file that becomes a folder has two places in git's order. */
static void
note_change (FlFolderLog *self, const char *name)
{
  const git_tree_entry *entry = git_tree_entry_byname (self->last, name);
  Change change = { self->n_versions, entry != NULL ? self->func (entry, self->data) : NULL };

  g_array_append_val (fl_folder_log_get_entry (self, name)->changes, change);
}

guint
fl_folder_log_add (FlFolderLog *self, git_tree *tree)
{
  g_autoptr (git_tree) before = self->last;
  gsize n_old = before != NULL ? git_tree_entrycount (before) : 0;
  gsize n_new = git_tree_entrycount (tree);

  self->last = tree;
  self->n_versions++;

  for (gsize i = 0, j = 0; i < n_old || j < n_new;)
    {
      const git_tree_entry *old = i < n_old ? git_tree_entry_byindex (before, i) : NULL;
      const git_tree_entry *new = j < n_new ? git_tree_entry_byindex (tree, j) : NULL;
      int order = old != NULL && new != NULL ? git_tree_entry_cmp (old, new) : old != NULL ? -1 : 1;

      if (order != 0 || !git_oid_equal (git_tree_entry_id (old), git_tree_entry_id (new))
          || git_tree_entry_filemode_raw (old) != git_tree_entry_filemode_raw (new))
        note_change (self, git_tree_entry_name (order < 0 ? old : new));

      i += order <= 0;
      j += order >= 0;
    }

  return self->n_versions;
}

gpointer
fl_entry_log_recall (const FlEntryLog *self, guint version)
{
  const Change *changes = (const Change *) self->changes->data;
  guint low = 0;
  guint high = self->changes->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (changes[middle].version <= version)
        low = middle + 1;
      else
        high = middle;
    }

  return low > 0 ? changes[low - 1].value : NULL;
}
