/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-faults.h"

/* The result of running the tests of one version of a program. */
typedef struct
{
  FlSpectrum *spectrum; /* NULL if the version did not build */
  FlFaults *faults;     /* NULL if nobody has said where they are */
  GTree *provenance;    /* how it was made: strings, by the keys below and others */
  GHashTable *texts;    /* only in an index of source: from the path of each file to its text */
} FlMeasurement;

/* The commit that the version is based on. */
#define FL_PROVENANCE_COMMIT "commit"
/* How it came into the study, and the version of Faultline that brought it. */
#define FL_PROVENANCE_METHOD "method"
#define FL_PROVENANCE_TOOL "tool"
#define FL_METHOD_COLLECT "collect"
#define FL_METHOD_ATTACH "attach"
#define FL_METHOD_BUGSJS "bugsjs"
/* The recipe that the stored source was made by. It is absent until there is source. */
#define FL_PROVENANCE_SOURCE "source"

/* The recipe of the version that it was measured as. Absent until the repository has been read. */
#define FL_PROVENANCE_TREE "tree"
/* If Faultline found the fault lines, the version of its fault finder. */
#define FL_PROVENANCE_FAULT_FINDER "fault-finder"

/* Present only if another commit was measured than the version's own. It is the id of the version's
 * own commit, or "none" if the bug has no such version. */
#define FL_PROVENANCE_EXPECTED "expected"

/* For a spectrum that is opened without a study: the warnings of its reader. */
#define FL_PROVENANCE_WARNINGS "warnings"

/* The installed jars that took the place of libraries which the build file names. */
#define FL_PROVENANCE_SUBSTITUTES "substitutes"

/* These four are for a collected version. They are a hash of all its inputs, the reason why it did
 * not build, the test files that were left out, and for vBuggy the results of the triggering tests
 * on its source. */
#define FL_PROVENANCE_FINGERPRINT "fingerprint"
#define FL_PROVENANCE_FAILURE "failure"
#define FL_PROVENANCE_LEFT_OUT "left-out"
#define FL_PROVENANCE_TRIGGERS "triggers"
/* Present if the tests that failed were run again, to find flaky ones and the probes' failures. */
#define FL_PROVENANCE_RERUN "rerun"
/* The options that it was collected with, as "--timeout 20 --repeat 1". Absent for the defaults. */
#define FL_PROVENANCE_OPTIONS "options"
/* The names of the triggering tests that were tried, with spaces between them. */
#define FL_PROVENANCE_TRIED_TESTS "tried-tests"
/* The setting "report-zone", if the fingerprint is so old that it may include it. */
#define FL_PROVENANCE_ZONE "report-zone"

FlMeasurement *fl_measurement_new (void);

/* A measurement of @spectrum alone, or NULL if that is NULL. */
FlMeasurement *fl_measurement_new_take (FlSpectrum *spectrum);
FlMeasurement *fl_measurement_ref (FlMeasurement *self);
void fl_measurement_unref (FlMeasurement *self);

/* An absent key has the value NULL. */
const char *fl_measurement_get (FlMeasurement *self, const char *key);
void fl_measurement_set (FlMeasurement *self, const char *key, const char *value);

/* Whether it is an index of source, whose spectrum has lines and methods but no tests. */
static inline gboolean
fl_measurement_is_index (const FlMeasurement *self)
{
  return self != NULL && self->texts != NULL;
}

gboolean fl_measurement_is_collected (FlMeasurement *self);

/* Whether Faultline finds its fault lines from the fix. Otherwise they came with the spectrum. */
gboolean fl_measurement_has_own_faults (FlMeasurement *self);

/* A sentence if it was measured at another commit than its version's; otherwise NULL. */
char *fl_measurement_dup_doubt (FlMeasurement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMeasurement, fl_measurement_unref)

/* Removes the measuring machine's folders from the paths of files and faults. Different paths stay
 * different. */
void fl_measurement_shorten_paths (FlMeasurement *self);
