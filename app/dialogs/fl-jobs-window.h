/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/fl-job-queue.h"

/* The list of jobs, with the log of the selected one as it is written. */
#define FL_TYPE_JOBS_WINDOW (fl_jobs_window_get_type ())
G_DECLARE_FINAL_TYPE (FlJobsWindow, fl_jobs_window, FL, JOBS_WINDOW, AdwWindow)

void fl_jobs_window_open (GtkWindow *parent, FlJobQueue *jobs);
