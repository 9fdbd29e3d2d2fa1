/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-locator.h"

/* One step back through history. */
typedef struct
{
  FlFileCache *cache;
  FlCommitNode *tip; /* where the walk began */
  FlCommitNode *commit;
  FlCommitNode *parent;
} FlHistoryStep;

/* Finds the parent's version of the method at @place, which may have had another name, signature,
 * class or file. Returns FALSE if the commit created the method. */
gboolean fl_lineage_find_method (const FlHistoryStep *step,
                                 const FlUnitRef *place,
                                 FlUnitRef *earlier);

/* The path that the file at @path of the commit had in the parent: @path, unless it was moved. */
FlRepoPath *fl_lineage_find_file (const FlHistoryStep *step, FlRepoPath *path);

/* As fl_lineage_find_file(), but it also follows a file whose class was renamed. */
FlRepoPath *fl_lineage_find_class_file (const FlHistoryStep *step, FlRepoPath *path);

/* Whether @earlier, which has the name of @later, is an earlier state of it, and not another
 * method that had that name once. */
gboolean fl_lineage_is_plausible (const FlUnit *earlier, const FlUnit *later);
