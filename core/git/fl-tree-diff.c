/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-tree-diff.h"

#include <git2/sys/hashsig.h>

#include "git/fl-git.h"

#define LEAST_LIKENESS 50
#define MOST_COMPARISONS 1000000

/* A file that only one of the snapshots has. */
typedef struct
{
  const char *path;
  git_hashsig *signature; /* NULL if the file is empty or unreadable */
  gboolean is_paired;
} Unpaired;

typedef struct
{
  int likeness;
  Unpaired *gone;
  Unpaired *come;
} Match;

static void
clear_unpaired (gpointer unpaired)
{
  g_clear_pointer (&((Unpaired *) unpaired)->signature, git_hashsig_free);
}

static GArray *
list_unpaired (FlSnapshot *tree, FlSnapshot *other)
{
  GArray *unpaired = g_array_new (FALSE, FALSE, sizeof (Unpaired));
  g_autoptr (GPtrArray) paths = fl_snapshot_list (tree);

  g_array_set_clear_func (unpaired, clear_unpaired);
  for (guint i = 0; i < paths->len; i++)
    if (!fl_snapshot_has (other, paths->pdata[i]))
      g_array_append_vals (unpaired, &(Unpaired){ paths->pdata[i] }, 1);

  return unpaired;
}

static void
sign (GArray *files, FlSnapshot *tree)
{
  for (guint i = 0; i < files->len; i++)
    {
      Unpaired *file = &g_array_index (files, Unpaired, i);
      g_autoptr (GBytes) bytes = fl_snapshot_read (tree, file->path, NULL);

      if (bytes != NULL && g_bytes_get_size (bytes) > 0
          && git_hashsig_create (&file->signature, g_bytes_get_data (bytes, NULL),
                                 g_bytes_get_size (bytes),
                                 GIT_HASHSIG_SMART_WHITESPACE | GIT_HASHSIG_ALLOW_SMALL_FILES)
                 < 0)
        file->signature = NULL;
    }
}

static int
compare_matches (gconstpointer a, gconstpointer b)
{
  return ((const Match *) b)->likeness - ((const Match *) a)->likeness;
}

static void
pair_renames (GArray *gone, GArray *come, GArray *files)
{
  g_autoptr (GArray) matches = g_array_new (FALSE, FALSE, sizeof (Match));

  for (guint i = 0; i < gone->len; i++)
    for (guint j = 0; j < come->len; j++)
      {
        Match match = { 0, &g_array_index (gone, Unpaired, i), &g_array_index (come, Unpaired, j) };

        if (match.gone->signature != NULL && match.come->signature != NULL)
          match.likeness = git_hashsig_compare (match.gone->signature, match.come->signature);
        if (match.likeness >= LEAST_LIKENESS)
          g_array_append_val (matches, match);
      }

  g_array_sort (matches, compare_matches);
  for (guint i = 0; i < matches->len; i++)
    {
      const Match *match = &g_array_index (matches, Match, i);

      if (match->gone->is_paired || match->come->is_paired)
        continue;
      match->gone->is_paired = match->come->is_paired = TRUE;
      g_array_append_vals (files, &(FlFileDiff){ match->gone->path, match->come->path }, 1);
    }
}

static int
compare_files (gconstpointer first, gconstpointer second)
{
  const FlFileDiff *a = first;
  const FlFileDiff *b = second;

  return strcmp (a->new_path != NULL ? a->new_path : a->old_path,
                 b->new_path != NULL ? b->new_path : b->old_path);
}

GArray *
fl_tree_diff (FlSnapshot *before, FlSnapshot *after)
{
  GArray *files = g_array_new (FALSE, FALSE, sizeof (FlFileDiff));
  g_autoptr (GPtrArray) paths = fl_snapshot_list (after);
  g_autoptr (GArray) gone = list_unpaired (before, after);
  g_autoptr (GArray) come = list_unpaired (after, before);
  guint64 n_comparisons = (guint64) gone->len * come->len;

  for (guint i = 0; i < paths->len; i++)
    if (fl_snapshot_has (before, paths->pdata[i])
        && !fl_snapshot_has_twin (before, after, paths->pdata[i]))
      g_array_append_vals (files, &(FlFileDiff){ paths->pdata[i], paths->pdata[i] }, 1);

  if (n_comparisons > 0 && n_comparisons <= MOST_COMPARISONS)
    {
      sign (gone, before);
      sign (come, after);
      pair_renames (gone, come, files);
    }

  for (guint i = 0; i < gone->len; i++)
    if (!g_array_index (gone, Unpaired, i).is_paired)
      g_array_append_vals (files, &(FlFileDiff){ g_array_index (gone, Unpaired, i).path, NULL }, 1);
  for (guint i = 0; i < come->len; i++)
    if (!g_array_index (come, Unpaired, i).is_paired)
      g_array_append_vals (files, &(FlFileDiff){ NULL, g_array_index (come, Unpaired, i).path }, 1);
  g_array_sort (files, compare_files);

  return files;
}
