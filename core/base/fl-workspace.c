/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-workspace.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/fl-cache.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"

#define TEMPLATE "XXXXXX"

/* A process puts this mark into its workspace after it has tried to lock the workspace. */
#define MARK "locked"

struct _FlWorkspace
{
  char *folder;
  int lock; /* held on the folder for as long as it is in use */
  GStringChunk *paths;
};

static int
lock_folder (const char *folder)
{
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0 && flock (fd, LOCK_EX | LOCK_NB) != 0)
    {
      int cause = errno;

      close (fd);
      errno = cause;
      return -1;
    }

  return fd;
}

/* The mark is removed last, so that if this process is killed here, the next one finishes the
 * job. */
static void
remove_folder (const char *folder)
{
  g_auto (GStrv) names = fl_folder_list_names (folder);

  for (GStrv name = names; *name != NULL; name++)
    if (!g_str_equal (*name, MARK))
      {
        g_autofree char *path = g_build_filename (folder, *name, NULL);

        fl_folder_remove (path);
      }
  fl_folder_remove (folder);
}

/* The folder of a process on another machine, or on a file system without locks, is judged by when
 * that last wrote to it. */
static gboolean
is_long_unused (const char *folder)
{
  g_auto (GStrv) names = fl_folder_list_names (folder);
  gboolean is_unused = fl_cache_is_unused (folder, FL_CACHE_SECONDS);

  for (GStrv name = names; *name != NULL && is_unused; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      is_unused = fl_cache_is_unused (path, FL_CACHE_SECONDS);
    }

  return is_unused;
}

static void
remove_if_abandoned (const char *folder, gboolean is_of_this_machine)
{
  g_autofree char *mark = g_build_filename (folder, MARK, NULL);
  gboolean is_marked = g_file_test (mark, G_FILE_TEST_EXISTS);
  int lock;

  /* Without its mark, a folder of this machine may be about to be locked. Any other may be none of
   * Faultline's, if "work" is a link. */
  if (!(is_of_this_machine && is_marked)
      && !((is_of_this_machine || is_marked) && is_long_unused (folder)))
    return;

  lock = lock_folder (folder);
  if (lock >= 0 || (errno != EWOULDBLOCK && is_long_unused (folder)))
    remove_folder (folder);
  if (lock >= 0)
    close (lock);
}

static void
remove_abandoned (const char *own_parent)
{
  g_autofree char *work = g_path_get_dirname (own_parent);
  g_auto (GStrv) parents = fl_folder_list_folders (work);

  for (GStrv parent = parents; *parent != NULL; parent++)
    {
      g_auto (GStrv) folders = fl_folder_list_folders (*parent);
      gboolean is_own = g_str_equal (*parent, own_parent);
      gboolean is_unused = !is_own && fl_cache_is_unused (*parent, FL_CACHE_SECONDS);

      for (GStrv folder = folders; *folder != NULL; folder++)
        if (strlen (fl_path_get_name (*folder)) == strlen (TEMPLATE))
          remove_if_abandoned (*folder, is_own);
      if (is_unused)
        g_rmdir (*parent);
    }
}

FlWorkspace *
fl_workspace_new (GError **error)
{
  /* Machines can share a cache, but not the locks on its folders. */
  g_autofree char *parent = fl_cache_get_path ("work", g_get_host_name ());
  g_autofree char *folder = g_build_filename (parent, TEMPLATE, NULL);
  FlWorkspace *self;

  fl_cache_touch (parent);
  if (!fl_file_make_folder (parent, error))
    return NULL;
  remove_abandoned (parent);
  fl_cache_prune ();

  if (g_mkdtemp (folder) == NULL)
    {
      fl_set_error_from_errno (error, parent, errno);
      return NULL;
    }

  self = g_new0 (FlWorkspace, 1);
  self->folder = g_steal_pointer (&folder);
  self->paths = g_string_chunk_new (1024);
  self->lock = lock_folder (self->folder);
  g_mkdir (fl_workspace_get_path (self, MARK, NULL), 0700);

  return self;
}

void
fl_workspace_free (FlWorkspace *self)
{
  remove_folder (self->folder);
  if (self->lock >= 0)
    close (self->lock);
  g_string_chunk_free (self->paths);
  g_free (self->folder);
  g_free (self);
}

const char *
fl_workspace_get_path (FlWorkspace *self, const char *name, const char *inner)
{
  g_autofree char *path = g_build_filename (self->folder, name, inner, NULL);

  return g_string_chunk_insert_const (self->paths, path);
}
