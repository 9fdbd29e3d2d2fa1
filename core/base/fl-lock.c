#include "base/fl-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>

#include "base/fl-error.h"
#include "base/fl-file.h"

/* An owner needs well under a second. A waiter gives it this long by its own clock… */
#define PATIENCE (20 * G_TIME_SPAN_SECOND)
/* …and none at all if the lock is older than machines' clocks could plausibly differ. */
#define ABANDONED_SECONDS 3600

struct _FlLock
{
  char *path;
  char *folder;
  char *token;
};

/* Process ids mean the same only within one boot of one machine, and one namespace on it. */
static char *
identify_process_space (void)
{
  g_autofree char *namespace = g_file_read_link ("/proc/self/ns/pid", NULL);
  g_autofree char *boot = NULL;
  g_autofree char *identity = NULL;

  g_file_get_contents ("/proc/sys/kernel/random/boot_id", &boot, NULL, NULL);
  identity = g_strconcat (g_get_host_name (), namespace != NULL ? namespace : "", boot, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, identity, -1);
}

static gboolean
owner_is_gone (const char *token, const char *space)
{
  const char *name = fl_path_get_name (token);
  GStatBuf status;

  if (g_str_has_prefix (name, space) && name[strlen (space)] == '.')
    {
      pid_t pid = (pid_t) g_ascii_strtoll (name + strlen (space) + 1, NULL, 10);

      if (pid > 0 && kill (pid, 0) != 0 && errno == ESRCH)
        return TRUE;
    }

  return g_lstat (token, &status) == 0
         && g_get_real_time () / G_USEC_PER_SEC - status.st_mtime > ABANDONED_SECONDS;
}

/* A folder can be renamed over an empty one but not over a full one, so one contender wins. */
static gboolean
move_into_place (const char *claim,
                 const char *folder,
                 const char *space,
                 GCancellable *cancellable,
                 GError **error)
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

      owners = fl_file_list (folder);
      token = g_build_filename (folder, owners[0], NULL);
      if (g_strcmp0 (token, watched) != 0)
        {
          g_free (watched);
          watched = g_strdup (token);
          watched_since = g_get_monotonic_time ();
        }

      if (g_get_monotonic_time () - watched_since < PATIENCE && !owner_is_gone (token, space))
        g_usleep (g_random_int_range (2000, 20000));
      else if (g_unlink (token) != 0 && errno != ENOENT)
        return fl_fail_errno (error, token);
    }

  return TRUE;
}

FlLock *
fl_lock_acquire (const char *path, GCancellable *cancellable, GError **error)
{
  g_autofree char *space = identify_process_space ();
  g_autofree char *name = g_strdup_printf ("%s.%d.%08x", space, (int) getpid (), g_random_int ());
  g_autofree char *folder = g_strconcat (path, ".lock", NULL);
  g_autofree char *claim = g_strconcat (folder, "-XXXXXX", NULL);
  g_autofree char *token = NULL;
  FlLock *self;
  int fd;

  if (g_mkdtemp_full (claim, 0777) == NULL)
    {
      fl_set_error_from_errno (error, path, errno);
      return NULL;
    }

  token = g_build_filename (claim, name, NULL);
  fd = g_open (token, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (fd < 0)
    fl_set_error_from_errno (error, path, errno);
  else
    close (fd);

  if (fd < 0 || !move_into_place (claim, folder, space, cancellable, error))
    {
      g_unlink (token);
      g_rmdir (claim);
      return NULL;
    }

  self = g_new0 (FlLock, 1);
  self->path = g_strdup (path);
  self->token = g_build_filename (folder, name, NULL);
  self->folder = g_steal_pointer (&folder);

  return self;
}

gboolean
fl_lock_commit (FlLock *self, GBytes *contents, GError **error)
{
  int fd = g_open (self->token, O_WRONLY | O_TRUNC | O_CLOEXEC, 0);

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
  g_unlink (self->token);
  g_rmdir (self->folder);
  g_free (self->path);
  g_free (self->folder);
  g_free (self->token);
  g_free (self);
}
