/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-faults.h"
#include "study/fl-recipe.h"

/* Raised whenever other faulty lines would be found, so that stored ones are found again. */
#define FL_FAULT_FINDER_VERSION 2

/* The tree of one version of a bug, as its repository and its benchmark make it. */
FlSnapshot *fl_bug_load_tree (FlStudy *study,
                              const FlBug *bug,
                              FlVersion version,
                              FlRepository *repository,
                              GError **error);

/* Finds the bug's faults in @tree, which is the tree of @version. @spectrum (nullable) was measured
 * on that tree. Lines that the user has chosen come before those that the fix shows. In the fixed
 * version, the lines are those that the fix wrote.
 *
 * The result is empty if the faulty code did not exist yet. FL_ERROR_ABSENT says that the fix
 * changes no statement, so that nothing is known of where the fault is. */
FlFaults *fl_bug_find_faults (FlStudy *study,
                              const FlBug *bug,
                              FlVersion version,
                              FlRepository *repository,
                              FlSnapshot *tree,
                              FlSpectrum *spectrum,
                              GError **error);
