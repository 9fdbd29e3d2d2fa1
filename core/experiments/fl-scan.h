#pragma once

#include "experiments/fl-isolator.h"

G_BEGIN_DECLS

/* The regressions in a stretch of history. The counts are of pairs of a commit and a parent. */
typedef struct
{
  GPtrArray *isolations; /* the oldest first */
  guint n_pairs;
  guint n_untested;       /* one of the two does not build, or cannot tell */
  guint n_changing_tests; /* a test went from passing to failing, but tests were changed too */
} FlScan;

/* Tests each commit of @range in the repository that is the plan's origin, and isolates each
 * regression. Unless @study is NULL, that keeps each as soon as it is found. */
FlScan *fl_scan_run (const FlIsolateOptions *options,
                     const char *range,
                     const char *study,
                     GError **error);
void fl_scan_free (FlScan *self);

/* Sentences with the counts. */
char *fl_scan_describe (const FlScan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlScan, fl_scan_free)

G_END_DECLS
