/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-patch-search.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-text.h"
#include "git/fl-repository-private.h"

/* How often a file has each line, without its indentation: from a string to a guint. */
typedef GHashTable LineCounts;

/* A file that the patch changes. */
typedef struct
{
  const char *path;
  LineCounts *before;
  LineCounts *after;
  git_oid last_blob; /* the latest that was judged, with its verdict */
  gboolean is_patched;
} ChangedFile;

static guint
get_count (LineCounts *counts, const char *line)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (counts, line));
}

/* Takes over @contents, which are NULL for a file that does not exist. */
static LineCounts *
count_lines (GBytes *contents)
{
  g_autoptr (GBytes) owned = contents;
  g_autofree char *text = owned != NULL ? fl_text_decode_bytes (owned) : g_strdup ("");
  LineCounts *counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  FlLines lines = { text };
  const char *line;

  while ((line = fl_lines_next (&lines)) != NULL)
    g_hash_table_replace (counts, g_strdup (line), GUINT_TO_POINTER (get_count (counts, line) + 1));

  return counts;
}

/* Whether each of @lines that the patch adds is more frequent in @counts than before the patch, and
 * each that it removes is less so. */
static gboolean
follows (LineCounts *counts, const ChangedFile *file, LineCounts *lines)
{
  GHashTableIter iter;
  gpointer line;

  g_hash_table_iter_init (&iter, lines);
  while (g_hash_table_iter_next (&iter, &line, NULL))
    {
      guint before = get_count (file->before, line), after = get_count (file->after, line);

      if (before != after
          && FL_COMPARE (get_count (counts, line), before) != FL_COMPARE (after, before))
        return FALSE;
    }

  return TRUE;
}

static gboolean
has_change (FlRepository *repository, git_tree *tree, ChangedFile *file)
{
  git_tree_entry *entry = NULL;
  g_autoptr (GHashTable) counts = NULL;
  git_oid blob;

  if (git_tree_entry_bypath (&entry, tree, file->path) != 0)
    return g_hash_table_size (file->after) == 0;

  blob = *git_tree_entry_id (entry);
  git_tree_entry_free (entry);
  if (git_oid_equal (&blob, &file->last_blob))
    return file->is_patched;

  counts = count_lines (fl_repository_read_blob (repository, &blob, NULL));
  file->last_blob = blob;
  file->is_patched = follows (counts, file, file->before) && follows (counts, file, file->after);

  return file->is_patched;
}

static gboolean
has_all_changes (FlRepository *repository, FlCommitNode *node, GArray *files)
{
  g_autoptr (git_tree) tree = fl_repository_read_tree (repository, &node->tree, NULL);

  for (guint i = 0; tree != NULL && i < files->len; i++)
    if (!has_change (repository, tree, &g_array_index (files, ChangedFile, i)))
      return FALSE;

  return tree != NULL;
}

static void
clear_file (gpointer file)
{
  g_hash_table_unref (((ChangedFile *) file)->before);
  g_hash_table_unref (((ChangedFile *) file)->after);
}

static GArray *
list_changed_files (FlSnapshot *base, FlSnapshot *patched)
{
  g_autoptr (GPtrArray) paths = fl_snapshot_list (patched);
  GArray *files = g_array_new (FALSE, FALSE, sizeof (ChangedFile));

  g_array_set_clear_func (files, clear_file);
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];

      if (!fl_snapshot_has_twin (base, patched, path))
        g_array_append_vals (files,
                             &(ChangedFile){ path,
                                             count_lines (fl_snapshot_has (base, path)
                                                              ? fl_snapshot_read (base, path, NULL)
                                                              : NULL),
                                             count_lines (fl_snapshot_read (patched, path, NULL)) },
                             1);
    }

  return files;
}

FlCommit *
fl_find_patched_commit (const char *base, FlSnapshot *patched, GError **error)
{
  FlRepository *repository = fl_snapshot_get_repository (patched);
  g_autoptr (FlSnapshot) unpatched = fl_snapshot_new (repository, base, error);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) earlier = unpatched != NULL
                                      ? fl_repository_list_ancestors (repository, base, seen, error)
                                      : NULL;
  g_autoptr (GPtrArray) later = earlier != NULL
                                    ? fl_repository_list_ancestors (repository, "HEAD", seen, error)
                                    : NULL;
  g_autoptr (GArray) files = later != NULL ? list_changed_files (unpatched, patched) : NULL;

  if (files == NULL)
    return NULL;

  for (guint i = 0; i < later->len; i++)
    if (has_all_changes (repository, later->pdata[i], files))
      return fl_repository_describe (repository, later->pdata[i], error);

  g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND, _ ("no commit of %s has its patch."),
               fl_repository_get_path (repository));
  return NULL;
}
