/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-commit-search.h"

#include "base/fl-containers.h"
#include "git/fl-repository-private.h"

/* A walk through history, the newest commit first. */
typedef struct
{
  FlRepository *repository;
  GHashTable *seen;
  GSequence *pending;
} Walk;

static int
compare_newest_first (gconstpointer a, gconstpointer b, gpointer data)
{
  return FL_COMPARE (((const FlCommitNode *) b)->committed, ((const FlCommitNode *) a)->committed);
}

/* A commit that is missing is passed over, so that the others can still be found. */
static void
add_commit (Walk *walk, FlCommitNode *node)
{
  if (node != NULL && g_hash_table_add (walk->seen, node)
      && fl_repository_load_node (walk->repository, node, NULL))
    g_sequence_insert_sorted (walk->pending, node, compare_newest_first, NULL);
}

static int
add_branch (const char *name, void *data)
{
  Walk *walk = data;

  if (g_str_has_prefix (name, "refs/heads/") || g_str_has_prefix (name, "refs/remotes/"))
    add_commit (walk, fl_repository_resolve_node (walk->repository, name, NULL));

  return 0;
}

/* Starts from the parents of @before or, if there is no such commit, from every branch. */
static gboolean
start_walk (Walk *walk, const char *before, GError **error)
{
  FlRepository *repository = walk->repository;
  FlCommitNode *limit = before != NULL ? fl_repository_resolve_node (repository, before, NULL)
                                       : NULL;

  if (limit != NULL)
    {
      for (guint i = 0; i < limit->n_parents; i++)
        add_commit (walk, limit->parents[i]);
      return TRUE;
    }

  add_commit (walk, fl_repository_resolve_node (repository, "HEAD", NULL));

  return fl_repository_check (
      repository, git_reference_foreach_name (fl_repository_get_git (repository), add_branch, walk),
      error);
}

static FlCommitNode *
take_next (Walk *walk)
{
  GSequenceIter *first = g_sequence_get_begin_iter (walk->pending);
  FlCommitNode *node = g_sequence_get (first);

  g_sequence_remove (first);
  for (guint i = 0; i < node->n_parents; i++)
    add_commit (walk, node->parents[i]);

  return node;
}

static gboolean
has_words (FlRepository *repository, const FlCommitNode *node, GStrv words)
{
  g_autoptr (git_commit) commit = fl_repository_read_commit (repository, &node->id, NULL);

  for (GStrv word = words; commit != NULL && *word != NULL; word++)
    if (strcasestr (git_commit_message (commit), *word) == NULL
        && strcasestr (git_commit_author (commit)->name, *word) == NULL)
      return FALSE;

  return commit != NULL;
}

GPtrArray *
fl_repository_search (FlRepository *self,
                      const FlCommitQuery *query,
                      guint most,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_commit_free);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GSequence) pending = g_sequence_new (NULL);
  g_auto (GStrv) words = g_strsplit (query->text, " ", -1);
  const char *name = *query->text != '\0' ? query->text : query->first;
  FlCommit *named = name != NULL ? fl_repository_resolve (self, name, NULL) : NULL;
  Walk walk = { self, seen, pending };

  if (named != NULL)
    g_ptr_array_add (found, named);

  if (!start_walk (&walk, query->before, error))
    return NULL;

  while (found->len < most && !g_sequence_is_empty (pending)
         && !g_cancellable_is_cancelled (cancellable))
    {
      FlCommitNode *node = take_next (&walk);
      FlCommit *match;

      if (!has_words (self, node, words)
          || (named != NULL && git_oid_streq (&node->id, named->id) == 0))
        continue;

      match = fl_repository_describe (self, node, error);
      if (match == NULL)
        return NULL;
      g_ptr_array_add (found, match);
    }

  return g_steal_pointer (&found);
}

gboolean
fl_repository_has_ancestor (FlRepository *self, const char *revision, const char *ancestor)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) ancestors = fl_repository_list_ancestors (self, revision, seen, NULL);

  return ancestors != NULL
         && g_hash_table_contains (seen, fl_repository_resolve_node (self, ancestor, NULL));
}
