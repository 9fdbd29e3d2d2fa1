#include "history/fl-snapshot.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "history/fl-repository-private.h"

struct _FlSnapshot
{
  FlRepository *repository;
  GTree *files;
};

typedef struct
{
  git_oid blob;
  GBytes *contents; /* in place of the blob, unless NULL */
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
add_blob (const char *path, const git_oid *blob, gpointer self)
{
  insert (self, path, (File){ .blob = *blob });
}

static int
compare_paths (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

FlSnapshot *
fl_snapshot_new (FlRepository *repository, const char *id, GError **error)
{
  g_autoptr (FlSnapshot) self = g_new0 (FlSnapshot, 1);
  FlNode *node = fl_repository_get_node (repository, id, error);

  self->repository = repository;
  self->files = g_tree_new_full (compare_paths, NULL, g_free, free_file);
  if (node == NULL
      || !fl_repository_list_files (repository, &node->tree, NULL, add_blob, self, error))
    return NULL;

  return g_steal_pointer (&self);
}

void
fl_snapshot_free (FlSnapshot *self)
{
  g_tree_unref (self->files);
  g_free (self);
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

  return file->contents != NULL ? g_bytes_ref (file->contents)
                                : fl_repository_read_blob (self->repository, &file->blob, error);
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
fl_snapshot_take_from (FlSnapshot *self, FlSnapshot *other, gboolean (*chosen) (const char *path))
{
  g_autoptr (GPtrArray) own = fl_snapshot_list (self);
  g_autoptr (GPtrArray) theirs = fl_snapshot_list (other);

  for (guint i = 0; i < own->len; i++)
    if (chosen (own->pdata[i]))
      g_tree_remove (self->files, own->pdata[i]);

  for (guint i = 0; i < theirs->len; i++)
    if (chosen (theirs->pdata[i]))
      insert (self, theirs->pdata[i], *(File *) g_tree_lookup (other->files, theirs->pdata[i]));
}
