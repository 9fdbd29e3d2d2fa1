/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The progress of the running job of the queue "jobs", or how its last job ended. */
#define FL_TYPE_JOB_BAR (fl_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlJobBar, fl_job_bar, FL, JOB_BAR, GtkBox)
