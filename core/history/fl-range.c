#include "history/fl-range.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "history/fl-repository-private.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_revwalk, git_revwalk_free)

static void
clear_step (gpointer step)
{
  g_free (((FlStep *) step)->parent);
  g_free (((FlStep *) step)->child);
}

static gboolean
add_end (FlRepository *repository,
         git_revwalk *walk,
         int (*add) (git_revwalk *walk, const git_oid *id),
         const char *revision,
         GError **error)
{
  g_autoptr (FlCommit) commit = fl_repository_resolve (
      repository, *revision != '\0' ? revision : "HEAD", error);
  FlNode *node = commit != NULL ? fl_repository_get_node (repository, commit->id, error) : NULL;

  return node != NULL && fl_repository_check (repository, add (walk, &node->id), error);
}

GArray *
fl_range_list_steps (FlRepository *repository, const char *range, GError **error)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (FlStep));
  g_auto (GStrv) ends = g_strsplit (range, "..", 2);
  g_autoptr (git_revwalk) walk = NULL;
  git_oid id;
  int status;

  g_array_set_clear_func (steps, clear_step);
  if (ends[0] == NULL || strstr (range, "...") != NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("“%s” is not a range of commits. Write it as OLD..NEW."), range);
      return NULL;
    }

  if (!fl_repository_check (repository, git_revwalk_new (&walk, fl_repository_get_git (repository)),
                            error)
      || !fl_repository_check (
          repository,
          git_revwalk_sorting (walk, GIT_SORT_TOPOLOGICAL | GIT_SORT_TIME | GIT_SORT_REVERSE),
          error)
      || !add_end (repository, walk, git_revwalk_push, ends[ends[1] != NULL], error)
      || (ends[1] != NULL && !add_end (repository, walk, git_revwalk_hide, ends[0], error)))
    return NULL;

  while ((status = git_revwalk_next (&id, walk)) == 0)
    {
      g_autofree char *child = fl_git_format_id (&id);
      FlNode *node = fl_repository_get_node (repository, child, error);

      if (node == NULL)
        return NULL;
      for (guint i = 0; i < node->n_parents; i++)
        {
          FlStep step = { fl_git_format_id (&node->parents[i]->id), g_strdup (child) };

          g_array_append_val (steps, step);
        }
    }

  return status == GIT_ITEROVER || fl_repository_check (repository, status, error)
             ? g_steal_pointer (&steps)
             : NULL;
}
