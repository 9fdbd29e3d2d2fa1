/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "tables/fl-table.h"

/* Where some projects use soft assertions. */
typedef struct _FlSoftUsage FlSoftUsage;

/* Searches @folders, each of which is a project. A folder that does not exist is an error, and a
 * file that cannot be read is a warning. */
FlSoftUsage *fl_soft_usage_new (const char *const *folders,
                                guint jobs,
                                const FlProgress *progress,
                                GCancellable *cancellable,
                                GError **error);
void fl_soft_usage_free (FlSoftUsage *self);

/* The first table has a row for each line with a soft assertion. The second has one for each
 * library, with the share of the projects that use it. */
FlTable *fl_tabulate_soft_places (const FlSoftUsage *self);
FlTable *fl_tabulate_soft_usage (const FlSoftUsage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSoftUsage, fl_soft_usage_free)
