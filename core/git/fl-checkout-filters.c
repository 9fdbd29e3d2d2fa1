/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-checkout-filters.h"

#include <git2/sys/mempack.h>
#include <git2/sys/repository.h>

#include "base/fl-file.h"
#include "git/fl-lfs.h"
#include "git/fl-repository-private.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (git_filter_list, git_filter_list_free)

static const char *const filter_words[] = { "crlf", "ident", "working-tree-encoding",
                                            "filter=lfs" };

struct _FlCheckoutFilters
{
  FlRepository *repository;

  /* The same repository without its work tree, and with only the snapshot's attributes in its index
   * and its objects, which are in memory. NULL if no filter can apply. */
  git_repository *stand_in;
};

static gboolean
has_attributes_outside (git_repository *git)
{
  g_autofree char *own = g_build_filename (git_repository_commondir (git), "info", "attributes",
                                           NULL);
  g_autofree char *users = g_build_filename (g_get_user_config_dir (), "git", "attributes", NULL);
  g_autofree char *named = fl_git_dup_setting (git, "core.attributesFile");

  return named != NULL || g_file_test (own, G_FILE_TEST_EXISTS)
         || g_file_test (users, G_FILE_TEST_EXISTS);
}

/* Sets *@names_filter if any of the files names an attribute that changes contents. */
static gboolean
add_attributes (FlSnapshot *snapshot,
                git_odb *objects,
                git_index *index,
                gboolean *names_filter,
                GError **error)
{
  FlRepository *repository = fl_snapshot_get_repository (snapshot);
  g_autoptr (GPtrArray) paths = fl_snapshot_list (snapshot);

  for (guint i = 0; i < paths->len; i++)
    if (fl_path_has_tail (paths->pdata[i], ".gitattributes")
        && fl_snapshot_is_regular (snapshot, paths->pdata[i]))
      {
        g_autoptr (GBytes) contents = fl_snapshot_read (snapshot, paths->pdata[i], error);
        git_index_entry entry = { .mode = GIT_FILEMODE_BLOB, .path = paths->pdata[i] };
        gsize size = 0;
        const char *text = contents != NULL ? g_bytes_get_data (contents, &size) : NULL;

        if (contents == NULL)
          return FALSE;
        if (size == 0)
          continue;

        for (gsize j = 0; j < G_N_ELEMENTS (filter_words); j++)
          *names_filter |= g_strstr_len (text, (gssize) size, filter_words[j]) != NULL;
        if (!fl_repository_check (
                repository, git_odb_write (&entry.id, objects, text, size, GIT_OBJECT_BLOB), error)
            || !fl_repository_check (repository, git_index_add (index, &entry), error))
          return FALSE;
      }

  return TRUE;
}

static int
make_memory (git_odb **objects, git_index **index)
{
  git_odb_backend *backend = NULL;
  int status = git_odb_new (objects);

  status = status == 0 ? git_mempack_new (&backend) : status;
  status = status == 0 ? git_odb_add_backend (*objects, backend, 1) : status;

  return status == 0 ? git_index_new (index) : status;
}

static int
make_stand_in (git_repository **stand_in, git_repository *git, git_odb *objects, git_index *index)
{
  g_autoptr (git_config) config = NULL;
  int status = git_repository_config_snapshot (&config, git);

  status = status == 0 ? git_repository_open_bare (stand_in, git_repository_path (git)) : status;
  status = status == 0 ? git_repository_set_config (*stand_in, config) : status;
  status = status == 0 ? git_repository_set_odb (*stand_in, objects) : status;

  return status == 0 ? git_repository_set_index (*stand_in, index) : status;
}

FlCheckoutFilters *
fl_checkout_filters_new (FlSnapshot *snapshot, GError **error)
{
  FlRepository *repository = fl_snapshot_get_repository (snapshot);
  git_repository *git = fl_repository_get_git (repository);
  g_autoptr (FlCheckoutFilters) self = g_new0 (FlCheckoutFilters, 1);
  g_autoptr (git_odb) objects = NULL;
  g_autoptr (git_index) index = NULL;
  gboolean may_filter = g_str_has_prefix (fl_repository_describe_checkout (repository), "core.")
                        || has_attributes_outside (git);

  self->repository = repository;
  if (!fl_repository_check (repository, make_memory (&objects, &index), error)
      || !add_attributes (snapshot, objects, index, &may_filter, error)
      || (may_filter
          && !fl_repository_check (repository, make_stand_in (&self->stand_in, git, objects, index),
                                   error)))
    return NULL;

  return g_steal_pointer (&self);
}

void
fl_checkout_filters_free (FlCheckoutFilters *self)
{
  git_repository_free (self->stand_in);
  g_free (self);
}

static const char *
get_attribute (FlCheckoutFilters *self, const char *path, const char *name)
{
  const char *value = NULL;

  return git_attr_get (&value, self->stand_in, 0, path, name) == 0 ? value : NULL;
}

gboolean
fl_checkout_filters_is_in_lfs (FlCheckoutFilters *self, const char *path)
{
  return self->stand_in != NULL && g_strcmp0 (get_attribute (self, path, "filter"), "lfs") == 0;
}

/* Returns NULL unless @contents is a pointer of Git LFS. */
static char *
find_lfs_file (FlCheckoutFilters *self, const char *path, GBytes *contents)
{
  return fl_checkout_filters_is_in_lfs (self, path)
             ? fl_lfs_dup_object_path (fl_repository_get_git (self->repository), contents)
             : NULL;
}

gboolean
fl_checkout_filters_lacks_lfs_file (FlCheckoutFilters *self, const char *path, GBytes *contents)
{
  g_autofree char *object = find_lfs_file (self, path, contents);

  return object != NULL && !g_file_test (object, G_FILE_TEST_IS_REGULAR);
}

/* libgit2 converts the line endings. It would expand only a file's first $Id$, so that is done
 * here. */
static int
run_filters (FlCheckoutFilters *self, const char *path, const char *data, gsize size, git_buf *out)
{
  g_autoptr (git_filter_list) filters = NULL;
  g_autoptr (GString) text = g_string_new_len (data, (gssize) size);
  int status = git_filter_list_load (&filters, self->stand_in, NULL, path, GIT_FILTER_TO_WORKTREE,
                                     GIT_FILTER_DEFAULT);
  git_oid id;

  if (GIT_ATTR_IS_TRUE (get_attribute (self, path, "ident"))
      && git_odb_hash (&id, data, size, GIT_OBJECT_BLOB) == 0)
    {
      g_autofree char *expanded = g_strdup_printf ("$Id: %s $", git_oid_tostr_s (&id));

      g_string_replace (text, "$Id$", expanded, 0);
    }

  return status == 0 ? git_filter_list_apply_to_buffer (out, filters, text->str, text->len)
                     : status;
}

/* git keeps such a file in UTF-8, and has the name ENCODING-BOM for one with a byte order mark. */
static GBytes *
encode (const git_buf *text, const char *path, const char *encoding, GError **error)
{
  g_autofree char *name = g_ascii_strup (encoding, -1);
  gboolean has_mark = g_str_has_suffix (name, "-BOM");
  g_autoptr (GString) marked = g_string_new (has_mark ? "\xef\xbb\xbf" : "");
  char *encoded;
  gsize size;

  if (has_mark)
    *strrchr (name, '-') = '\0';
  g_string_append_len (marked, text->ptr, (gssize) text->size);
  encoded = g_convert (marked->str, (gssize) marked->len, name, "UTF-8", NULL, &size, error);
  if (encoded == NULL)
    g_prefix_error (error, "%s: working-tree-encoding=%s: ", path, encoding);

  return encoded != NULL ? g_bytes_new_take (encoded, size) : NULL;
}

GBytes *
fl_checkout_filters_apply (FlCheckoutFilters *self,
                           const char *path,
                           GBytes *contents,
                           GError **error)
{
  g_autofree char *object = find_lfs_file (self, path, contents);
  git_buf converted = { 0 };
  GBytes *result = NULL;
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  if (self->stand_in == NULL || size == 0)
    return g_bytes_ref (contents);
  if (object != NULL && g_file_test (object, G_FILE_TEST_IS_REGULAR))
    return fl_lfs_read_object (object, error);

  if (fl_repository_check (self->repository, run_filters (self, path, data, size, &converted),
                           error))
    {
      const char *encoding = get_attribute (self, path, "working-tree-encoding");

      result = GIT_ATTR_HAS_VALUE (encoding) && *encoding != '\0'
                   ? encode (&converted, path, encoding, error)
                   : g_bytes_new (converted.ptr, converted.size);
    }
  git_buf_dispose (&converted);

  return result;
}

gboolean
fl_checkout_filters_may_change (FlCheckoutFilters *self, const char *path)
{
  g_autoptr (GBytes) sample = g_bytes_new_static ("$Id$\n", strlen ("$Id$\n"));
  g_autoptr (GBytes) converted = fl_checkout_filters_apply (self, path, sample, NULL);

  return converted != NULL && !g_bytes_equal (converted, sample);
}
