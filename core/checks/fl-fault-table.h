/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "study/fl-study.h"
#include "study/fl-version.h"
#include "tables/fl-table.h"

/* Returns a table with a row for each fault line of each of @bugs in @version, with its class and
 * method. The lines are those stored with the spectrum, or else are found from the fix, which needs
 * the repository but no build. With @is_wary, it opens only repositories that the user has used
 * before, and fetches nothing. It goes on past a bug that fails, and so returns a table even when
 * it sets @error. */
FlTable *fl_tabulate_faults (FlStudy *study,
                             GPtrArray *bugs,
                             FlVersion version,
                             gboolean is_wary,
                             const FlProgress *progress,
                             GError **error);
