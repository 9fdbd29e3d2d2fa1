#include "history/fl-commit-search.h"

#include "history/fl-repository-private.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_revwalk, git_revwalk_free)

static gboolean
has_words (const git_commit *commit, GStrv words)
{
  for (GStrv word = words; *word != NULL; word++)
    if (strcasestr (git_commit_message (commit), *word) == NULL
        && strcasestr (git_commit_author (commit)->name, *word) == NULL)
      return FALSE;

  return TRUE;
}

GPtrArray *
fl_repository_search (FlRepository *self,
                      const char *text,
                      guint most,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_commit_free);
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  FlCommit *named = *text != '\0' ? fl_repository_resolve (self, text, NULL) : NULL;
  g_autoptr (git_revwalk) walk = NULL;
  git_oid id;

  if (named != NULL)
    g_ptr_array_add (found, named);
  if (!fl_repository_check (self, git_revwalk_new (&walk, fl_repository_get_git (self)), error))
    return NULL;

  /* Any of these can be missing, and a shallow clone's history ends in an error. */
  git_revwalk_push_head (walk);
  git_revwalk_push_glob (walk, "heads");
  git_revwalk_push_glob (walk, "remotes");
  while (found->len < most && git_revwalk_next (&id, walk) == 0
         && !g_cancellable_is_cancelled (cancellable))
    {
      g_autoptr (git_commit) commit = NULL;
      g_autofree char *name = fl_git_format_id (&id);
      FlCommit *match;

      if (git_commit_lookup (&commit, fl_repository_get_git (self), &id) != 0
          || !has_words (commit, words) || (named != NULL && g_str_equal (named->id, name)))
        continue;

      match = fl_repository_resolve (self, name, error);
      if (match == NULL)
        return NULL;
      g_ptr_array_add (found, match);
    }

  return g_steal_pointer (&found);
}
