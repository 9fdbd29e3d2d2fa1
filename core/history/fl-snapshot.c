#include "history/fl-snapshot.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "history/fl-repository-private.h"

struct _FlSnapshot
{
  FlRepository *repository;
  GTree *files;
};

typedef struct
{
  git_oid blob;
  git_filemode_t mode;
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
add_blob (const char *path, const git_oid *blob, git_filemode_t mode, gpointer self)
{
  insert (self, path, (File){ *blob, mode });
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
  FlNode *node = id != NULL ? fl_repository_get_node (repository, id, error) : NULL;

  self->repository = repository;
  self->files = g_tree_new_full (compare_paths, NULL, g_free, free_file);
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

FlFileKind
fl_snapshot_get_kind (FlSnapshot *self, const char *path)
{
  const File *file = g_tree_lookup (self->files, path);

  if (file != NULL && file->mode == GIT_FILEMODE_LINK)
    return FL_FILE_LINK;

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

char *
fl_snapshot_dup_digest (FlSnapshot *self)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (GTreeNode *node = g_tree_node_first (self->files); node != NULL;
       node = g_tree_node_next (node))
    {
      const char *path = g_tree_node_key (node);
      git_oid id = identify (g_tree_node_value (node));
      guchar kind = fl_snapshot_get_kind (self, path);

      g_checksum_update (sum, (const guchar *) path, (gssize) strlen (path) + 1);
      g_checksum_update (sum, &kind, 1);
      g_checksum_update (sum, id.id, sizeof id.id);
    }

  return g_strdup (g_checksum_get_string (sum));
}

/* Every folder on the way must be a real one, and none a way up or git's own. */
static gboolean
make_way (const char *folder, const char *path, GError **error)
{
  g_auto (GStrv) names = g_strsplit (path, "/", -1);
  g_autoptr (GString) way = g_string_new (folder);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_string_append_printf (way, "/%s", *name);
      if (g_str_equal (*name, "..") || g_ascii_strcasecmp (*name, ".git") == 0
          || g_file_test (way->str, G_FILE_TEST_IS_SYMLINK))
        return fl_fail_at (error, path, 0, _ ("this path would lead out of the checkout."));
      if (name[1] != NULL && g_mkdir (way->str, 0777) != 0 && errno != EEXIST)
        return fl_fail_errno (error, way->str);
    }

  return TRUE;
}

static gboolean
write_file (FlSnapshot *self,
            const char *folder,
            const char *path,
            git_filemode_t mode,
            GError **error)
{
  g_autofree char *target = g_build_filename (folder, path, NULL);
  g_autoptr (GBytes) contents = fl_snapshot_read (self, path, error);
  gsize size = 0;
  const char *data = contents != NULL ? g_bytes_get_data (contents, &size) : NULL;
  g_autofree char *link = mode == GIT_FILEMODE_LINK ? g_strndup (data, size) : NULL;

  if (contents == NULL || !make_way (folder, path, error))
    return FALSE;
  if (link != NULL)
    return symlink (link, target) == 0 || fl_fail_errno (error, target);

  return g_file_set_contents_full (target, data != NULL ? data : "", (gssize) size,
                                   G_FILE_SET_CONTENTS_NONE,
                                   mode == GIT_FILEMODE_BLOB_EXECUTABLE ? 0777 : 0666, error);
}

gboolean
fl_snapshot_write (FlSnapshot *self, const char *folder, const FlProgress *progress, GError **error)
{
  g_autoptr (git_odb) objects = NULL;

  if (!fl_repository_check (self->repository,
                            git_repository_odb (&objects, fl_repository_get_git (self->repository)),
                            error)
      || !fl_file_make_folder (folder, error))
    return FALSE;

  for (GTreeNode *node = g_tree_node_first (self->files); node != NULL;
       node = g_tree_node_next (node))
    {
      const char *path = g_tree_node_key (node);
      const File *file = g_tree_node_value (node);

      if (file->contents != NULL || git_odb_exists (objects, &file->blob))
        {
          if (!write_file (self, folder, path, file->mode, error))
            return FALSE;
        }
      else if (g_str_has_suffix (path, ".java"))
        return fl_fail (
            error, FL_ERROR_NOT_FOUND,
            _ ("%s: this clone lacks the contents of %s. Clone it again without --filter."),
            fl_repository_get_path (self->repository), path);
      else
        fl_progress_warn (progress,
                          _ ("%s: this clone lacks the contents of %s, which is left out."),
                          fl_repository_get_path (self->repository), path);
    }

  return TRUE;
}
