#pragma once

#include "base/fl-progress.h"
#include "spectrum/fl-measurement.h"
#include "study/fl-study.h"
#include "study/fl-version.h"

G_BEGIN_DECLS

/* The measurements that a study holds: one file for each version of each bug. */

gboolean fl_spectra_has (FlStudy *study, const FlBug *bug, FlVersion version);

/* Sets *@measurement to NULL if there is none for this version. A failure that was not tried on the
 * fixed source is unrelated if that test fails in the study's spectrum of the fixed version. */
gboolean fl_spectra_load (FlStudy *study,
                          const FlBug *bug,
                          FlVersion version,
                          FlMeasurement **measurement,
                          GCancellable *cancellable,
                          GError **error);

/* Its provenance alone; NULL if there is none, or on error. */
FlMeasurement *fl_spectra_peek (FlStudy *study,
                                const FlBug *bug,
                                FlVersion version,
                                GError **error);

/* The path of a version's spectrum, which need not exist. */
char *fl_spectra_dup_path (FlStudy *study, const FlBug *bug, FlVersion version);

/* Stores what the version's build and tests printed. */
gboolean fl_spectra_save_log (FlStudy *study,
                              const FlBug *bug,
                              FlVersion version,
                              const char *log,
                              GError **error);

/* Stores @measurement with its source. Source that cannot be had is a warning, not an error. */
gboolean fl_spectra_save (FlStudy *study,
                          const FlBug *bug,
                          FlVersion version,
                          FlMeasurement *measurement,
                          const FlProgress *progress,
                          GCancellable *cancellable,
                          GError **error);

/* Brings the source of the bug's measurements up to date with what the study now knows of its
 * repository, its fix and its patch. */
gboolean fl_spectra_refresh_sources (FlStudy *study,
                                     const FlBug *bug,
                                     const FlProgress *progress,
                                     GCancellable *cancellable,
                                     GError **error);

G_END_DECLS
