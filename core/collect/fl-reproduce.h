/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "git/fl-repository.h"
#include "results/fl-reproduction.h"
#include "tables/fl-table.h"

/* Runs only the triggering tests of many bugs, before and after each fix. */
typedef struct
{
  FlStudy *study;
  GPtrArray *bugs;
  guint timeout;  /* in seconds, for one test */
  guint jobs;     /* 0 for one a processor */
  gboolean force; /* also run the bugs whose current record says that they are reproduced */
} FlReproduceRequest;

/* Stores each bug's record as soon as it is known, and returns a row for each bug. If some bug is
 * not reproduced, it returns the table and also sets @error. */
FlTable *fl_reproduce (const FlReproduceRequest *request,
                       const FlProgress *progress,
                       GCancellable *cancellable,
                       GError **error);

/* The bug's record, if it was made from the trees, settings and triggering tests that the bug has
 * now; otherwise NULL. */
FlReproductionRecord *fl_reproduce_load_current (FlStudy *study,
                                                 const FlBug *bug,
                                                 FlRepository *repository);
