/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "spectrum/fl-metrics.h"
#include "tables/fl-table.h"
#include "techniques/fl-technique.h"

/* The techniques, the tie rule and the counting that a version is evaluated by. */
typedef struct
{
  GPtrArray *techniques; /* (element-type FlTechnique) */
  FlTieRule ties;
  FlCounting counting;
  guint cutoff; /* the n of precision and recall at n; 0 for FL_DEFAULT_CUTOFF */
} FlCriteria;

static inline guint
fl_criteria_get_cutoff (const FlCriteria *self)
{
  return self->cutoff > 0 ? self->cutoff : FL_DEFAULT_CUTOFF;
}

/* Sentences that name the tie rule and each option that is not the default. */
char *fl_criteria_describe (const FlCriteria *self);

/* The counts of one version, and its metrics under each technique. It does not hold the spectrum,
 * and so is small. */
typedef struct
{
  gboolean has_spectrum; /* else the counts of tests are 0 */
  guint n_tests;         /* these two without the tests that are dropped */
  guint n_failing;
  guint n_elements;
  guint n_unrelated; /* unrelated failures, whether they are dropped or kept */
  guint n_untried;   /* failures of other than triggering tests that may be unrelated */
  guint n_left_out;  /* other failures than the triggering tests' on a collected vD4J */
  guint n_flaky;     /* tests that do not count as failing because they also pass */
  guint n_failed_by_probes;
  guint n_triggering; /* failures of triggering tests */
  gboolean is_coarse; /* it was ranked by lines, but has none */
  gboolean anonymous; /* a failing test has no name, so it may be one */
  gboolean detects;   /* the evidence is "ranked", with or without a technique's ranking */
  FlMetrics metrics[];
} FlEvaluation;

/* Ranks @subject by each technique, and measures how well its faults are placed. Warns of fault
 * lines and scores that are for no element, and fails if the spectrum is too coarse for the level.
 * @triggering_tests may be NULL. Free the result with g_free(). */
FlEvaluation *fl_evaluate (const FlBugVersion *subject,
                           const char *const *triggering_tests,
                           const FlCriteria *criteria,
                           const FlProgress *progress,
                           GError **error);

/* The same for a comparison of many bugs. It first loads the measurement of @subject, which the
 * caller releases even after an error. A measurement that is out of date, is not of vBuggy's commit
 * or is of a bug that is not reproduced gives a warning and stays NULL, and the evidence says why.
 * A version without a spectrum gets an index of its source, if a technique can rank that. @name
 * leads the messages. */
FlEvaluation *fl_evaluate_stored (FlBugVersion *subject,
                                  const char *name,
                                  const FlCriteria *criteria,
                                  const FlProgress *progress,
                                  GCancellable *cancellable,
                                  GError **error);

/* Fills in the counts, but not the metrics. */
void fl_evaluation_count_failures (FlEvaluation *self,
                                   FlElements *elements,
                                   const char *const *triggering_tests);

/* Sentences on how many unrelated failures were dropped or kept, and how many failures were kept
 * because their relation is not known. Returns NULL if there are none of either. */
char *fl_describe_unrelated (guint n_unrelated, guint n_untried, const FlCounting *counting);

/* Gives those sentences as a warning. */
void fl_warn_of_unrelated (guint n_unrelated,
                           guint n_untried,
                           const FlCounting *counting,
                           const FlProgress *progress);

/* An evaluation table has the text columns named in @keys, and then the metrics. */
FlTable *fl_evaluation_table_new (const char *const *keys, const FlCriteria *criteria);

/* Adds a row for each formula, led by the values @keys. */
void fl_evaluation_table_add (FlTable *table,
                              const char *const *keys,
                              const FlEvaluation *evaluation,
                              const FlCriteria *criteria);
