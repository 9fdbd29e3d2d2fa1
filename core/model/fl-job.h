#pragma once

#include <gio/gio.h>

#include "base/fl-progress.h"

G_BEGIN_DECLS

/* Work that runs in a thread, and can be run again. In the main context that started it, it emits
 * "changed" as its progress or its log does, and "finished" at the end of each run. */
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

FlJob *fl_job_new (const char *title, FlJobFunc func, gpointer data, GDestroyNotify destroy);

/* The first takes a job that is waiting, and the last one that has ended, which then waits. */
void fl_job_run (FlJob *self);
void fl_job_cancel (FlJob *self);
void fl_job_reset (FlJob *self);

const char *fl_job_get_title (FlJob *self);
FlJobState fl_job_get_state (FlJob *self);
gboolean fl_job_has_ended (FlJob *self);

/* How far it is, or how it ended, in a few words. */
char *fl_job_dup_status (FlJob *self);
double fl_job_get_fraction (FlJob *self);
guint fl_job_get_n_warnings (FlJob *self);

/* NULL unless it failed. */
const char *fl_job_get_failure (FlJob *self);

/* Its warnings, and what its builds and tests print, from the byte *@offset on, which it advances.
 * Of a long log only the end is kept. */
char *fl_job_read_log (FlJob *self, gsize *offset);

G_END_DECLS
