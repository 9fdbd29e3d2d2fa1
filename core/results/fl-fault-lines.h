/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"
#include "spectrum/fl-faults.h"
#include "study/fl-settings.h"

/* The version in which faults are wanted. */
typedef struct
{
  FlSnapshot *tree;
  FlSpectrum *spectrum; /* what was measured on the tree, or NULL */
  FlSettings *settings; /* say which files are source */
} FlFaultTarget;

/* Finds the faults that the change from @before to @after mends, follows them to the target, and
 * returns their executable lines there. A fault has the same number in every target.
 *
 * The result is empty if the target has none of the faults. FL_ERROR_ABSENT says that the change is
 * to no statement of the source. */
FlFaults *fl_fault_lines_find (FlSnapshot *before,
                               FlSnapshot *after,
                               const FlFaultTarget *target,
                               GError **error);

/* Follows the statements on @lines, which are lines of @tree, to the target. */
FlFaults *fl_fault_lines_follow (FlFaults *lines,
                                 FlSnapshot *tree,
                                 const FlFaultTarget *target,
                                 GError **error);

/* The paths of the files of @tree in which a fault is sought. The strings belong to @tree. */
GPtrArray *fl_fault_lines_list_source (FlSnapshot *tree, FlSettings *settings);
