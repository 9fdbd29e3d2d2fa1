#pragma once

#include <gtk/gtk.h>

#include "model/fl-job-queue.h"

G_BEGIN_DECLS

/* The progress of the job that is running, or how the last one ended. It leads to the list. */
#define FL_TYPE_JOB_BAR (fl_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlJobBar, fl_job_bar, FL, JOB_BAR, GtkBox)

void fl_job_bar_set_jobs (FlJobBar *self, FlJobQueue *jobs);

G_END_DECLS
