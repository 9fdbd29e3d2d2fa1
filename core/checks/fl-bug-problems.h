/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "checks/fl-problem.h"
#include "git/fl-repository.h"

/* Adds to @problems what is missing or doubtful in the bug's triggering tests, dates and history,
 * and whether the versions that follow from those are still to be measured. */
void fl_history_problems_find (FlStudy *study, const FlBug *bug, GPtrArray *problems);

/* Adds to @problems whatever is wrong or doubtful in the bug's stored results. Without a
 * @repository it cannot tell which of them would now be made differently. Returns whether a run has
 * shown that the bug is reproduced. */
gboolean fl_spectrum_problems_find (FlStudy *study,
                                    const FlBug *bug,
                                    FlRepository *repository,
                                    GPtrArray *problems);
