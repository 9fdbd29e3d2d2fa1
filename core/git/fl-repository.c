/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-encoding.h"
#include "git/fl-repository-private.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-limits.h"
#include "base/fl-sandbox.h"
#include "base/fl-text.h"
#include "git/fl-clone.h"
#include "git/fl-known-repositories.h"
#include "git/fl-replacements.h"

struct _FlRepository
{
  char *path;
  char *origin;
  char *checkout;
  git_repository *git;
  git_odb *objects;
  FlFetcher *fetcher;
  FlReplacements *replacements;
  GHashTable *nodes;
  GData *data;
  GPtrArray *ancestry; /* HEAD and its ancestors, once they have been needed */
  gboolean shallow;
};

static void
free_node (gpointer node)
{
  g_free (((FlCommitNode *) node)->parents);
  g_free (node);
}

static FlCommitNode *
intern_node (FlRepository *self, const git_oid *id)
{
  FlCommitNode *node = g_hash_table_lookup (self->nodes, id);

  if (node == NULL)
    {
      node = g_new0 (FlCommitNode, 1);
      node->id = *id;
      node->number = g_hash_table_size (self->nodes);
      g_hash_table_add (self->nodes, node);
    }

  return node;
}

/* libgit2 1.5 knows nothing of shallow clones, and later versions hide where they are cut. */
static void
mark_cuts (FlRepository *self)
{
  g_autofree char *path = g_build_filename (git_repository_commondir (self->git), "shallow", NULL);
  g_autofree char *text = fl_text_load (path, NULL);
  FlLines lines = { text };
  const char *line;
  git_oid id;

  while (text != NULL && (line = fl_lines_next (&lines)) != NULL)
    if (git_oid_fromstrp (&id, line) == 0)
      self->shallow = intern_node (self, &id)->cut = TRUE;
}

/* Takes over @git. A submodule has the @path of the repository that the user knows. */
static FlRepository *
new_for_git (git_repository *git, const char *path, GError **error)
{
  g_autoptr (FlRepository) self = g_new0 (FlRepository, 1);

  self->path = g_canonicalize_filename (path, NULL);
  self->origin = fl_clone_dup_origin (git);
  self->checkout = fl_clone_describe_checkout (git);
  self->git = git;
  self->fetcher = fl_fetcher_new (self->path);
  self->nodes = g_hash_table_new_full (fl_git_id_hash, fl_git_id_equal, free_node, NULL);
  fl_clone_add_promisors (git, self->fetcher);
  mark_cuts (self);

  return fl_git_check (git_repository_odb (&self->objects, git), path, error)
                 && (self->replacements = fl_replacements_read (git, path, error)) != NULL
             ? g_steal_pointer (&self)
             : NULL;
}

FlRepository *
fl_repository_open (const char *path, GError **error)
{
  git_repository *git = fl_sandbox_check_path (path, error) ? fl_clone_open (path, 0, error) : NULL;
  FlRepository *self = git != NULL ? new_for_git (git, path, error) : NULL;

  if (self != NULL)
    fl_known_repositories_add (path);

  return self;
}

FlRepository *
fl_repository_open_named (const char *path, GError **error)
{
  FlRepository *self = fl_repository_open (path, error);

  if (self != NULL)
    fl_known_repositories_allow_fetch (path);

  return self;
}

FlRepository *
fl_repository_new_within (FlRepository *parent,
                          git_repository *git,
                          const char *url,
                          GError **error)
{
  FlRepository *self = new_for_git (git, parent->path, error);

  if (self != NULL && self->origin == NULL)
    self->origin = g_strdup (url);

  return self;
}

void
fl_repository_free (FlRepository *self)
{
  g_clear_pointer (&self->ancestry, g_ptr_array_unref);
  g_datalist_clear (&self->data);
  g_hash_table_unref (self->nodes);
  g_clear_pointer (&self->replacements, fl_replacements_free);
  fl_fetcher_free (self->fetcher);
  git_odb_free (self->objects);
  git_repository_free (self->git);
  g_free (self->checkout);
  g_free (self->origin);
  g_free (self->path);
  g_free (self);
}

const char *
fl_repository_get_origin (FlRepository *self)
{
  return self->origin != NULL ? self->origin : self->path;
}

const char *
fl_repository_describe_checkout (FlRepository *self)
{
  return self->checkout;
}

void
fl_repository_forbid_fetching (FlRepository *self)
{
  fl_fetcher_forbid (self->fetcher);
}

gboolean
fl_repository_check_fetches (FlRepository *self, GError **error)
{
  return fl_fetcher_check (self->fetcher, error);
}

gboolean
fl_repository_has_object (FlRepository *self, const git_oid *id)
{
  return git_odb_exists (self->objects, fl_replacements_get_object (self->replacements, id));
}

gboolean
fl_repository_fetch (FlRepository *self, GArray *ids, GError **error)
{
  return !fl_fetcher_has_remotes (self->fetcher)
         || fl_fetcher_provide (self->fetcher, self->objects, ids, error);
}

static gboolean
fetch_if_missing (FlRepository *self, const git_oid *id, GError **error)
{
  g_autoptr (GArray) ids = NULL;

  if (!fl_fetcher_has_remotes (self->fetcher) || git_odb_exists (self->objects, id))
    return TRUE;

  ids = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (git_oid)), id, 1);

  return fl_repository_fetch (self, ids, error);
}

gboolean
fl_repository_fetch_commit (FlRepository *self, const char *url, const char *commit, GError **error)
{
  git_oid id;

  fl_fetcher_add_remote (self->fetcher, url);

  return fl_repository_check (self, git_oid_fromstrp (&id, commit), error)
         && fetch_if_missing (self, &id, error);
}

const char *
fl_repository_get_path (FlRepository *self)
{
  return self->path;
}

git_repository *
fl_repository_get_git (FlRepository *self)
{
  return self->git;
}

gboolean
fl_repository_check (FlRepository *self, int status, GError **error)
{
  return fl_git_check (status, self->path, error);
}

char *
fl_repository_dup_replacements (FlRepository *self)
{
  return fl_replacements_dup_digest (self->replacements);
}

GData **
fl_repository_get_data (FlRepository *self)
{
  return &self->data;
}

guint
fl_repository_count_nodes (FlRepository *self)
{
  return g_hash_table_size (self->nodes);
}

git_commit *
fl_repository_read_commit (FlRepository *self, const git_oid *id, GError **error)
{
  git_commit *commit = NULL;

  id = fl_replacements_get_object (self->replacements, id);

  return fl_repository_check (self, git_commit_lookup (&commit, self->git, id), error) ? commit
                                                                                       : NULL;
}

git_tree *
fl_repository_read_tree (FlRepository *self, const git_oid *id, GError **error)
{
  git_tree *tree = NULL;

  id = fl_replacements_get_object (self->replacements, id);

  return fetch_if_missing (self, id, error)
                 && fl_repository_check (self, git_tree_lookup (&tree, self->git, id), error)
             ? tree
             : NULL;
}

gboolean
fl_repository_load_node (FlRepository *self, FlCommitNode *node, GError **error)
{
  g_autoptr (git_commit) commit = NULL;
  GArray *graft;

  if (node->loaded)
    return TRUE;
  if ((commit = fl_repository_read_commit (self, &node->id, error)) == NULL)
    return FALSE;

  node->loaded = TRUE;
  node->tree = *git_commit_tree_id (commit);
  node->authored = git_commit_author (commit)->when.time;
  node->committed = git_commit_time (commit);
  node->committer = g_str_hash (git_commit_committer (commit)->email);

  graft = fl_replacements_get_parents (self->replacements, &node->id);
  if (!node->cut)
    node->n_parents = graft != NULL ? graft->len : git_commit_parentcount (commit);
  node->parents = g_new (FlCommitNode *, node->n_parents);
  for (guint i = 0; i < node->n_parents; i++)
    node->parents[i] = intern_node (self, graft != NULL ? &g_array_index (graft, git_oid, i)
                                                        : git_commit_parent_id (commit, i));
  if (node->n_parents == 2)
    node->merge_kind = fl_merge_message_classify (git_commit_message (commit));

  return TRUE;
}

FlCommitNode *
fl_repository_get_node (FlRepository *self, const char *id, GError **error)
{
  FlCommitNode *node;
  git_oid parsed;

  if (!fl_repository_check (self, git_oid_fromstrp (&parsed, id), error))
    return NULL;
  node = intern_node (self, &parsed);

  return fl_repository_load_node (self, node, error) ? node : NULL;
}

static char *
decode (const char *text)
{
  return text != NULL ? fl_text_decode (text, strlen (text)) : NULL;
}

FlCommit *
fl_repository_describe (FlRepository *self, FlCommitNode *node, GError **error)
{
  g_autoptr (git_commit) commit = fl_repository_read_commit (self, &node->id, error);
  FlCommit *description;

  if (commit == NULL)
    return NULL;

  description = fl_commit_new (git_oid_tostr_s (&node->id), git_commit_author (commit)->when.time);
  description->author = decode (git_commit_author (commit)->name);
  description->summary = decode (git_commit_summary (commit));

  return description;
}

static FlCommitNode *
fail_to_find (FlRepository *self, const char *revision, GError **error)
{
  g_set_error (
      error, FL_ERROR, FL_ERROR_NOT_FOUND,
      self->shallow
          ? _ ("%s: there is no commit “%s”. This clone is shallow; “git fetch --unshallow” "
               "brings the rest.")
          : _ ("%s: there is no commit “%s”. Is this the right repository, and is it up to date?"),
      self->path, revision);

  return NULL;
}

/* Resolves the first @length bytes of @revision. */
static FlCommitNode *
resolve_start (FlRepository *self, const char *revision, gsize length, GError **error)
{
  g_autofree char *start = g_strndup (revision, length);
  g_autoptr (git_object) object = NULL;
  g_autoptr (git_object) commit = NULL;
  int status = git_revparse_single (&object, self->git, start);

  if (status == 0)
    status = git_object_peel (&commit, object, GIT_OBJECT_COMMIT);

  if (status == GIT_EAMBIGUOUS)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("%s: the id of several commits starts with “%s”. Give more of it."), self->path,
                 start);
  else if (status == GIT_ENOTFOUND || status == GIT_EINVALIDSPEC || status == GIT_EPEEL
           || status == GIT_EUNBORNBRANCH)
    return fail_to_find (self, revision, error);
  else if (fl_repository_check (self, status, error))
    return fl_repository_get_node (self, git_oid_tostr_s (git_object_id (commit)), error);

  return NULL;
}

/* libgit2 would take steps such as ^, ^2 and ~3 through the parents that a commit was written with,
 * so it is given only what comes before them. */
FlCommitNode *
fl_repository_resolve_node (FlRepository *self, const char *revision, GError **error)
{
  const char *steps = revision + strcspn (revision, "^~");
  FlCommitNode *node;

  if (*steps != '\0'
      && (*revision == ':'
          || !g_regex_match_simple ("^(\\^\\{(commit)?\\}|[~^]\\d*)+$", steps, 0, 0)))
    steps += strlen (steps);

  node = resolve_start (self, revision, steps - revision, error);
  for (; node != NULL && *steps != '\0'; steps += 1 + strcspn (steps + 1, "^~"))
    {
      guint64 number = g_ascii_isdigit (steps[1]) ? g_ascii_strtoull (steps + 1, NULL, 10)
                                                  : steps[1] != '{';
      guint64 n_generations = *steps == '~' ? number : MIN (number, 1);
      guint64 parent = *steps == '~' ? 1 : number;

      for (guint64 i = 0; i < n_generations; i++)
        {
          if (parent > node->n_parents || i > fl_repository_count_nodes (self))
            return fail_to_find (self, revision, error);

          node = node->parents[parent - 1];
          if (!fl_repository_load_node (self, node, error))
            return NULL;
        }
    }

  return node;
}

FlCommit *
fl_repository_resolve (FlRepository *self, const char *revision, GError **error)
{
  FlCommitNode *node = fl_repository_resolve_node (self, revision, error);

  return node != NULL ? fl_repository_describe (self, node, error) : NULL;
}

/* Sets *@oldest to the oldest parent of @node that is not in @seen, if there is one. */
static gboolean
find_unseen_parent (FlRepository *self,
                    FlCommitNode *node,
                    GHashTable *seen,
                    FlCommitNode **oldest,
                    GError **error)
{
  for (guint i = 0; i < node->n_parents; i++)
    {
      FlCommitNode *parent = node->parents[i];

      if (!fl_repository_load_node (self, parent, error))
        return FALSE;
      if (!g_hash_table_contains (seen, parent)
          && (*oldest == NULL || parent->committed < (*oldest)->committed))
        *oldest = parent;
    }

  return TRUE;
}

GPtrArray *
fl_repository_list_ancestors (FlRepository *self,
                              const char *revision,
                              GHashTable *seen,
                              GError **error)
{
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();
  g_autoptr (GPtrArray) path = g_ptr_array_new ();
  FlCommitNode *tip = fl_repository_resolve_node (self, revision, error);

  if (tip == NULL)
    return NULL;
  if (g_hash_table_add (seen, tip))
    g_ptr_array_add (path, tip);

  while (path->len > 0)
    {
      FlCommitNode *parent = NULL;

      if (!find_unseen_parent (self, path->pdata[path->len - 1], seen, &parent, error))
        return NULL;

      if (parent != NULL)
        {
          g_hash_table_add (seen, parent);
          g_ptr_array_add (path, parent);
        }
      else
        g_ptr_array_add (listed, g_ptr_array_steal_index (path, path->len - 1));
    }

  return g_steal_pointer (&listed);
}

FlCommit *
fl_repository_find_by_time (FlRepository *self, FlTime time, GError **error)
{
  g_autofree char *when = fl_time_to_iso (time);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  FlCommitNode *match = NULL;
  guint n_matches = 0;

  if (self->ancestry == NULL
      && (self->ancestry = fl_repository_list_ancestors (self, "HEAD", seen, error)) == NULL)
    return NULL;

  for (guint i = 0; i < self->ancestry->len; i++)
    if (((FlCommitNode *) self->ancestry->pdata[i])->committed == time)
      {
        match = self->ancestry->pdata[i];
        n_matches++;
      }

  if (n_matches == 1)
    return fl_repository_describe (self, match, error);

  g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
               n_matches == 0 ? _ ("%s: nothing was committed at %s.")
                              : _ ("%s: several commits were made at %s."),
               self->path, when);
  return NULL;
}

GBytes *
fl_repository_read_blob (FlRepository *self, const git_oid *id, GError **error)
{
  git_blob *blob = NULL;

  id = fl_replacements_get_object (self->replacements, id);
  if (!fetch_if_missing (self, id, error)
      || !fl_repository_check (self, git_blob_lookup (&blob, self->git, id), error))
    return NULL;

  return g_bytes_new_with_free_func (git_blob_rawcontent (blob), git_blob_rawsize (blob),
                                     (GDestroyNotify) git_blob_free, blob);
}

typedef struct
{
  GString *path;
  guint depth;
  FlFileFunc func;
  gpointer data;
} Listing;

static gboolean
list_tree (FlRepository *self,
           const git_oid *id,
           const git_oid *except,
           Listing *listing,
           GError **error)
{
  g_autoptr (git_tree) tree = NULL;
  g_autoptr (git_tree) other = NULL;
  gsize length = listing->path->len;

  if (++listing->depth > FL_LIMIT_NESTING)
    return fl_fail_at (error, self->path, 0, _ ("folders are nested deeper than the limit of %d."),
                       FL_LIMIT_NESTING);
  if ((tree = fl_repository_read_tree (self, id, error)) == NULL
      || (except != NULL && (other = fl_repository_read_tree (self, except, error)) == NULL))
    return FALSE;

  for (gsize i = 0; i < git_tree_entrycount (tree); i++)
    {
      const git_tree_entry *entry = git_tree_entry_byindex (tree, i);
      const git_tree_entry *twin = other != NULL
                                       ? git_tree_entry_byname (other, git_tree_entry_name (entry))
                                       : NULL;

      if (twin != NULL && git_oid_equal (git_tree_entry_id (twin), git_tree_entry_id (entry)))
        continue;

      g_string_append (g_string_truncate (listing->path, length), git_tree_entry_name (entry));
      if (git_tree_entry_type (entry) != GIT_OBJECT_TREE)
        listing->func (listing->path->str, git_tree_entry_id (entry),
                       git_tree_entry_filemode (entry), listing->data);
      else
        {
          gboolean comparable = twin != NULL && git_tree_entry_type (twin) == GIT_OBJECT_TREE;

          g_string_append_c (listing->path, '/');
          if (!list_tree (self, git_tree_entry_id (entry),
                          comparable ? git_tree_entry_id (twin) : NULL, listing, error))
            return FALSE;
        }
    }
  listing->depth--;

  return TRUE;
}

gboolean
fl_repository_list_files (FlRepository *self,
                          const git_oid *id,
                          const git_oid *except,
                          FlFileFunc func,
                          gpointer data,
                          GError **error)
{
  g_autoptr (GString) path = g_string_new (NULL);

  return list_tree (self, id, except, &(Listing){ path, 0, func, data }, error);
}
