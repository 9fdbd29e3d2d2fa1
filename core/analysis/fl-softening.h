/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-pair.h"
#include "techniques/fl-evaluation.h"

/* Where a study keeps the two spectra of one treatment. */
typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlVersion version;
  FlTreatment treatment;
} FlSofteningPlace;

/* Stores both measurements, which must have the same fingerprint. */
gboolean fl_softening_save (const FlSofteningPlace *place,
                            FlMeasurement *hard,
                            FlMeasurement *soft,
                            GError **error);

/* Returns only the provenance of the two spectra, or NULL if the study does not have both. */
FlMeasurement *fl_softening_peek (const FlSofteningPlace *place);

/* Sets an FL_ERROR_ABSENT that says that the experiment has not been run. */
void fl_softening_report_absence (const FlSofteningPlace *place, GError **error);

/* A line that a failing test executes only if it goes on after its failed assertion. */
typedef struct
{
  const char *file;
  guint line;
  guint n_tests;
} FlPollutedLine;

/* One version of a bug, ranked with hard and with soft assertions. It never changes. */
typedef struct
{
  FlAssessment *hard;
  FlAssessment *soft;
  GArray *polluted;   /* FlPollutedLine, in order of file and line */
  guint n_timed_out;  /* tests that time out only when they go on */
  GPtrArray *altered; /* the names of tests whose outcomes differ in any other way */
} FlSoftening;

/* Ranks both spectra by the first formula. Fails with FL_ERROR_ABSENT if the experiment has not
 * been run, and with FL_STALENESS_ERROR if its spectra are out of date. */
FlSoftening *fl_softening_load (const FlSofteningPlace *place,
                                const FlCriteria *criteria,
                                GCancellable *cancellable,
                                GError **error);
void fl_softening_unref (FlSoftening *self);

/* Returns the fault's file, and then the other files that have polluted lines. The strings belong
 * to @self. */
GPtrArray *fl_softening_list_files (const FlSoftening *self);
guint fl_softening_count_polluted (const FlSoftening *self, const char *file);

/* Returns @file with hard and with soft assertions, or for NULL the fault's file. The changed rows
 * of the pair are the polluted lines. */
FlPair *fl_softening_make_pair (const FlSoftening *self, const char *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSoftening, fl_softening_unref)
