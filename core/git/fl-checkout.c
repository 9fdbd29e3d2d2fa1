/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The part of FlSnapshot that writes its files as git would check them out. */

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-limits.h"
#include "git/fl-checkout-filters.h"
#include "git/fl-repository-private.h"
#include "git/fl-submodule.h"

typedef struct
{
  FlSnapshot *snapshot;
  const char *folder;
  const FlProgress *progress;
  guint depth; /* of submodules */
} Checkout;

static gboolean check_out (const Checkout *self, GError **error);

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
write_file (const Checkout *self, FlCheckoutFilters *filters, const char *path, GError **error)
{
  FlFileKind kind = fl_snapshot_get_kind (self->snapshot, path);
  g_autofree char *target = g_build_filename (self->folder, path, NULL);
  g_autoptr (GBytes) committed = fl_snapshot_read (self->snapshot, path, error);
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *link = NULL;
  const char *data;
  gsize size;

  if (committed == NULL || !make_way (self->folder, path, error))
    return FALSE;
  if (kind == FL_FILE_SUBMODULE)
    return fl_file_make_folder (target, error);

  contents = kind == FL_FILE_LINK ? g_bytes_ref (committed)
                                  : fl_checkout_filters_apply (filters, path, committed, error);
  if (contents == NULL)
    return FALSE;
  if (kind != FL_FILE_LINK && fl_checkout_filters_lacks_lfs_file (filters, path, committed))
    fl_progress_warn (self->progress,
                      _ ("%s: this clone lacks the contents of %s, which is in Git LFS. Get them "
                         "with “git lfs fetch --all”."),
                      fl_repository_get_path (fl_snapshot_get_repository (self->snapshot)), path);

  data = g_bytes_get_data (contents, &size);
  if (kind != FL_FILE_LINK)
    return g_file_set_contents_full (target, data != NULL ? data : "", (gssize) size,
                                     G_FILE_SET_CONTENTS_NONE,
                                     kind == FL_FILE_PROGRAM ? 0777 : 0666, error);

  link = g_strndup (data != NULL ? data : "", size);

  return symlink (link, target) == 0 || fl_fail_errno (error, target);
}

static gboolean
write_submodule (const Checkout *self, const char *path, GError **error)
{
  g_autofree char *commit = fl_snapshot_dup_submodule_commit (self->snapshot, path);
  g_autofree char *folder = g_build_filename (self->folder, path, NULL);
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (FlSnapshot) snapshot = NULL;

  if (self->depth == FL_LIMIT_NESTING)
    return fl_fail_at (error, path, 0, _ ("folders are nested deeper than the limit of %d."),
                       FL_LIMIT_NESTING);
  if (!fl_submodule_open (self->snapshot, path, TRUE, &repository, error))
    return FALSE;

  return repository == NULL
         || ((snapshot = fl_snapshot_new (repository, commit, error)) != NULL
             && check_out (&(Checkout){ snapshot, folder, self->progress, self->depth + 1 },
                           error));
}

static gboolean
leave_out (const Checkout *self, const char *path, GError **error)
{
  const char *clone = fl_repository_get_path (fl_snapshot_get_repository (self->snapshot));

  if (g_str_has_suffix (path, ".java"))
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("%s: this clone has lost the contents of %s. Clone it again."), clone, path);

  fl_progress_warn (self->progress,
                    _ ("%s: this clone has lost the contents of %s, which is left out."), clone,
                    path);

  return TRUE;
}

static gboolean
check_out (const Checkout *self, GError **error)
{
  g_autoptr (GPtrArray) paths = fl_snapshot_list (self->snapshot);
  g_autoptr (GPtrArray) lost = fl_snapshot_fetch (self->snapshot, error);
  g_autoptr (FlCheckoutFilters) filters = lost != NULL
                                              ? fl_checkout_filters_new (self->snapshot, error)
                                              : NULL;
  guint n_left_out = 0;

  if (filters == NULL || !fl_file_make_folder (self->folder, error))
    return FALSE;

  for (guint i = 0; i < paths->len; i++)
    {
      gboolean is_lost = n_left_out < lost->len && lost->pdata[n_left_out] == paths->pdata[i];

      n_left_out += is_lost;
      if (is_lost ? !leave_out (self, paths->pdata[i], error)
                  : !write_file (self, filters, paths->pdata[i], error))
        return FALSE;
    }

  for (guint i = 0; i < paths->len; i++)
    if (fl_snapshot_get_kind (self->snapshot, paths->pdata[i]) == FL_FILE_SUBMODULE
        && !write_submodule (self, paths->pdata[i], error))
      return FALSE;

  return TRUE;
}

gboolean
fl_snapshot_write (FlSnapshot *self, const char *folder, const FlProgress *progress, GError **error)
{
  return check_out (&(Checkout){ self, folder, progress }, error);
}

GPtrArray *
fl_snapshot_list_lost (FlSnapshot *self, GError **error)
{
  g_autoptr (GPtrArray) paths = fl_snapshot_list (self);
  g_autoptr (GPtrArray) lost = fl_snapshot_fetch (self, error);
  g_autoptr (FlCheckoutFilters) filters = lost != NULL ? fl_checkout_filters_new (self, error)
                                                       : NULL;

  for (guint i = 0; filters != NULL && i < paths->len; i++)
    if (fl_checkout_filters_is_in_lfs (filters, paths->pdata[i]))
      {
        g_autoptr (GBytes) committed = fl_snapshot_read (self, paths->pdata[i], NULL);

        if (committed != NULL
            && fl_checkout_filters_lacks_lfs_file (filters, paths->pdata[i], committed))
          g_ptr_array_add (lost, paths->pdata[i]);
      }

  return filters != NULL ? g_steal_pointer (&lost) : NULL;
}

/* Nearly every project with Gradle's or Maven's wrapper has one, and no build here runs it. */
static gboolean
is_launcher_for_windows (const char *path)
{
  return strchr (path, '/') == NULL
         && (g_str_has_suffix (path, ".bat") || g_str_has_suffix (path, ".cmd"));
}

static gboolean
is_converted (FlSnapshot *snapshot, FlCheckoutFilters *filters, const char *path)
{
  g_autoptr (GBytes) committed = fl_snapshot_read (snapshot, path, NULL);
  g_autoptr (GBytes) written = committed != NULL
                                   ? fl_checkout_filters_apply (filters, path, committed, NULL)
                                   : NULL;

  return written != NULL && !g_bytes_equal (committed, written);
}

gboolean
fl_snapshot_describe_checkout (FlSnapshot *self, GString *description, GError **error)
{
  FlRepository *repository = fl_snapshot_get_repository (self);
  g_autoptr (GPtrArray) paths = fl_snapshot_list (self);
  g_autoptr (FlCheckoutFilters) filters = fl_checkout_filters_new (self, error);
  gboolean has_submodule = FALSE;
  gboolean has_lfs_file = FALSE;
  gboolean has_converted = FALSE; /* from then on, no file is read */

  for (guint i = 0; filters != NULL && i < paths->len; i++)
    {
      const char *path = paths->pdata[i];

      has_submodule |= fl_snapshot_get_kind (self, path) == FL_FILE_SUBMODULE;
      has_lfs_file |= fl_checkout_filters_is_in_lfs (filters, path);
      if (fl_snapshot_is_regular (self, path) && !is_launcher_for_windows (path)
          && fl_checkout_filters_may_change (filters, path)
          && (has_converted || is_converted (self, filters, path)))
        {
          has_converted = TRUE;
          g_string_append_printf (description, "\ncrlf %s", path);
        }
    }

  if (has_lfs_file)
    g_string_append (description, "\nlfs");
  if (has_submodule)
    g_string_append_printf (description, "\nsubmodules\n%s",
                            fl_repository_describe_checkout (repository));

  return filters != NULL && fl_repository_check_fetches (repository, error);
}
