/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "study/fl-study.h"
#include "study/fl-version.h"

/* Writes a benchmark for other tools into @folder, which must be empty or new. It has a task for
 * each of @bugs in each of @versions, which has the bit 1 << version for vBuggy, vD4J or both.
 *
 * The folder "tasks" has the files of each version, without git's, the report, and an index. The
 * folder "answers" has the faults. A bug that cannot have a task is left out with a warning.
 * Nothing is written unless all else succeeds. Returns the number of tasks, or -1. */
int fl_tasks_write (FlStudy *study,
                    GPtrArray *bugs,
                    guint versions,
                    const char *folder,
                    const FlProgress *progress,
                    GCancellable *cancellable,
                    GError **error);
