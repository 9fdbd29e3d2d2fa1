/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-range.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "git/fl-repository-private.h"

static void
clear_step (gpointer step)
{
  g_free (((FlStep *) step)->parent);
  g_free (((FlStep *) step)->child);
}

static GPtrArray *
list_ancestors (FlRepository *repository, const char *revision, GHashTable *seen, GError **error)
{
  return fl_repository_list_ancestors (repository, *revision != '\0' ? revision : "HEAD", seen,
                                       error);
}

GArray *
fl_range_list_steps (FlRepository *repository, const char *range, GError **error)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (FlStep));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_auto (GStrv) ends = g_strsplit (range, "..", 2);
  g_autoptr (GPtrArray) commits = NULL;

  g_array_set_clear_func (steps, clear_step);
  if (ends[0] == NULL || strstr (range, "...") != NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("“%s” is not a range of commits. Write it as OLD..NEW."), range);
      return NULL;
    }

  /* What the old end has is then seen, and so is left out of the new end's. */
  if (ends[1] != NULL)
    {
      g_autoptr (GPtrArray) hidden = list_ancestors (repository, ends[0], seen, error);

      if (hidden == NULL)
        return NULL;
    }

  commits = list_ancestors (repository, ends[ends[1] != NULL], seen, error);
  if (commits == NULL)
    return NULL;

  for (guint i = 0; i < commits->len; i++)
    {
      const FlCommitNode *node = commits->pdata[i];

      for (guint j = 0; j < node->n_parents; j++)
        {
          FlStep step = { fl_git_format_id (&node->parents[j]->id), fl_git_format_id (&node->id) };

          g_array_append_val (steps, step);
        }
    }

  return g_steal_pointer (&steps);
}
