#pragma once

#include <gio/gio.h>

#include "base/fl-progress.h"

G_BEGIN_DECLS

/* Long work that runs in a thread. Its properties "status" and "fraction" follow its progress in
 * the main context that started it. */
#define FL_TYPE_JOB (fl_job_get_type ())
G_DECLARE_FINAL_TYPE (FlJob, fl_job, FL, JOB, GObject)

typedef gboolean (*FlJobFunc) (gpointer data,
                               const FlProgress *progress,
                               GCancellable *cancellable,
                               GError **error);

FlJob *fl_job_new (FlJobFunc func, gpointer data, GDestroyNotify destroy);

void fl_job_run_async (FlJob *self, GAsyncReadyCallback callback, gpointer data);
gboolean fl_job_run_finish (FlJob *self, GAsyncResult *result, GError **error);
void fl_job_cancel (FlJob *self);

/* What it warned of, a line each; "" if nothing. For a job that has finished. */
const char *fl_job_get_warnings (FlJob *self);

G_END_DECLS
