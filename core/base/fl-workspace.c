#include "base/fl-workspace.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"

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
      close (fd);
      return -1;
    }

  return fd;
}

static void
remove_abandoned (const char *parent)
{
  g_auto (GStrv) names = fl_file_list (parent);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *folder = g_build_filename (parent, *name, NULL);
      g_autofree char *mark = g_build_filename (folder, "locked", NULL);
      int lock = g_file_test (mark, G_FILE_TEST_EXISTS) ? lock_folder (folder) : -1;

      if (lock >= 0)
        {
          fl_folder_remove (folder);
          close (lock);
        }
    }
}

FlWorkspace *
fl_workspace_new (GError **error)
{
  /* Machines can share a cache, but not the locks on its folders. */
  g_autofree char *parent = fl_cache_get_path ("work", g_get_host_name ());
  g_autofree char *folder = g_build_filename (parent, "XXXXXX", NULL);
  FlWorkspace *self;

  if (!fl_file_make_folder (parent, error))
    return NULL;
  remove_abandoned (parent);

  if (g_mkdtemp (folder) == NULL)
    {
      fl_set_error_from_errno (error, parent, errno);
      return NULL;
    }

  self = g_new0 (FlWorkspace, 1);
  self->folder = g_steal_pointer (&folder);
  self->paths = g_string_chunk_new (1024);
  self->lock = lock_folder (self->folder);
  if (self->lock >= 0)
    g_mkdir (fl_workspace_get_path (self, "locked", NULL), 0700);

  return self;
}

void
fl_workspace_free (FlWorkspace *self)
{
  fl_folder_remove (self->folder);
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
