/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "collect/fl-target.h"
#include "harness/fl-framework.h"

/* One version of a bug, checked out into a harness of its own. */
typedef struct
{
  FlTarget target;
  char *name;
  FlHarness harness;
  FlRecipe *recipe;
  FlVersionRun version; /* its repository is the caller's */
} FlCollection;

FlCollection *fl_collection_new (const FlTarget *target,
                                 FlRepository *repository,
                                 FlDriver *driver,
                                 const FlProgress *progress,
                                 GCancellable *cancellable,
                                 GError **error);
void fl_collection_free (FlCollection *self);

/* Builds the version, runs its tests, tries their failures on the fix, and fills in the version's
 * measurement. If the build fails, the measurement has no spectrum. The fault lines are found
 * later, when the measurement is stored. */
gboolean fl_collection_measure (FlCollection *self, GError **error);

/* Checks out @target, measures it and stores the result. A build that fails is an error, and is
 * stored only if the version has no spectrum yet. If only the bug's triggering tests have changed,
 * only those are run. */
gboolean fl_collect_target (const FlTarget *target,
                            FlRepository *repository,
                            FlDriver *driver,
                            const FlProgress *progress,
                            GCancellable *cancellable,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCollection, fl_collection_free)
