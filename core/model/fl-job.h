/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "dispatch/fl-command-line.h"

/* A function that runs in a thread. This is the only wrapper of GTask. Work that the user asks for
 * goes into an FlJobQueue, and work that a view needs is started with fl_job_replace().
 *
 * It has the properties "title", "state", "status", "fraction" and "failure", and emits "finished"
 * at the end of each run. Signals and notifications come in the main thread. */
#define FL_TYPE_JOB (fl_job_get_type ())
G_DECLARE_FINAL_TYPE (FlJob, fl_job, FL, JOB, GObject)

typedef enum
{
  FL_JOB_WAITING,
  FL_JOB_RUNNING,
  FL_JOB_DONE,
  FL_JOB_FAILED,
  FL_JOB_CANCELLED,
} FlJobState;

typedef gboolean (*FlJobFunc) (gpointer data,
                               const FlProgress *progress,
                               GCancellable *cancellable,
                               GError **error);

/* @title may be NULL for a job that is never listed. @destroy may be called in any thread. */
FlJob *fl_job_new (const char *title, FlJobFunc func, gpointer data, GDestroyNotify destroy);

/* Returns a job that runs @command, which it takes over. */
FlJob *fl_job_new_for_command (const char *title, FlCommandLine *command);

/* Starts a job that is waiting. */
void fl_job_run (FlJob *self);
void fl_job_cancel (FlJob *self);

/* Makes a job that has ended wait to be run again. */
void fl_job_reset (FlJob *self);

/* Receives the job's data, and its error or NULL, in the main thread. */
typedef void (*FlJobDoneFunc) (gpointer owner, gpointer data, const GError *error);

/* Discards the job in *@slot, and runs @job, which it takes over, in its place at a low priority.
 * When @job ends, *@slot becomes NULL and @done is called. */
void fl_job_replace (FlJob **slot, FlJob *job, FlJobDoneFunc done, gpointer owner);

/* Cancels the job in *@slot, if any, so that its @done is never called. The owner of a slot must
 * call this before it is freed. */
void fl_job_discard (FlJob **slot);

const char *fl_job_get_title (FlJob *self);
FlJobState fl_job_get_state (FlJob *self);
gboolean fl_job_has_ended (FlJob *self);

/* Says in a few words how far the job is, or how it ended. */
char *fl_job_dup_status (FlJob *self);
double fl_job_get_fraction (FlJob *self);

/* Returns 0 until the job has ended. */
guint fl_job_get_n_warnings (FlJob *self);

/* Returns the error as a sentence, or NULL unless the job failed. */
const char *fl_job_get_failure (FlJob *self);

/* Returns the job's warnings and the output of its builds and tests, from the byte *@offset on, and
 * advances *@offset. Only the end of a long log is kept. */
char *fl_job_read_log (FlJob *self, gsize *offset);
