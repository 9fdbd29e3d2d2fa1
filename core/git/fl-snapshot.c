/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-snapshot.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "git/fl-repository-private.h"

#define SUBMODULE_PREFIX "Subproject commit "

struct _FlSnapshot
{
  FlRepository *repository;
  GTree *files;
  GPtrArray *submodules; /* the FlRepository of each mounted submodule */
  GPtrArray *mounted;    /* their FlSnapshot, which own the submodules within those */
};

typedef struct
{
  git_oid blob;
  git_filemode_t mode;
  GBytes *contents;        /* in place of the blob, unless NULL */
  FlRepository *submodule; /* the repository that has the blob, unless NULL */
} File;

static void
free_file (gpointer file)
{
  g_clear_pointer (&((File *) file)->contents, g_bytes_unref);
  g_free (file);
}

static void
insert (FlSnapshot *self, const char *path, File file)
{
  if (file.contents != NULL)
    g_bytes_ref (file.contents);
  g_tree_insert (self->files, g_strdup (path), g_memdup2 (&file, sizeof file));
}

static void
add_blob (const char *path, const git_oid *blob, git_filemode_t mode, gpointer self)
{
  g_autoptr (GBytes) contents = NULL;

  if (mode == GIT_FILEMODE_COMMIT)
    {
      char *line = g_strconcat (SUBMODULE_PREFIX, git_oid_tostr_s (blob), "\n", NULL);

      contents = g_bytes_new_take (line, strlen (line));
    }

  insert (self, path, (File){ *blob, mode, contents });
}

static int
compare_paths (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

FlSnapshot *
fl_snapshot_new (FlRepository *repository, const char *id, GError **error)
{
  g_autoptr (FlSnapshot) self = g_atomic_rc_box_new0 (FlSnapshot);
  FlCommitNode *node = id != NULL ? fl_repository_get_node (repository, id, error) : NULL;

  self->repository = repository;
  self->files = g_tree_new_full (compare_paths, NULL, g_free, free_file);
  self->submodules = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_repository_free);
  self->mounted = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_snapshot_unref);
  if (id != NULL
      && (node == NULL
          || !fl_repository_list_files (repository, &node->tree, NULL, add_blob, self, error)))
    return NULL;

  return g_steal_pointer (&self);
}

FlSnapshot *
fl_snapshot_copy (FlSnapshot *self)
{
  FlSnapshot *copy = fl_snapshot_new (self->repository, NULL, NULL);

  for (GTreeNode *node = g_tree_node_first (self->files); node != NULL;
       node = g_tree_node_next (node))
    insert (copy, g_tree_node_key (node), *(File *) g_tree_node_value (node));

  return copy;
}

FlSnapshot *
fl_snapshot_ref (FlSnapshot *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_snapshot (gpointer data)
{
  FlSnapshot *self = data;

  g_tree_unref (self->files);
  g_ptr_array_unref (self->mounted);
  g_ptr_array_unref (self->submodules);
}

void
fl_snapshot_unref (FlSnapshot *self)
{
  g_atomic_rc_box_release_full (self, clear_snapshot);
}

void
fl_snapshot_mount (FlSnapshot *self, const char *path, FlSnapshot *inner, FlRepository *submodule)
{
  for (GTreeNode *node = g_tree_node_first (inner->files); node != NULL;
       node = g_tree_node_next (node))
    {
      g_autofree char *whole_path = g_strjoin ("/", path, g_tree_node_key (node), NULL);
      File file = *(File *) g_tree_node_value (node);

      if (file.submodule == NULL)
        file.submodule = submodule;
      insert (self, whole_path, file);
    }

  g_ptr_array_add (self->mounted, fl_snapshot_ref (inner));
  g_ptr_array_add (self->submodules, submodule);
  g_tree_remove (self->files, path);
}

FlRepository *
fl_snapshot_get_repository (FlSnapshot *self)
{
  return self->repository;
}

GPtrArray *
fl_snapshot_list (FlSnapshot *self)
{
  GPtrArray *paths = g_ptr_array_new ();

  for (GTreeNode *node = g_tree_node_first (self->files); node != NULL;
       node = g_tree_node_next (node))
    g_ptr_array_add (paths, g_tree_node_key (node));

  return paths;
}

gboolean
fl_snapshot_has (FlSnapshot *self, const char *path)
{
  return g_tree_lookup (self->files, path) != NULL;
}

FlFileKind
fl_snapshot_get_kind (FlSnapshot *self, const char *path)
{
  const File *file = g_tree_lookup (self->files, path);

  if (file != NULL && file->mode == GIT_FILEMODE_LINK)
    return FL_FILE_LINK;
  if (file != NULL && file->mode == GIT_FILEMODE_COMMIT)
    return FL_FILE_SUBMODULE;

  return file != NULL && file->mode == GIT_FILEMODE_BLOB_EXECUTABLE ? FL_FILE_PROGRAM
                                                                    : FL_FILE_PLAIN;
}

GBytes *
fl_snapshot_read (FlSnapshot *self, const char *path, GError **error)
{
  File *file = g_tree_lookup (self->files, path);

  if (file == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND, _ ("%s: this version has no such file."),
                   path);
      return NULL;
    }

  if (file->contents != NULL)
    return g_bytes_ref (file->contents);

  return fl_repository_read_blob (file->submodule != NULL ? file->submodule : self->repository,
                                  &file->blob, error);
}

gboolean
fl_snapshot_is_regular (FlSnapshot *self, const char *path)
{
  return fl_snapshot_has (self, path) && fl_snapshot_get_kind (self, path) < FL_FILE_LINK;
}

char *
fl_snapshot_dup_submodule_commit (FlSnapshot *self, const char *path)
{
  const File *file = g_tree_lookup (self->files, path);
  gsize size;
  const char *line = g_bytes_get_data (file->contents, &size);

  return size > strlen (SUBMODULE_PREFIX) + GIT_OID_HEXSZ
             ? g_strndup (line + strlen (SUBMODULE_PREFIX), GIT_OID_HEXSZ)
             : g_strdup ("");
}

GPtrArray *
fl_snapshot_fetch (FlSnapshot *self, GError **error)
{
  g_autoptr (GArray) blobs = g_array_new (FALSE, FALSE, sizeof (git_oid));
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  GPtrArray *lost;

  for (GTreeNode *node = g_tree_node_first (self->files); node != NULL;
       node = g_tree_node_next (node))
    if (((File *) g_tree_node_value (node))->contents == NULL)
      {
        g_array_append_val (blobs, ((File *) g_tree_node_value (node))->blob);
        g_ptr_array_add (paths, g_tree_node_key (node));
      }

  if (!fl_repository_fetch (self->repository, blobs, error))
    return NULL;

  lost = g_ptr_array_new ();
  for (guint i = 0; i < paths->len; i++)
    if (!fl_repository_has_object (self->repository, &g_array_index (blobs, git_oid, i)))
      g_ptr_array_add (lost, paths->pdata[i]);

  return lost;
}

void
fl_snapshot_put (FlSnapshot *self, const char *path, GBytes *contents)
{
  if (contents != NULL)
    insert (self, path, (File){ .contents = contents });
  else
    g_tree_remove (self->files, path);
}

void
fl_snapshot_rewrite (FlSnapshot *self, const char *path, GBytes *contents)
{
  const File *file = g_tree_lookup (self->files, path);

  g_return_if_fail (file != NULL);

  insert (self, path, (File){ .mode = file->mode, .contents = contents });
}

void
fl_snapshot_take (FlSnapshot *self, FlSnapshot *other, const char *path)
{
  File *file = g_tree_lookup (other->files, path);

  if (file != NULL)
    insert (self, path, *file);
  else
    g_tree_remove (self->files, path);
}

gboolean
fl_snapshot_shares (FlSnapshot *self, FlSnapshot *other, const char *path)
{
  File *own = g_tree_lookup (self->files, path);
  File *theirs = g_tree_lookup (other->files, path);

  if (own == NULL || theirs == NULL || (own->contents == NULL) != (theirs->contents == NULL))
    return FALSE;

  return own->contents != NULL ? g_bytes_equal (own->contents, theirs->contents)
                               : git_oid_equal (&own->blob, &theirs->blob);
}

static git_oid
identify (const File *file)
{
  git_oid id = file->blob;

  if (file->contents != NULL)
    git_odb_hash (&id, g_bytes_get_data (file->contents, NULL), g_bytes_get_size (file->contents),
                  GIT_OBJECT_BLOB);

  return id;
}

gboolean
fl_snapshot_has_twin (FlSnapshot *self, FlSnapshot *other, const char *path)
{
  const File *own = g_tree_lookup (self->files, path);
  const File *theirs = g_tree_lookup (other->files, path);

  return own != NULL && theirs != NULL
         && fl_snapshot_get_kind (self, path) == fl_snapshot_get_kind (other, path)
         && git_oid_equal ((git_oid[]){ identify (own) }, (git_oid[]){ identify (theirs) });
}
