/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-repository.h"
#include "spectrum/fl-measurement.h"
#include "study/fl-study.h"

/* Whether a stored measurement still says what is true of its version.
 *
 * Only the repository can tell which tree a version is. So each command that opens it records in
 * the measurement's provenance what it found, and for which fix, report time and patches. Reading
 * then compares that record with the study, and needs no repository. */

typedef enum
{
  FL_STALENESS_NONE,
  FL_STALENESS_UNCHECKED,  /* the bug was edited, and its repository has not been read since */
  FL_STALENESS_OTHER_TREE, /* the version is now another tree */
  FL_STALENESS_NO_VERSION, /* the bug now has no such version */
} FlStaleness;

/* The error of reading a measurement that is out of date. Its code is the FlStaleness. */
#define FL_STALENESS_ERROR (fl_staleness_error_quark ())
GQuark fl_staleness_error_quark (void);

static inline gboolean
fl_error_is_staleness (const GError *error)
{
  return error != NULL && error->domain == FL_STALENESS_ERROR;
}

/* A version of a bug in a study, with its measurement. For the functions below, the measurement's
 * provenance is enough. */
typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlVersion version;
  FlMeasurement *measurement;
} FlBugVersion;

FlStaleness fl_staleness_judge (const FlBugVersion *stored);

/* Fails if it is out of date, with a message that says why and what to run. @command is the one
 * that made it, if that is neither "collect" nor "attach"; otherwise NULL. */
gboolean fl_staleness_check (const FlBugVersion *stored, const char *command, GError **error);

/* Records which tree the version is in @repository, and whether that is the one that was measured.
 * Without the fix there is no telling, and nothing changes. */
void fl_staleness_record (const FlBugVersion *stored, FlRepository *repository);

/* Records the tree of a collected @vblind that has no such record. If the collected @vbuggy is out
 * of date, @vblind is taken to have the tests of that. The source that is stored with @vblind
 * cannot show this, because older releases updated it with the report's time. */
void fl_staleness_infer_vblind (const FlBugVersion *vblind,
                                FlMeasurement *vbuggy,
                                FlRepository *repository);

/* Whether it was attached as vBuggy with a commit that is not vBuggy's. Such a spectrum can be
 * looked at, but is in no comparison until the user chooses that commit as vBuggy. */
gboolean fl_staleness_is_other_vbuggy (const FlBugVersion *stored);

/* Sentences that say why the measurement may not be of its version and what to do; or NULL. */
char *fl_staleness_dup_doubt (const FlBugVersion *stored);

/* The id of the commit that the measured version is based on, or NULL if that is not known. */
char *fl_staleness_dup_commit (const FlBugVersion *stored);

/* Whether its fault lines are Faultline's own, and were found by an earlier fault finder. */
gboolean fl_staleness_has_old_faults (FlMeasurement *measurement);

/* Whether the fault lines must be found again, because the fault finder or its input has changed.
 * @faulty is vD4J's recipe as text. The second function records that they have just been found. */
gboolean fl_staleness_needs_faults (const FlBugVersion *stored, const char *faulty);
void fl_staleness_record_faults (const FlBugVersion *stored, const char *faulty);

/* Whether its failures were tried on another fix than the bug has now. */
gboolean fl_staleness_has_other_fix (FlMeasurement *measurement);

/* Whether the measurement is a collected vBuggy, and the triggering tests that were tried on it
 * differ from the bug's present ones. */
gboolean fl_staleness_has_other_triggers (const FlBugVersion *stored);

/* Records that the bug's triggering tests have just been tried on it. */
void fl_staleness_record_triggers (const FlBugVersion *stored);

/* Removes all that these functions have recorded. */
void fl_staleness_forget (FlMeasurement *measurement);
