/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-folder-sync.h"

#include <fcntl.h>
#include <glib/gstdio.h>

#include "base/fl-file.h"
#include "base/fl-folder.h"

static gboolean
is_same_file (const GStatBuf *one, const GStatBuf *other)
{
  return one->st_mode == other->st_mode && one->st_size == other->st_size
         && one->st_mtim.tv_sec == other->st_mtim.tv_sec
         && one->st_mtim.tv_nsec == other->st_mtim.tv_nsec;
}

static gboolean
copy_file (const char *from,
           const GStatBuf *status,
           const char *to,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) target = g_file_new_for_path (to);
  const struct timespec times[] = { status->st_atim, status->st_mtim };

  fl_folder_remove (to);

  return g_file_copy (source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, cancellable, NULL, NULL, error)
         && (utimensat (AT_FDCWD, to, times, AT_SYMLINK_NOFOLLOW) == 0
             || fl_fail_errno (error, to));
}

static gboolean
sync_contents (const char *from, const char *to, GCancellable *cancellable, GError **error)
{
  g_auto (GStrv) wanted = fl_folder_list_names (from);
  g_auto (GStrv) found = fl_folder_list_names (to);
  GStrv next = wanted;

  /* Both lists are in order. */
  for (GStrv name = found; *name != NULL; name++)
    {
      while (*next != NULL && strcmp (*next, *name) < 0)
        next++;
      if (g_strcmp0 (*next, *name) != 0)
        {
          g_autofree char *stray = g_build_filename (to, *name, NULL);

          fl_folder_remove (stray);
        }
    }

  for (GStrv name = wanted; *name != NULL; name++)
    {
      g_autofree char *source = g_build_filename (from, *name, NULL);
      g_autofree char *target = g_build_filename (to, *name, NULL);

      if (!fl_folder_sync (source, target, cancellable, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
fl_folder_sync (const char *from, const char *to, GCancellable *cancellable, GError **error)
{
  GStatBuf source, target = { 0 };

  if (g_lstat (from, &source) != 0)
    return fl_fail_errno (error, from);

  g_lstat (to, &target);
  if (S_ISREG (source.st_mode) || S_ISLNK (source.st_mode))
    return is_same_file (&source, &target) || copy_file (from, &source, to, cancellable, error);
  if (!S_ISDIR (source.st_mode))
    return TRUE;

  if (!S_ISDIR (target.st_mode))
    {
      fl_folder_remove (to);
      if (!fl_file_make_folder (to, error))
        return FALSE;
    }
  if (target.st_mode != (source.st_mode | S_IRWXU))
    g_chmod (to, (source.st_mode & ~S_IFMT) | S_IRWXU);

  return sync_contents (from, to, cancellable, error);
}

void
fl_folder_empty_for (const char *folder, const char *file)
{
  const char *slash = strchr (file, '/');
  g_autofree char *kept = slash != NULL ? g_strndup (file, slash - file) : NULL;
  g_auto (GStrv) names = NULL;
  GStatBuf status;

  /* A test may have left anything here. */
  if (g_lstat (folder, &status) != 0 || !S_ISDIR (status.st_mode)
      || (status.st_mode & S_IRWXU) != S_IRWXU)
    {
      fl_folder_remove (folder);
      return;
    }

  names = fl_folder_list_names (folder);
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (slash != NULL && g_str_equal (*name, kept))
        fl_folder_empty_for (path, slash + 1);
      else
        fl_folder_remove (path);
    }
}
