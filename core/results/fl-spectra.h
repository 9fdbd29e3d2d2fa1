/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "spectrum/fl-measurement.h"
#include "study/fl-study.h"
#include "study/fl-version.h"

/* The measurements that a study holds: one file for each version of each bug. */

gboolean fl_spectra_has (FlStudy *study, const FlBug *bug, FlVersion version);

/* Whether the version has a measurement that comparisons leave out, because it is out of date or
 * was attached as vBuggy with another commit. */
gboolean fl_spectra_is_out_of_date (FlStudy *study, const FlBug *bug, FlVersion version);

/* Sets *@measurement to NULL if there is none for this version, and fails with FL_STALENESS_ERROR
 * if it is out of date. Faulty lines that the user has chosen take the place of the stored ones. A
 * failure that was not tried on the fixed source is unrelated if that test fails in the study's
 * spectrum of the fixed version. On a collected vD4J, other failures than those of the triggering
 * tests are marked as left out. */
gboolean fl_spectra_load (FlStudy *study,
                          const FlBug *bug,
                          FlVersion version,
                          FlMeasurement **measurement,
                          GCancellable *cancellable,
                          GError **error);

/* Like fl_spectra_load(), but the spectrum has only its tests, which is much quicker. Returns NULL
 * if that would fail or find nothing. */
FlMeasurement *fl_spectra_load_outcomes (FlStudy *study, const FlBug *bug, FlVersion version);

/* Reads only the provenance of a version's measurement, even if that is out of date. Returns NULL
 * if there is none, or on error. Like fl_spectra_load(), it leaves out the key "triggers" unless
 * that is about the bug's present vBuggy, fix and triggering tests. */
FlMeasurement *fl_spectra_peek (FlStudy *study,
                                const FlBug *bug,
                                FlVersion version,
                                GError **error);

/* The path of a version's spectrum, which need not exist. */
char *fl_spectra_dup_path (FlStudy *study, const FlBug *bug, FlVersion version);

/* Stores @measurement with its source, and with the fault lines of the fix unless it has its own.
 * If the source or the lines cannot be found, that is only a warning. The spectrum that it replaces
 * is kept with its log, and can be restored. */
gboolean fl_spectra_save (FlStudy *study,
                          const FlBug *bug,
                          FlVersion version,
                          FlMeasurement *measurement,
                          const FlProgress *progress,
                          GCancellable *cancellable,
                          GError **error);

/* The same for a run of the collector, with the @log of what its build and tests printed. A failed
 * build does not replace a spectrum: only its log is stored, under another name than the
 * spectrum's, and *@is_refused is set. */
gboolean fl_spectra_save_run (FlStudy *study,
                              const FlBug *bug,
                              FlVersion version,
                              FlMeasurement *measurement,
                              const char *log,
                              gboolean *is_refused,
                              const FlProgress *progress,
                              GCancellable *cancellable,
                              GError **error);

/* Brings back the replaced spectrum @number with its log, or for 0 the one that was replaced last.
 * The present one is kept in turn. It warns if the restored spectrum is out of date. */
gboolean fl_spectra_restore (FlStudy *study,
                             const FlBug *bug,
                             FlVersion version,
                             guint number,
                             const FlProgress *progress,
                             GError **error);

/* The experiment on assertions keeps two more spectra beside a version's own. @side is the name of
 * one, from fl_treatment_get_name(). These functions locate, load and save such a spectrum. */
char *fl_spectra_dup_side_path (FlStudy *study,
                                const FlBug *bug,
                                FlVersion version,
                                const char *side);
FlMeasurement *fl_spectra_load_side (FlStudy *study,
                                     const FlBug *bug,
                                     FlVersion version,
                                     const char *side,
                                     GCancellable *cancellable,
                                     GError **error);
gboolean fl_spectra_save_side (FlStudy *study,
                               const FlBug *bug,
                               FlVersion version,
                               const char *side,
                               FlMeasurement *measurement,
                               GError **error);

/* Stores what the bug's triggering tests now do on the source of its collected vBuggy, and the
 * @fingerprint that the measurement has with them. @triggers is NULL if none was tried. */
gboolean fl_spectra_save_triggers (FlStudy *study,
                                   const FlBug *bug,
                                   const char *triggers,
                                   const char *fingerprint,
                                   GCancellable *cancellable,
                                   GError **error);

/* Brings the bug's measurements up to date with what the study now knows of its repository, fix,
 * patch and report, and with the user's choices. It notes which are out of date, and gives the
 * others their source and their fault lines. It runs no test. */
gboolean fl_spectra_refresh (FlStudy *study,
                             const FlBug *bug,
                             const FlProgress *progress,
                             GCancellable *cancellable,
                             GError **error);
