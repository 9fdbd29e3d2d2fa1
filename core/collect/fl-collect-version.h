#pragma once

#include "collect/fl-rig.h"
#include "study/fl-recipe.h"

G_BEGIN_DECLS

/* One version of one bug, to be measured. */
typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlVersion version;
  FlRunOptions options;
} FlTarget;

/* What a measurement of it would be made from, as a hash: the trees, the settings, the options and
 * the collector's own version. FL_ERROR_ABSENT says that the bug has no such version. */
char *fl_target_dup_fingerprint (const FlTarget *self, FlRepository *repository, GError **error);

/* Checks it out, builds it, runs its tests and stores the result. A build that fails is a result
 * too: it is stored, and then reported as an error. */
gboolean fl_target_collect (const FlTarget *self,
                            FlRepository *repository,
                            FlDriver *driver,
                            const FlProgress *progress,
                            GCancellable *cancellable,
                            GError **error);

/* Writes its tree into @folder, which must be empty or new. */
gboolean fl_target_check_out (const FlTarget *self,
                              const char *folder,
                              const FlProgress *progress,
                              GError **error);

G_END_DECLS
