#include "model/fl-job-queue.h"

#define RESULTS_INTERVAL (3 * G_TIME_SPAN_SECOND)

struct _FlJobQueue
{
  GObject parent_instance;

  GPtrArray *lanes[FL_N_LANES]; /* the first of each is running */
  GListStore *listed;
  gint64 last_advance;
  double last_fraction;
};

G_DEFINE_FINAL_TYPE (FlJobQueue, fl_job_queue, G_TYPE_OBJECT)

static guint changed_signal;
static guint finished_signal;
static guint advanced_signal;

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
}

static void
on_changed (FlJobQueue *self, FlJob *job)
{
  if (fl_job_get_state (job) == FL_JOB_RUNNING && fl_job_get_fraction (job) != self->last_fraction
      && g_get_monotonic_time () - self->last_advance > RESULTS_INTERVAL)
    {
      self->last_advance = g_get_monotonic_time ();
      self->last_fraction = fl_job_get_fraction (job);
      g_signal_emit (self, advanced_signal, 0);
    }

  g_signal_emit (self, changed_signal, 0);
}

/* The queue is held by each job in it, since an edit is finished even if the window closes. */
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
  g_signal_emit (self, changed_signal, 0);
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
  g_signal_connect_swapped (job, "changed", G_CALLBACK (on_changed), self);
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
  G_OBJECT_CLASS (klass)->finalize = fl_job_queue_finalize;

  changed_signal = g_signal_new ("changed", FL_TYPE_JOB_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  advanced_signal = g_signal_new ("advanced", FL_TYPE_JOB_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", FL_TYPE_JOB_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, FL_TYPE_JOB);
}

static void
fl_job_queue_init (FlJobQueue *self)
{
  for (FlJobLane lane = 0; lane < FL_N_LANES; lane++)
    self->lanes[lane] = g_ptr_array_new_with_free_func (g_object_unref);
  self->listed = g_list_store_new (FL_TYPE_JOB);
}

FlJobQueue *
fl_job_queue_new (void)
{
  return g_object_new (FL_TYPE_JOB_QUEUE, NULL);
}
