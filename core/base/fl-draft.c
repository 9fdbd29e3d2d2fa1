/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-draft.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "base/fl-folder.h"

#define PREFIX ".faultline-"
#define SPACE_LENGTH 40
#define PATIENCE_SECONDS ((gint64) 24 * 3600)

/* Process ids mean the same only within one boot of one machine, and one namespace on it. */
static gpointer
identify_process_space (gpointer data)
{
  g_autofree char *namespace = g_file_read_link ("/proc/self/ns/pid", NULL);
  g_autofree char *boot = NULL;
  g_autofree char *identity = NULL;

  g_file_get_contents ("/proc/sys/kernel/random/boot_id", &boot, NULL, NULL);
  identity = g_strconcat (g_get_host_name (), namespace != NULL ? namespace : "", boot, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, identity, -1);
}

static const char *
get_process_space (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, identify_process_space, NULL);
}

char *
fl_draft_dup_owner (void)
{
  return g_strdup_printf ("%s.%d", get_process_space (), (int) getpid ());
}

gboolean
fl_draft_is_abandoned (const char *path, const char *owner, gint64 patience)
{
  GStatBuf status;

  if (g_str_has_prefix (owner, get_process_space ()) && owner[SPACE_LENGTH] == '.')
    {
      pid_t pid = (pid_t) g_ascii_strtoll (owner + SPACE_LENGTH + 1, NULL, 10);

      return pid > 0 && kill (pid, 0) != 0 && errno == ESRCH;
    }

  return g_lstat (path, &status) == 0
         && g_get_real_time () / G_USEC_PER_SEC - status.st_mtime > patience;
}

char *
fl_draft_dup_template (const char *folder)
{
  g_autofree char *owner = fl_draft_dup_owner ();

  return g_strconcat (folder, "/" PREFIX, owner, ".XXXXXX", NULL);
}

void
fl_drafts_sweep (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, PREFIX)
        && strspn (name + strlen (PREFIX), "0123456789abcdef") == SPACE_LENGTH)
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        if (fl_draft_is_abandoned (path, name + strlen (PREFIX), PATIENCE_SECONDS))
          fl_folder_remove (path);
      }
}

void
fl_drafts_sweep_once (const char *folder)
{
  static GMutex mutex;
  static GHashTable *swept;
  gboolean is_new;

  g_mutex_lock (&mutex);
  if (swept == NULL)
    swept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  is_new = g_hash_table_add (swept, g_canonicalize_filename (folder, NULL));
  g_mutex_unlock (&mutex);

  if (is_new)
    fl_drafts_sweep (folder);
}

void
fl_draft_inherit_mode (const char *draft, const char *path)
{
  GStatBuf status;

  if (g_lstat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return;

  /* If the group cannot be kept, the writer's own group gets no more than everyone had. */
  if (chown (draft, (uid_t) -1, status.st_gid) != 0)
    status.st_mode &= ~S_IRWXG | (status.st_mode & S_IRWXO) << 3;
  g_chmod (draft, status.st_mode & 0777);
}
