/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-replacements.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-text.h"

/* git gives up on a replacement of a replacement at this depth. */
#define MOST_REPLACEMENTS 5

struct _FlReplacements
{
  GTree *objects; /* from a git_oid to the one that replaces it */
  GTree *grafts;  /* from a git_oid to a GArray of them */
};

typedef struct
{
  FlReplacements *replacements;
  git_repository *git;
  const char *prefix;
} RefReader;

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer data)
{
  return git_oid_cmp (a, b);
}

static gboolean
parse_id (const char *text, git_oid *id)
{
  return strlen (text) == GIT_OID_HEXSZ && git_oid_fromstr (id, text) == 0;
}

static gboolean
uses_replace_refs (git_repository *git)
{
  g_autoptr (git_config) config = NULL;
  int enabled = TRUE;

  if (git_repository_config (&config, git) == 0)
    git_config_get_bool (&enabled, config, "core.useReplaceRefs");

  return enabled && g_getenv ("GIT_NO_REPLACE_OBJECTS") == NULL;
}

static int
read_ref (const char *name, void *data)
{
  const RefReader *reader = data;
  git_oid original, replacement;
  int status;

  if (!g_str_has_prefix (name, reader->prefix)
      || !parse_id (name + strlen (reader->prefix), &original))
    return 0;

  status = git_reference_name_to_id (&replacement, reader->git, name);
  if (status == 0)
    g_tree_insert (reader->replacements->objects, g_memdup2 (&original, sizeof original),
                   g_memdup2 (&replacement, sizeof replacement));

  return status;
}

/* Returns NULL if the replacements go deeper than git allows, as those in a circle do. */
static const git_oid *
follow (FlReplacements *self, const git_oid *id)
{
  for (guint depth = 0; depth < MOST_REPLACEMENTS; depth++)
    {
      const git_oid *replacement = g_tree_lookup (self->objects, id);

      if (replacement == NULL)
        return id;
      id = replacement;
    }

  return NULL;
}

static gboolean
read_refs (FlReplacements *self, git_repository *git, const char *path, GError **error)
{
  const char *prefix = g_getenv ("GIT_REPLACE_REF_BASE");
  RefReader reader = { self, git, prefix != NULL ? prefix : "refs/replace/" };

  if (!fl_git_check (git_reference_foreach_name (git, read_ref, &reader), path, error))
    return FALSE;

  for (GTreeNode *node = g_tree_node_first (self->objects); node != NULL;
       node = g_tree_node_next (node))
    if (follow (self, g_tree_node_key (node)) == NULL)
      return fl_fail_at (error, path, 0,
                         _ ("the replacements of %s go round in a circle, or deeper than git "
                            "allows. Remove one with “git replace -d”."),
                         git_oid_tostr_s (g_tree_node_key (node)));

  return TRUE;
}

/* A graft is a line with the id of a commit, and then those of its parents. */
static gboolean
read_graft (FlReplacements *self, const char *line)
{
  g_auto (GStrv) words = g_strsplit_set (line, " \t", -1);
  g_autoptr (GArray) parents = g_array_new (FALSE, FALSE, sizeof (git_oid));
  git_oid commit, parent;

  if (!parse_id (words[0], &commit))
    return FALSE;

  for (GStrv word = words + 1; *word != NULL; word++)
    {
      if (!parse_id (*word, &parent))
        return FALSE;
      g_array_append_val (parents, parent);
    }

  /* git keeps the first of two grafts for one commit. */
  if (g_tree_lookup (self->grafts, &commit) == NULL)
    g_tree_insert (self->grafts, g_memdup2 (&commit, sizeof commit), g_steal_pointer (&parents));

  return TRUE;
}

static gboolean
read_grafts (FlReplacements *self, git_repository *git, GError **error)
{
  g_autofree char *usual = g_build_filename (git_repository_commondir (git), "info", "grafts",
                                             NULL);
  const char *path = g_getenv ("GIT_GRAFT_FILE") != NULL ? g_getenv ("GIT_GRAFT_FILE") : usual;
  g_autofree char *text = NULL;
  const char *line;
  FlLines lines;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;
  if ((text = fl_text_load (path, error)) == NULL)
    return FALSE;

  lines = (FlLines){ text };
  while ((line = fl_lines_next (&lines)) != NULL)
    if (*line != '#' && !read_graft (self, line))
      return fl_fail_at (error, path, lines.number,
                         _ ("this is not a graft. Write the full id of a commit, and then those "
                            "of its parents."));

  return TRUE;
}

FlReplacements *
fl_replacements_read (git_repository *git, const char *path, GError **error)
{
  g_autoptr (FlReplacements) self = g_new0 (FlReplacements, 1);

  self->objects = g_tree_new_full (compare_ids, NULL, g_free, g_free);
  self->grafts = g_tree_new_full (compare_ids, NULL, g_free, (GDestroyNotify) g_array_unref);

  if ((uses_replace_refs (git) && !read_refs (self, git, path, error))
      || !read_grafts (self, git, error))
    return NULL;

  return g_steal_pointer (&self);
}

void
fl_replacements_free (FlReplacements *self)
{
  g_tree_unref (self->objects);
  g_tree_unref (self->grafts);
  g_free (self);
}

const git_oid *
fl_replacements_get_object (FlReplacements *self, const git_oid *id)
{
  return follow (self, id);
}

GArray *
fl_replacements_get_parents (FlReplacements *self, const git_oid *id)
{
  return g_tree_lookup (self->grafts, id);
}

static gboolean
hash_replacement (gpointer original, gpointer replacement, gpointer checksum)
{
  g_checksum_update (checksum, original, sizeof (git_oid));
  g_checksum_update (checksum, replacement, sizeof (git_oid));

  return FALSE;
}

static gboolean
hash_graft (gpointer commit, gpointer parents, gpointer checksum)
{
  const GArray *ids = parents;

  g_checksum_update (checksum, (const guchar *) "graft", -1);
  g_checksum_update (checksum, commit, sizeof (git_oid));
  g_checksum_update (checksum, (const guchar *) ids->data, (gssize) (ids->len * sizeof (git_oid)));

  return FALSE;
}

char *
fl_replacements_dup_digest (FlReplacements *self)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  if (g_tree_nnodes (self->objects) + g_tree_nnodes (self->grafts) == 0)
    return NULL;

  g_tree_foreach (self->objects, hash_replacement, checksum);
  g_tree_foreach (self->grafts, hash_graft, checksum);

  return g_strdup (g_checksum_get_string (checksum));
}
