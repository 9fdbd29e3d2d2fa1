#pragma once

#include "collect/fl-rig.h"
#include "spectrum/fl-measurement.h"
#include "study/fl-recipe.h"

G_BEGIN_DECLS

/* One version of one bug, to be measured. */
typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlVersion version;
  FlRunOptions options;
  gboolean force; /* measure it whatever the study has, even if that was attached */
} FlTarget;

/* What a measurement of it would be made from, as a hash: the trees, the settings, the options and
 * the collector's own version. FL_ERROR_ABSENT says that the bug has no such version. */
char *fl_target_dup_fingerprint (const FlTarget *self, FlRepository *repository, GError **error);

/* That fingerprint, followed by the others that a measurement of the same trees with the same
 * settings and options can have: one for the triggering tests that @stored (nullable) was made
 * with, and those that include the setting "report-zone", as older ones do. */
GStrv fl_target_list_fingerprints (const FlTarget *self,
                                   FlRepository *repository,
                                   FlMeasurement *stored,
                                   GError **error);

/* What it takes to bring the study's measurement of a version up to date. */
typedef enum
{
  FL_WORK_NONE,
  FL_WORK_TRIGGERS, /* the bug has other triggering tests, which are to be tried on vBuggy */
  FL_WORK_ALL,
} FlWork;

/* Fails as the functions above do, and if the stored measurement is of a newer format. */
gboolean fl_target_find_work (const FlTarget *self,
                              FlRepository *repository,
                              FlWork *work,
                              GError **error);

/* Checks it out, builds it, runs its tests and stores the result. A build that fails is a result
 * too: it is stored, and then reported as an error. If only the triggering tests have changed, only
 * they are run. */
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
