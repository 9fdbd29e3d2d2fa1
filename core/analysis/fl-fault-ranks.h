/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "study/fl-study.h"
#include "study/fl-version.h"
#include "tables/fl-table.h"
#include "techniques/fl-evaluation.h"

/* The kinds into which BugsJS sorts its bugs. */
typedef enum
{
  FL_SORTING_FIX_PATTERN,
  FL_SORTING_CATEGORY,
} FlSorting;

extern const char *const fl_sorting_names[];

/* The rank of each single fault, in one version of many bugs. */
typedef struct _FlFaultRanks FlFaultRanks;

/* A bug without a rank is left out with a warning. It goes on past a bug that cannot be read, and
 * so returns a result even when it sets @error. @bugs and @criteria must outlive the result. */
FlFaultRanks *fl_fault_ranks_new (FlStudy *study,
                                  GPtrArray *bugs,
                                  FlVersion version,
                                  const FlCriteria *criteria,
                                  const FlProgress *progress,
                                  GError **error);
void fl_fault_ranks_free (FlFaultRanks *self);

/* The BugsJS paper's Table III: a row for each formula and fault, the best-ranked first. */
FlTable *fl_tabulate_fault_ranks (FlFaultRanks *self);

/* A row for each formula and group. A bug is in the group of each pattern that its fix has. */
FlTable *fl_tabulate_sorted_ranks (FlFaultRanks *self, FlSorting sorting);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlFaultRanks, fl_fault_ranks_free)
