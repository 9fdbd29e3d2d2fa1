/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-draft.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-signals.h"

/* An owner needs well under a second. A waiter gives it this long by its own clock… */
#define PATIENCE (20 * G_TIME_SPAN_SECOND)
/* …and none at all if the lock is older than machines' clocks could plausibly differ. */
#define ABANDONED_SECONDS 3600

struct _FlLock
{
  char *path;
  char *folder;
  char *token; /* NULL if the file is read-only */
  int refusal; /* the errno that says so */
};

/* A folder can be renamed over an empty one but not over a full one, so one contender wins. */
static gboolean
move_into_place (const char *claim, const char *folder, GCancellable *cancellable, GError **error)
{
  g_autofree char *watched = NULL;
  gint64 watched_since = 0;

  while (g_rename (claim, folder) != 0)
    {
      g_auto (GStrv) owners = NULL;
      g_autofree char *token = NULL;

      if (errno != ENOTEMPTY && errno != EEXIST)
        return fl_fail_errno (error, folder);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;

      owners = fl_folder_list_names (folder);
      token = g_build_filename (folder, owners[0], NULL);
      if (g_strcmp0 (token, watched) != 0)
        {
          g_free (watched);
          watched = g_strdup (token);
          watched_since = g_get_monotonic_time ();
        }

      if (g_get_monotonic_time () - watched_since < PATIENCE
          && !fl_draft_is_abandoned (token, fl_path_get_name (token), ABANDONED_SECONDS))
        g_usleep (g_random_int_range (2000, 20000));
      else if (g_unlink (token) != 0 && errno != ENOENT)
        return fl_fail_errno (error, token);
    }

  return TRUE;
}

/* Renaming would replace even a file that nobody may write. */
static gboolean
is_write_protected (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0 && (status.st_mode & 0222) == 0 && g_access (path, W_OK) != 0;
}

static gboolean
take (FlLock *self, GCancellable *cancellable, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (self->path);
  g_autofree char *claim = fl_draft_dup_template (parent);
  g_autofree char *owner = fl_draft_dup_owner ();
  g_autofree char *name = g_strdup_printf ("%s.%08x", owner, g_random_int ());
  g_autofree char *token = NULL;
  int fd;

  fl_drafts_sweep_once (parent);
  if (is_write_protected (self->path) || g_mkdtemp_full (claim, 0777) == NULL)
    {
      self->refusal = errno;
      return errno == EACCES || errno == EROFS || fl_fail_errno (error, self->path);
    }

  token = g_build_filename (claim, name, NULL);
  fd = g_open (token, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (fd < 0)
    fl_set_error_from_errno (error, self->path, errno);
  else
    close (fd);

  if (fd < 0 || !move_into_place (claim, self->folder, cancellable, error))
    {
      g_unlink (token);
      g_rmdir (claim);
      return FALSE;
    }

  self->token = g_build_filename (self->folder, name, NULL);

  return TRUE;
}

FlLock *
fl_lock_acquire (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (FlLock) self = g_new0 (FlLock, 1);

  fl_signals_hold ();
  self->path = g_strdup (path);
  self->folder = g_strconcat (path, ".lock", NULL);

  return take (self, cancellable, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
fl_lock_check_writable (FlLock *self, GError **error)
{
  if (self->token == NULL)
    fl_set_error_from_errno (error, self->path, self->refusal);

  return self->token != NULL;
}

gboolean
fl_lock_commit (FlLock *self, GBytes *contents, GError **error)
{
  int fd;

  if (!fl_lock_check_writable (self, error))
    return FALSE;

  fd = g_open (self->token, O_WRONLY | O_TRUNC | O_CLOEXEC, 0);
  if (fd >= 0)
    fl_draft_inherit_mode (self->token, self->path);
  if (fd >= 0 && !fl_file_fill_and_close (fd, self->path, contents, error))
    return FALSE;
  if (fd >= 0 && g_rename (self->token, self->path) == 0)
    return TRUE;
  if (errno != ENOENT)
    return fl_fail_errno (error, self->path);

  return fl_fail (error, FL_ERROR_FAILED,
                  _ ("%s: another program took over the lock while this one was stalled, so "
                     "nothing was changed. Try again."),
                  self->path);
}

void
fl_lock_free (FlLock *self)
{
  if (self->token != NULL)
    {
      g_unlink (self->token);
      g_rmdir (self->folder);
    }
  fl_signals_release ();

  g_free (self->path);
  g_free (self->folder);
  g_free (self->token);
  g_free (self);
}
