/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/fl-bug-report.h"
#include "results/fl-staleness.h"

/* What the techniques that read a bug's report share. */

/* Sets *@report to NULL if @subject is in no study, or the study lacks its report. */
gboolean fl_report_input_load (const FlBugVersion *subject, FlBugReport **report, GError **error);

/* Returns (element-type FlTraceFrame) the frames of the stack traces in that report. */
GArray *fl_report_input_find_frames (const FlBugVersion *subject, GError **error);

/* The message for a technique that has no ranking because there is no report. */
const char *fl_report_input_describe_absence (void);
