/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-driver.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-parallel.h"

struct _FlDriver
{
  FlToolchain *toolchain;
  GSubprocess *jvm; /* NULL until it is needed */
  FlTether *tether;
  pid_t group;
  GDataInputStream *replies;
};

FlDriver *
fl_driver_new (void)
{
  return g_new0 (FlDriver, 1);
}

static void
stop (FlDriver *self)
{
  if (self->jvm != NULL && self->group > 0)
    kill (-self->group, SIGKILL);
  g_clear_pointer (&self->tether, fl_tether_free);
  if (self->jvm == NULL)
    return;

  g_subprocess_wait (self->jvm, NULL, NULL);
  g_clear_object (&self->replies);
  g_clear_object (&self->jvm);
}

static void
clear (FlDriver *self)
{
  stop (self);
  g_clear_pointer (&self->toolchain, fl_toolchain_free);
}

void
fl_driver_free (FlDriver *self)
{
  clear (self);
  g_free (self);
}

gboolean
fl_driver_prepare (FlHarness *harness, GError **error)
{
  FlDriver *self = harness->driver;
  FlToolchain *toolchain = fl_toolchain_new (harness->settings, harness->cancellable, error);

  if (toolchain == NULL)
    return FALSE;

  if (self->toolchain != NULL && !g_str_equal (self->toolchain->runner, toolchain->runner))
    stop (self);
  g_clear_pointer (&self->toolchain, fl_toolchain_free);
  self->toolchain = toolchain;

  return TRUE;
}

const FlToolchain *
fl_driver_get_toolchain (FlDriver *self)
{
  return self->toolchain;
}

static void
lead_group (gpointer data)
{
  setpgid (0, 0);
}

static gboolean
start (FlDriver *self, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
      | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GString) class_path = g_string_new (self->toolchain->runner);
  g_autofree char *home = g_strconcat ("JAVA_HOME=", self->toolchain->home, NULL);
  GPtrArray *const jars[] = { self->toolchain->jacoco, self->toolchain->ant,
                              self->toolchain->junit4 };
  const char *id;

  if (self->tether == NULL && (self->tether = fl_tether_new (error)) == NULL)
    return FALSE;

  /* Old Ant files stop unless Ant itself can see JUnit. */
  for (gsize l = 0; l < G_N_ELEMENTS (jars); l++)
    for (guint i = 0; i < jars[l]->len; i++)
      g_string_append_printf (class_path, ":%s", (char *) jars[l]->pdata[i]);

  /* Most of javac runs too seldom to be worth compiling, so the thresholds are raised where the JVM
   * can. Java takes the encoding of file names from the locale. */
  g_subprocess_launcher_set_child_setup (launcher, lead_group, NULL, NULL);
  self->jvm = fl_host_spawn (
      launcher,
      &(FlProcess){ FL_STRV (self->toolchain->java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                             "-XX:+IgnoreUnrecognizedVMOptions", "-XX:CompileThresholdScaling=4",
                             "-XX:-UsePerfData", "-Xss16m", "-cp", class_path->str,
                             "faultline.Driver"),
                    .variables = FL_STRV ("LC_ALL=C.UTF-8", home) },
      self->tether, error);
  if (self->jvm == NULL)
    return FALSE;

  id = g_subprocess_get_identifier (self->jvm);
  self->group = id != NULL ? (pid_t) g_ascii_strtoll (id, NULL, 10) : 0;
  self->replies = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self->jvm));

  return TRUE;
}

/* A reply starts after the line "reply". Earlier lines are the JVM's own output. */
static FlMessage *
read_reply (FlDriver *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) remarks = g_string_new (NULL);
  g_autoptr (FlMessage) reply = NULL;
  g_autoptr (GError) failure = NULL;

  for (;;)
    {
      g_autofree char *line = g_data_input_stream_read_line (self->replies, NULL, cancellable,
                                                             &failure);

      if (line == NULL)
        break;
      if (reply != NULL && *line == '\0')
        return g_steal_pointer (&reply);

      if (reply != NULL)
        fl_message_add_line (reply, line);
      else if (g_str_equal (line, "reply"))
        reply = fl_message_new ();
      else if (remarks->len < 1000)
        g_string_append_printf (remarks, " %s", line);
    }

  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  else
    /* Translators: a program, and then what it last wrote, with a space before it. */
    g_set_error (error, FL_ERROR, FL_ERROR_FAILED, _ ("%s ended unexpectedly.%s"),
                 self->toolchain->java, remarks->str);

  return NULL;
}

FlMessage *
fl_driver_new_request (FlHarness *harness, const char *action, const char *folder)
{
  FlMessage *request = fl_message_new ();

  fl_message_add (request, "do", action);
  fl_message_add (request, "folder", folder);
  fl_message_add (request, "log", fl_harness_get_log_path (harness));

  return request;
}

FlMessage *
fl_driver_ask (FlHarness *harness, FlMessage *request, GError **error)
{
  FlDriver *self = harness->driver;
  g_autofree char *text = fl_message_to_string (request);
  g_autoptr (FlMessage) reply = NULL;

  if (self->jvm == NULL && !start (self, error))
    return NULL;

  /* If the JVM has died, its last output explains more than the broken pipe would. */
  g_output_stream_write_all (g_subprocess_get_stdin_pipe (self->jvm), text, strlen (text), NULL,
                             harness->cancellable, NULL);
  reply = read_reply (self, harness->cancellable, error);
  if (reply != NULL && fl_message_get (reply, "error") == NULL)
    return g_steal_pointer (&reply);

  if (reply != NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_FAILED, _ ("the test runner failed: %s"),
                 fl_message_get (reply, "error"));
  stop (self);

  return NULL;
}

gboolean
fl_driver_do (FlHarness *harness, FlMessage *request, GError **error)
{
  g_autoptr (FlMessage) reply = fl_driver_ask (harness, request, error);

  return reply != NULL;
}

typedef struct
{
  FlDriver *drivers; /* one for each worker */
  FlDriverFunc func;
  gpointer data;
  GCancellable *cancellable;
} Pool;

static void
run_item (guint item, guint worker, gpointer data)
{
  Pool *pool = data;

  if (!g_cancellable_is_cancelled (pool->cancellable))
    pool->func (item, &pool->drivers[worker], pool->data);
}

void
fl_drivers_for_each (guint n_items,
                     guint jobs,
                     FlDriverFunc func,
                     gpointer data,
                     GCancellable *cancellable)
{
  guint n_workers = fl_parallel_count_workers (n_items, jobs);
  g_autofree FlDriver *drivers = g_new0 (FlDriver, n_workers);

  fl_parallel_for (n_items, n_workers, run_item, &(Pool){ drivers, func, data, cancellable });
  for (guint i = 0; i < n_workers; i++)
    clear (&drivers[i]);
}
