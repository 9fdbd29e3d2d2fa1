#pragma once

#include "collect/fl-build.h"
#include "collect/fl-collect-version.h"
#include "spectrum/fl-measurement.h"

G_BEGIN_DECLS

/* One version of a bug, checked out into a rig of its own. */
typedef struct
{
  FlTarget target;
  char *name;
  FlRig rig;
  FlBuild *build;
  FlRepository *repository; /* the caller's */
  FlRecipe *recipe;
  FlSnapshot *tree;
  FlSnapshot *fixed;
  FlSnapshot *faulty;
  FlMeasurement *measurement;
} FlCollection;

FlCollection *fl_collection_new (const FlTarget *target,
                                 FlRepository *repository,
                                 FlDriver *driver,
                                 const FlProgress *progress,
                                 GCancellable *cancellable,
                                 GError **error);
void fl_collection_free (FlCollection *self);

/* Builds it, runs its tests and tries their failures on the fix. A build that fails gives a
 * measurement without a spectrum. */
FlMeasurement *fl_collection_measure (FlCollection *self, GError **error);

/* Its fault lines, among those of @spectrum (nullable). It returns NULL without an error if the fix
 * changes no source. */
FlFaults *fl_collection_find_faults (FlCollection *self, FlSpectrum *spectrum, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCollection, fl_collection_free)

G_END_DECLS
