/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-cache.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>
#include <utime.h>

#include "base/fl-folder.h"

#define YEAR_SECONDS (365LL * 24 * 3600)

/* What an entry is called while it is being removed, so that nobody finds half of it. */
#define REMOVED_SUFFIX ".removed"

/* The folder "work" is FlWorkspace's. Earlier releases wrote "maven" and "trials". */
static const struct
{
  const char *name;
  gint64 seconds;
} folders[] = {
  { "maven", 0 },
  { "objects", 3 * FL_CACHE_SECONDS },
  { "reports", YEAR_SECONDS },
  { "repositories", YEAR_SECONDS },
  { "runner", FL_CACHE_SECONDS },
  { "trials", 0 },
};

void
fl_cache_touch (const char *path)
{
  g_utime (path, NULL);
}

int
fl_cache_hold (const char *path)
{
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  GStatBuf held, named;

  if (fd < 0)
    return -1;

  /* Where locks do not work, or not between machines, the time still protects it. */
  fl_cache_touch (path);
  flock (fd, LOCK_SH);
  if (fstat (fd, &held) == 0 && g_stat (path, &named) == 0 && held.st_ino == named.st_ino)
    return fd;

  close (fd);
  return -1;
}

gboolean
fl_cache_is_unused (const char *path, gint64 seconds)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0
         && MAX (status.st_mtime, S_ISREG (status.st_mode) ? status.st_atime : 0)
                <= g_get_real_time () / G_USEC_PER_SEC - seconds;
}

static void
remove_unless_held (const char *path, gint64 seconds)
{
  g_autofree char *removed = g_strconcat (path, REMOVED_SUFFIX, NULL);
  int fd = g_open (path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0);

  if (fd < 0)
    return;

  if ((flock (fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
      && fl_cache_is_unused (path, seconds) && g_rename (path, removed) == 0)
    fl_folder_remove (removed);
  close (fd);
}

static void
prune_folder (const char *folder, gint64 seconds)
{
  g_auto (GStrv) names = fl_folder_list_names (folder);
  /* A folder may be a link to one that has other files too. Entries are named by a digest. */
  g_autoptr (GRegex) digest = g_regex_new ("[0-9a-f]{64}", 0, 0, NULL);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (!g_regex_match (digest, *name, 0, NULL))
        continue;

      if (g_str_has_suffix (*name, REMOVED_SUFFIX))
        fl_folder_remove (path);
      else if (fl_cache_is_unused (path, seconds))
        remove_unless_held (path, seconds);
    }
}

void
fl_cache_prune (void)
{
  static int last_hour = -1;
  int hour = (int) (g_get_monotonic_time () / G_TIME_SPAN_HOUR);

  if (g_atomic_int_exchange (&last_hour, hour) == hour)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *folder = fl_cache_get_path (folders[i].name, NULL);

      prune_folder (folder, folders[i].seconds);
    }
}
