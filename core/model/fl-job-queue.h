#pragma once

#include "model/fl-job.h"

G_BEGIN_DECLS

/* A window's jobs. Those of one lane run in turn, so an edit never waits for a collection.
 *
 * It emits "changed" whenever one of them does, "finished" with each that ends, and "advanced" now
 * and then when there may be new results in the study. */
#define FL_TYPE_JOB_QUEUE (fl_job_queue_get_type ())
G_DECLARE_FINAL_TYPE (FlJobQueue, fl_job_queue, FL, JOB_QUEUE, GObject)

typedef enum
{
  FL_LANE_LONG,
  FL_LANE_SHORT,
  FL_N_LANES,
} FlJobLane;

FlJobQueue *fl_job_queue_new (void);

/* Takes over @job, and returns it. A short one is listed only if it fails or warns. */
FlJob *fl_job_queue_add (FlJobQueue *self, FlJobLane lane, FlJob *job);
void fl_job_queue_retry (FlJobQueue *self, FlJob *job);

/* Of FlJob, the latest first. */
GListModel *fl_job_queue_get_listed (FlJobQueue *self);

/* The one that is running, or NULL. */
FlJob *fl_job_queue_get_current (FlJobQueue *self, FlJobLane lane);

/* Cancels all long jobs. */
void fl_job_queue_cancel (FlJobQueue *self);

G_END_DECLS
