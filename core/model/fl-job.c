/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-job.h"

#include <glib/gi18n.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/fl-text.h"
#include "base/fl-time.h"
#include "model/fl-job-log.h"
#include "model/fl-properties.h"

/* A job can take thousands of steps a second, so its progress is notified on a timer. */
#define REFRESH_MILLISECONDS 120
#define NICENESS 10

/* The pace of a shorter stretch of work says little about the rest. */
#define SECONDS_BEFORE_ESTIMATE 3

struct _FlJob
{
  GObject parent_instance;

  char *title;
  FlJobFunc func;
  gpointer data;
  GDestroyNotify destroy;
  FlJobState state;
  GCancellable *cancellable;
  char *failure;
  guint refresh;
  gint64 start_time;
  gint64 duration; /* of the last run that succeeded, or 0 */

  FlJob **slot; /* This field and the next two are set by fl_job_replace(). */
  FlJobDoneFunc done;
  gpointer owner;

  GMutex mutex; /* It guards the fields below. */
  char *status;
  double fraction;
  char *activity;
  gint64 first_step_time; /* of this activity, and the steps that were done by then */
  guint first_done;
  gint64 expected_end; /* in the past until it can be estimated */
  guint n_warnings;
  FlJobLog *log;
};

G_DEFINE_FINAL_TYPE (FlJob, fl_job, G_TYPE_OBJECT)

static guint finished_signal;

static void
on_step (const char *activity, guint done, guint total, gpointer data)
{
  FlJob *self = data;
  gint64 now = g_get_monotonic_time ();

  g_mutex_lock (&self->mutex);
  if (g_strcmp0 (self->activity, activity) != 0 || done < self->first_done)
    {
      fl_set_string (&self->activity, activity);
      self->first_step_time = now;
      self->first_done = done;
      self->expected_end = 0;
    }
  if (done > self->first_done && done <= total
      && now - self->first_step_time > SECONDS_BEFORE_ESTIMATE * G_TIME_SPAN_SECOND)
    self->expected_end =
        now + (now - self->first_step_time) / (done - self->first_done) * (total - done);

  g_free (self->status);
  self->status = g_strdup_printf (_ ("%s: %u of %u"), activity, done, total);
  self->fraction = (double) done / MAX (total, 1);
  g_mutex_unlock (&self->mutex);
}

static void
on_warning (const char *message, gpointer data)
{
  FlJob *self = data;

  g_mutex_lock (&self->mutex);
  self->n_warnings++;
  fl_job_log_add (self->log, _ ("warning"), message);
  g_mutex_unlock (&self->mutex);
}

static void
on_follow (const char *name, const char *path, gpointer data)
{
  FlJob *self = data;

  g_mutex_lock (&self->mutex);
  fl_job_log_follow (self->log, name, path);
  g_mutex_unlock (&self->mutex);
}

static gboolean
refresh (gpointer self)
{
  g_object_notify (self, "status");
  g_object_notify (self, "fraction");

  return G_SOURCE_CONTINUE;
}

static void
set_state (FlJob *self, FlJobState state)
{
  self->state = state;
  g_object_notify (G_OBJECT (self), "state");
  g_object_notify (G_OBJECT (self), "failure");
  refresh (self);
  if (fl_job_has_ended (self))
    g_signal_emit (self, finished_signal, 0);
}

/* A job has a thread of its own. One from a pool could not get its priority back. */
static gpointer
run_in_thread (gpointer data)
{
  g_autoptr (GTask) task = data;
  FlJob *self = g_task_get_source_object (task);
  GError *error = NULL;

  /* On Linux this lowers the priority of one thread and of the threads that it starts. */
  if (self->slot != NULL)
    setpriority (PRIO_PROCESS, gettid (), NICENESS);

  if (!g_cancellable_set_error_if_cancelled (self->cancellable, &error)
      && self->func (self->data, &(FlProgress){ on_step, on_warning, self, .follow = on_follow },
                     self->cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);

  return NULL;
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  FlJob *self = FL_JOB (source);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->refresh, g_source_remove);
  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      self->duration = g_get_monotonic_time () - self->start_time;
      set_state (self, FL_JOB_DONE);
    }
  else if (g_cancellable_is_cancelled (self->cancellable))
    set_state (self, FL_JOB_CANCELLED);
  else
    {
      self->failure = fl_text_capitalize (error->message);
      fl_job_log_add (self->log, _ ("error"), error->message);
      set_state (self, FL_JOB_FAILED);
    }

  if (self->done != NULL)
    {
      g_clear_object (self->slot);
      self->done (self->owner, self->data, error);
    }
}

void
fl_job_run (FlJob *self)
{
  self->start_time = g_get_monotonic_time ();
  self->expected_end = self->start_time + self->duration;
  self->refresh = g_timeout_add (REFRESH_MILLISECONDS, refresh, self);
  set_state (self, FL_JOB_RUNNING);
  g_thread_unref (g_thread_new ("job", run_in_thread, g_task_new (self, NULL, on_finished, NULL)));
}

void
fl_job_cancel (FlJob *self)
{
  g_cancellable_cancel (self->cancellable);
  if (self->state == FL_JOB_WAITING)
    set_state (self, FL_JOB_CANCELLED);
}

void
fl_job_reset (FlJob *self)
{
  g_return_if_fail (fl_job_has_ended (self));

  g_cancellable_reset (self->cancellable);
  g_clear_pointer (&self->failure, g_free);
  g_clear_pointer (&self->status, g_free);
  g_clear_pointer (&self->activity, g_free);
  self->fraction = 0;
  self->n_warnings = 0;
  set_state (self, FL_JOB_WAITING);
}

void
fl_job_replace (FlJob **slot, FlJob *job, FlJobDoneFunc done, gpointer owner)
{
  fl_job_discard (slot);
  *slot = job;
  job->slot = slot;
  job->done = done;
  job->owner = owner;
  fl_job_run (job);
}

void
fl_job_discard (FlJob **slot)
{
  g_autoptr (FlJob) job = g_steal_pointer (slot);

  if (job == NULL)
    return;

  job->done = NULL;
  fl_job_cancel (job);
}

const char *
fl_job_get_title (FlJob *self)
{
  return self->title;
}

FlJobState
fl_job_get_state (FlJob *self)
{
  return self->state;
}

gboolean
fl_job_has_ended (FlJob *self)
{
  return self->state > FL_JOB_RUNNING;
}

char *
fl_job_dup_status (FlJob *self)
{
  static const char *const words[] = { N_ ("Queued"), N_ ("Running"), N_ ("Done"), N_ ("Failed"),
                                       N_ ("Cancelled") };
  g_autofree char *left = NULL;
  gint64 n_seconds;
  char *status;

  g_mutex_lock (&self->mutex);
  n_seconds = (self->expected_end - g_get_monotonic_time ()) / G_TIME_SPAN_SECOND;
  left = n_seconds > 0 ? fl_time_describe_span (n_seconds) : NULL;
  if (self->state == FL_JOB_RUNNING && g_cancellable_is_cancelled (self->cancellable))
    status = g_strdup (_ ("Cancelling"));
  else if (self->state == FL_JOB_DONE && self->n_warnings > 0)
    status = g_strdup_printf (
        ngettext ("Done, with %u warning", "Done, with %u warnings", self->n_warnings),
        self->n_warnings);
  else if (self->state == FL_JOB_RUNNING && left != NULL)
    /* Translators: as in “Collecting: 3 of 10, about 5 minutes left”. */
    status = g_strdup_printf (_ ("%s, about %s left"),
                              self->status != NULL ? self->status : _ (words[self->state]), left);
  else
    status = g_strdup (self->state == FL_JOB_RUNNING && self->status != NULL
                           ? self->status
                           : _ (words[self->state]));
  g_mutex_unlock (&self->mutex);

  return status;
}

double
fl_job_get_fraction (FlJob *self)
{
  double fraction;

  g_mutex_lock (&self->mutex);
  fraction = self->fraction;

  /* A job that reports no steps is expected to take as long as it did last time. */
  if (self->state == FL_JOB_RUNNING && self->status == NULL && self->duration > 0)
    fraction = MIN ((double) (g_get_monotonic_time () - self->start_time) / (double) self->duration,
                    1);
  g_mutex_unlock (&self->mutex);

  return fraction;
}

guint
fl_job_get_n_warnings (FlJob *self)
{
  return fl_job_has_ended (self) ? self->n_warnings : 0;
}

const char *
fl_job_get_failure (FlJob *self)
{
  return self->failure;
}

char *
fl_job_read_log (FlJob *self, gsize *offset)
{
  char *text;

  g_mutex_lock (&self->mutex);
  text = fl_job_log_read (self->log, offset);
  g_mutex_unlock (&self->mutex);

  return text;
}

static void
fl_job_finalize (GObject *object)
{
  FlJob *self = FL_JOB (object);

  self->destroy (self->data);
  g_object_unref (self->cancellable);
  g_mutex_clear (&self->mutex);
  fl_job_log_free (self->log);
  g_free (self->title);
  g_free (self->failure);
  g_free (self->activity);
  g_free (self->status);

  G_OBJECT_CLASS (fl_job_parent_class)->finalize (object);
}

static void
fl_job_class_init (FlJobClass *klass)
{
  static const char *const states[] = { "waiting", "running", "done", "failed", "cancelled", NULL };
  const FlProperty properties[] = {
    { "title", G_TYPE_STRING, .get = G_CALLBACK (fl_job_get_title) },
    { "state", fl_enum_register ("FlJobState", states), .get = G_CALLBACK (fl_job_get_state) },
    { "status", G_TYPE_STRING, .dup = G_CALLBACK (fl_job_dup_status) },
    { "fraction", G_TYPE_DOUBLE, .get = G_CALLBACK (fl_job_get_fraction) },
    { "failure", G_TYPE_STRING, .get = G_CALLBACK (fl_job_get_failure) },
    { NULL },
  };

  G_OBJECT_CLASS (klass)->finalize = fl_job_finalize;
  fl_class_install_properties (klass, properties);
  finished_signal = fl_class_add_signal (klass, "finished", 0);
}

static void
fl_job_init (FlJob *self)
{
  g_mutex_init (&self->mutex);
  self->cancellable = g_cancellable_new ();
  self->log = fl_job_log_new ();
}

FlJob *
fl_job_new (const char *title, FlJobFunc func, gpointer data, GDestroyNotify destroy)
{
  FlJob *self = g_object_new (FL_TYPE_JOB, NULL);

  self->title = g_strdup (title);
  self->func = func;
  self->data = data;
  self->destroy = destroy;

  return self;
}

static gboolean
run_command (gpointer command,
             const FlProgress *progress,
             GCancellable *cancellable,
             GError **error)
{
  return fl_command_line_run (command, &(FlCaller){ progress, cancellable }, NULL, error);
}

FlJob *
fl_job_new_for_command (const char *title, FlCommandLine *command)
{
  return fl_job_new (title, run_command, command, (GDestroyNotify) fl_command_line_free);
}
