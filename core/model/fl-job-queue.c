/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-job-queue.h"

#include "model/fl-properties.h"

#define RESULTS_INTERVAL (3 * G_TIME_SPAN_SECOND)

struct _FlJobQueue
{
  GObject parent_instance;

  GPtrArray *lanes[FL_N_LANES]; /* The first job of each lane is running. */
  GListStore *listed;
  gint64 last_advance;
  double last_fraction;
};

G_DEFINE_FINAL_TYPE (FlJobQueue, fl_job_queue, G_TYPE_OBJECT)

static guint finished_signal;
static guint advanced_signal;

static gboolean
is_busy (FlJobQueue *self)
{
  return self->lanes[FL_LANE_LONG]->len > 0;
}

static guint
count_queued (FlJobQueue *self)
{
  return MAX (self->lanes[FL_LANE_LONG]->len, 1) - 1;
}

static FlJob *
get_latest (FlJobQueue *self)
{
  g_autoptr (FlJob) newest = g_list_model_get_item (G_LIST_MODEL (self->listed), 0);

  return is_busy (self) ? fl_job_queue_get_current (self, FL_LANE_LONG) : newest;
}

static void
list (FlJobQueue *self, FlJob *job)
{
  if (!g_list_store_find (self->listed, job, NULL))
    g_list_store_insert (self->listed, 0, job);
}

static void
run_next (FlJobQueue *self, FlJobLane lane)
{
  FlJob *job = fl_job_queue_get_current (self, lane);

  if (job != NULL && fl_job_get_state (job) == FL_JOB_WAITING)
    fl_job_run (job);
  g_object_notify (G_OBJECT (self), "busy");
  g_object_notify (G_OBJECT (self), "n-queued");
  g_object_notify (G_OBJECT (self), "latest");
}

static void
on_progress (FlJob *job, GParamSpec *pspec, FlJobQueue *self)
{
  if (fl_job_get_state (job) == FL_JOB_RUNNING && fl_job_get_fraction (job) != self->last_fraction
      && g_get_monotonic_time () - self->last_advance > RESULTS_INTERVAL)
    {
      self->last_advance = g_get_monotonic_time ();
      self->last_fraction = fl_job_get_fraction (job);
      g_signal_emit (self, advanced_signal, 0);
    }
}

/* Each job holds the queue and the application, so an edit is finished even if the window closes.
 */
static void
on_finished (FlJobQueue *self, FlJob *job)
{
  g_autoptr (FlJob) held = g_object_ref (job);

  g_signal_handlers_disconnect_by_data (held, self);
  if (fl_job_get_failure (job) != NULL || fl_job_get_n_warnings (job) > 0)
    list (self, job);

  for (FlJobLane lane = 0; lane < FL_N_LANES; lane++)
    if (g_ptr_array_remove (self->lanes[lane], job))
      run_next (self, lane);

  g_signal_emit (self, advanced_signal, 0);
  g_signal_emit (self, finished_signal, 0, job);
  if (g_application_get_default () != NULL)
    g_application_release (g_application_get_default ());
  g_object_unref (self);
}

FlJob *
fl_job_queue_add (FlJobQueue *self, FlJobLane lane, FlJob *job)
{
  if (g_application_get_default () != NULL)
    g_application_hold (g_application_get_default ());

  g_ptr_array_add (self->lanes[lane], job);
  g_signal_connect (job, "notify::fraction", G_CALLBACK (on_progress), self);
  g_signal_connect_data (job, "finished", G_CALLBACK (on_finished), g_object_ref (self), NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  if (lane == FL_LANE_LONG)
    list (self, job);
  run_next (self, lane);

  return job;
}

void
fl_job_queue_retry (FlJobQueue *self, FlJob *job)
{
  fl_job_reset (job);
  fl_job_queue_add (self, FL_LANE_LONG, g_object_ref (job));
}

void
fl_job_queue_forget (FlJobQueue *self, FlJob *job)
{
  guint position;

  if (g_list_store_find (self->listed, job, &position))
    g_list_store_remove (self->listed, position);
  g_object_notify (G_OBJECT (self), "latest");
}

GListModel *
fl_job_queue_get_listed (FlJobQueue *self)
{
  return G_LIST_MODEL (self->listed);
}

FlJob *
fl_job_queue_get_current (FlJobQueue *self, FlJobLane lane)
{
  return self->lanes[lane]->len > 0 ? self->lanes[lane]->pdata[0] : NULL;
}

void
fl_job_queue_cancel (FlJobQueue *self)
{
  for (guint i = self->lanes[FL_LANE_LONG]->len; i-- > 0;)
    fl_job_cancel (self->lanes[FL_LANE_LONG]->pdata[i]);
}

static void
fl_job_queue_finalize (GObject *object)
{
  FlJobQueue *self = FL_JOB_QUEUE (object);

  for (FlJobLane lane = 0; lane < FL_N_LANES; lane++)
    g_ptr_array_unref (self->lanes[lane]);
  g_object_unref (self->listed);

  G_OBJECT_CLASS (fl_job_queue_parent_class)->finalize (object);
}

static void
fl_job_queue_class_init (FlJobQueueClass *klass)
{
  const FlProperty properties[] = {
    { "busy", G_TYPE_BOOLEAN, .get = G_CALLBACK (is_busy) },
    { "n-queued", G_TYPE_UINT, .get = G_CALLBACK (count_queued) },
    { "latest", FL_TYPE_JOB, .get = G_CALLBACK (get_latest) },
    { NULL },
  };

  G_OBJECT_CLASS (klass)->finalize = fl_job_queue_finalize;
  fl_class_install_properties (klass, properties);
  advanced_signal = fl_class_add_signal (klass, "advanced", 0);
  finished_signal = fl_class_add_signal (klass, "finished", 1, FL_TYPE_JOB);
}

static void
fl_job_queue_init (FlJobQueue *self)
{
  for (FlJobLane lane = 0; lane < FL_N_LANES; lane++)
    self->lanes[lane] = g_ptr_array_new_with_free_func (g_object_unref);
  self->listed = g_list_store_new (FL_TYPE_JOB);
}
