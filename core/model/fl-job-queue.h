/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fl-job.h"

/* The jobs that the user has asked for. The jobs of one lane run one after another, and the lanes
 * run side by side, so an edit never waits for a collection.
 *
 * The property "busy" is TRUE while a long job runs, and "n-queued" counts those that wait for it.
 * "latest" is that job, or else the newest one that is listed, or NULL. The queue emits "finished"
 * with each job that ends, and "advanced" whenever the study may have new results. */
#define FL_TYPE_JOB_QUEUE (fl_job_queue_get_type ())
G_DECLARE_FINAL_TYPE (FlJobQueue, fl_job_queue, FL, JOB_QUEUE, GObject)

typedef enum
{
  FL_LANE_LONG,
  FL_LANE_SHORT,
  FL_N_LANES,
} FlJobLane;

/* Takes over @job, and returns it. A short job is listed only if it fails or warns. */
FlJob *fl_job_queue_add (FlJobQueue *self, FlJobLane lane, FlJob *job);
void fl_job_queue_retry (FlJobQueue *self, FlJob *job);

/* Takes a job that has ended off the list. */
void fl_job_queue_forget (FlJobQueue *self, FlJob *job);

/* Returns a list of FlJob, with the newest first. */
GListModel *fl_job_queue_get_listed (FlJobQueue *self);

/* Returns the job that is running in @lane, or NULL. */
FlJob *fl_job_queue_get_current (FlJobQueue *self, FlJobLane lane);

/* Cancels all long jobs. */
void fl_job_queue_cancel (FlJobQueue *self);
