/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-spectrum.h"
#include "study/fl-study.h"

/* Whether the run of a collected vD4J shows the bug. It is judged from the stored spectrum and the
 * bug's present triggering tests, so no test is run. */

/* The error of using a bug that is not reproduced. */
#define FL_REPRODUCTION_ERROR (fl_reproduction_error_quark ())
GQuark fl_reproduction_error_quark (void);

static inline gboolean
fl_error_is_not_reproduced (const GError *error)
{
  return error != NULL && error->domain == FL_REPRODUCTION_ERROR;
}

/* Why the bug is not reproduced, as a clause without a full stop. NULL if it is, or if the study
 * has no collected and current spectrum of vD4J to tell by. */
char *fl_reproduction_dup_cause (FlStudy *study, const FlBug *bug);

/* The same cause, judged from the bug's collected @vd4j that is loaded already. */
char *fl_reproduction_judge_spectrum (const FlBug *bug, FlSpectrum *vd4j);

/* Fails if there is such a cause, with a message that gives it and the way out. */
gboolean fl_reproduction_check (FlStudy *study, const FlBug *bug, GError **error);

/* The first failure in @spectrum of @trigger or of its set-up, or NULL. */
const FlTest *fl_reproduction_find_failure (FlSpectrum *spectrum, const char *trigger);

/* Why the runs @before and @after the fix do not show that @trigger triggers the bug, as a clause;
 * NULL if they do. @after may be NULL if the test did not fail before. */
char *fl_reproduction_judge_runs (const char *trigger, FlSpectrum *before, FlSpectrum *after);

/* The first line of a compiler's or a test's @message, shortened and without a full stop, for the
 * end of such a clause. */
char *fl_reproduction_dup_first_line (const char *message);

/* The tests that must fail on vD4J. These are the bug's triggering tests without those that its
 * benchmark excludes as broken, unless it excludes them all. */
GStrv fl_reproduction_list_triggers (const FlBug *bug);

/* The stored result of running only a bug's triggering tests, before and after its fix. */
typedef struct
{
  char *fingerprint;    /* a hash of all that the runs were made from */
  char *cause;          /* why the bug is not reproduced, as a clause; NULL if it is */
  gboolean needs_class; /* a test shows the bug only together with the others of its class */
  char *jdk;            /* the version that ran the tests, or NULL */
} FlReproductionRecord;

void fl_reproduction_record_free (FlReproductionRecord *self);

/* Sets *@record to NULL if the study has none for @bug. */
gboolean fl_reproduction_record_load (FlStudy *study,
                                      const FlBug *bug,
                                      FlReproductionRecord **record,
                                      GError **error);

/* Stores it with the @log of what the builds and the tests printed. */
gboolean fl_reproduction_record_save (const FlReproductionRecord *self,
                                      FlStudy *study,
                                      const FlBug *bug,
                                      const char *log,
                                      GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlReproductionRecord, fl_reproduction_record_free)
