/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "harness/fl-process-group.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>

/* A test can print for as long as it hangs, so the log has a limit. The end of the output is kept
 * too, since it says why the test failed. */
#define MOST_LOG_BYTES (2 << 20)
#define TAIL_BYTES 4096
#define MOST_READS_AT_ONCE 64

struct _FlProcessGroup
{
  char *log_path;
  GSubprocess *leader; /* NULL until it is needed */
  FlTether *tether;
  pid_t id;
  int output[2];
  GByteArray *overflow; /* the end of what the log had no room for */
};

FlProcessGroup *
fl_process_group_new (const char *log_path)
{
  FlProcessGroup *self = g_new0 (FlProcessGroup, 1);

  self->log_path = g_strdup (log_path);
  self->overflow = g_byte_array_new ();

  return self;
}

static void
stop (FlProcessGroup *self)
{
  if (self->leader != NULL && self->id > 0)
    kill (-self->id, SIGKILL);
  g_clear_pointer (&self->tether, fl_tether_free);
  if (self->leader == NULL)
    return;

  g_subprocess_wait (self->leader, NULL, NULL);
  g_clear_object (&self->leader);
  close (self->output[0]);
  close (self->output[1]);
}

void
fl_process_group_free (FlProcessGroup *self)
{
  stop (self);
  g_byte_array_unref (self->overflow);
  g_free (self->log_path);
  g_free (self);
}

static void
join_group (gpointer data)
{
  setpgid (0, ((FlProcessGroup *) data)->id);
}

/* The leader is a shell that kills the group when its input closes. That happens when Faultline
 * ends, even by kill -9. */
static gboolean
start (FlProcessGroup *self, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE
      | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  const char *id;

  if (self->tether == NULL)
    self->tether = fl_tether_new (error);
  if (self->tether == NULL || !g_unix_open_pipe (self->output, FD_CLOEXEC, error))
    return FALSE;

  self->id = 0;
  g_subprocess_launcher_set_child_setup (launcher, join_group, self, NULL);
  self->leader = g_subprocess_launcher_spawn (
      launcher, error, "/bin/sh", "-c", "trap '' HUP INT TERM; read -r _; kill -KILL 0", NULL);
  if (self->leader == NULL)
    {
      close (self->output[0]);
      close (self->output[1]);
      return FALSE;
    }

  id = g_subprocess_get_identifier (self->leader);
  self->id = id != NULL ? (pid_t) g_ascii_strtoll (id, NULL, 10) : 0;

  return g_unix_set_fd_nonblocking (self->output[0], TRUE, error);
}

/* The log is only a convenience, so a failure to write it is ignored. */
static void
append_to_log (FlProcessGroup *self, const void *bytes, gsize size)
{
  FILE *log = fopen (self->log_path, "ae");

  if (log != NULL)
    {
      (void) fwrite (bytes, 1, size, log);
      (void) fclose (log);
    }
}

static gboolean
copy_output (int fd, GIOCondition condition, gpointer data)
{
  FlProcessGroup *self = data;
  guint8 buffer[1 << 16];
  GStatBuf log;
  gssize size;

  for (guint i = 0; i < MOST_READS_AT_ONCE && (size = read (fd, buffer, sizeof buffer)) > 0; i++)
    if (g_stat (self->log_path, &log) != 0 || log.st_size < MOST_LOG_BYTES)
      append_to_log (self, buffer, size);
    else if (g_byte_array_append (self->overflow, buffer, size)->len > TAIL_BYTES)
      g_byte_array_remove_range (self->overflow, 0, self->overflow->len - TAIL_BYTES);

  return G_SOURCE_CONTINUE;
}

static void
finish_log (FlProcessGroup *self)
{
  static const char gap[] = "\n[…]\n";

  copy_output (self->output[0], G_IO_IN, self);
  if (self->overflow->len == 0)
    return;

  g_byte_array_prepend (self->overflow, (const guint8 *) gap, strlen (gap));
  append_to_log (self, self->overflow->data, self->overflow->len);
  g_byte_array_set_size (self->overflow, 0);
}

static GSubprocess *
spawn (FlProcessGroup *self, const FlProcess *process, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDERR_MERGE);

  g_subprocess_launcher_take_stdout_fd (launcher, fcntl (self->output[1], F_DUPFD_CLOEXEC, 3));
  g_subprocess_launcher_set_child_setup (launcher, join_group, self, NULL);

  return fl_host_spawn (launcher, process, self->tether, error);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static gboolean
force_exit (gpointer data)
{
  g_subprocess_force_exit (data);

  return G_SOURCE_REMOVE;
}

static gboolean
await (FlProcessGroup *self,
       GSubprocess *child,
       guint seconds,
       GCancellable *cancellable,
       GError **error)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GSource) output = g_unix_fd_source_new (self->output[0], G_IO_IN);
  g_autoptr (GSource) limit = g_timeout_source_new_seconds (seconds);
  g_autoptr (GAsyncResult) result = NULL;
  gboolean is_late;

  g_source_set_callback (output, G_SOURCE_FUNC (copy_output), self, NULL);
  g_source_attach (output, context);
  g_source_set_callback (limit, force_exit, child, NULL);
  if (seconds > 0)
    g_source_attach (limit, context);

  g_main_context_push_thread_default (context);
  g_subprocess_wait_async (child, cancellable, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (context, TRUE);
  g_main_context_pop_thread_default (context);

  is_late = g_source_is_destroyed (limit);
  g_source_destroy (output);
  g_source_destroy (limit);
  finish_log (self);
  if (!is_late)
    return g_subprocess_wait_finish (child, result, error);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, _ ("it did not end within %u s."), seconds);
  return FALSE;
}

int
fl_process_group_run (FlProcessGroup *self,
                      const FlProcess *process,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GSubprocess) child = NULL;

  if ((self->leader == NULL && !start (self, error))
      || (child = spawn (self, process, error)) == NULL)
    return -1;

  if (!await (self, child, process->seconds, cancellable, error))
    {
      stop (self);
      return -1;
    }

  return g_subprocess_get_if_exited (child) ? g_subprocess_get_exit_status (child)
                                            : 128 + g_subprocess_get_term_sig (child);
}
