/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "experiments/fl-isolate.h"

/* The regressions in a stretch of history. The counts are of pairs of a commit and a parent. */
typedef struct
{
  GPtrArray *isolations; /* (element-type FlIsolation), the oldest first */
  guint n_pairs;
  guint n_untested;       /* one of the two commits does not build, or has no sure outcome */
  guint n_changing_tests; /* a test went from passing to failing, but tests were changed too */
} FlScan;

/* Tests each commit of @range in the repository that is the plan's origin, and isolates each
 * regression. Each is stored in the folder @study (nullable) as soon as it is found. */
FlScan *fl_scan_run (const FlIsolateOptions *options,
                     const char *range,
                     const char *study,
                     GError **error);
void fl_scan_free (FlScan *self);

/* Returns sentences with the counts. */
char *fl_scan_describe (const FlScan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlScan, fl_scan_free)
