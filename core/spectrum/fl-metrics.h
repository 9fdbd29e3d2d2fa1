/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-measurement.h"
#include "spectrum/fl-retrieval.h"

/* Why a version has no rank, or how far its rank can be trusted. A version has the first value that
 * applies. */
typedef enum
{
  FL_EVIDENCE_NOT_COLLECTED,
  FL_EVIDENCE_NO_SOURCE,      /* the technique needs no spectrum, but the source cannot be read */
  FL_EVIDENCE_OUT_OF_DATE,    /* the spectrum is not of the version as it is now */
  FL_EVIDENCE_NOT_REPRODUCED, /* the triggering tests do not fail on the bug's collected vD4J */
  FL_EVIDENCE_BUILD_FAILED,
  FL_EVIDENCE_FAULT_ABSENT,
  FL_EVIDENCE_NO_FAILING_TEST,
  FL_EVIDENCE_FAULT_NOT_MEASURED,
  FL_EVIDENCE_NO_RANKING,        /* the technique has none for this version */
  FL_EVIDENCE_FAULT_NOT_REACHED, /* from here on there is a rank */
  FL_EVIDENCE_NO_TEST_NEEDED,    /* the tests do not detect the bug, but the technique ranks it */
  FL_EVIDENCE_UNRELATED_FAILURES,
  FL_EVIDENCE_RANKED,
} FlEvidence;

extern const char *const fl_evidence_names[];

/* A short, translated description. */
const char *fl_evidence_describe (FlEvidence evidence);

/* A bug's triggering tests, among which a test is looked up in constant time. */
typedef GHashTable FlTriggerSet;

/* @names may be NULL, and must outlive the set. */
FlTriggerSet *fl_trigger_set_new (const char *const *names);
gboolean fl_trigger_set_has (FlTriggerSet *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTriggerSet, g_hash_table_unref)

/* Assumes that only @triggering_tests fail because of the bug. Each other failure becomes
 * unrelated, unless its relation was measured. Returns the names of those tests in a new array. */
GPtrArray *fl_spectrum_mark_unrelated (FlSpectrum *spectrum, const char *const *triggering_tests);

/* The evidence of the tests alone, which is the same for every technique. The arguments are as for
 * fl_metrics_compute(). */
FlEvidence fl_evidence_weigh (FlMeasurement *measurement,
                              FlElements *elements,
                              const char *const *triggering_tests);

/* The best-placed element among @indexes (element-type guint), and its rank. */
guint fl_metrics_find_first (FlRanking *ranking, GArray *indexes);
double fl_metrics_rank_first (FlRanking *ranking, GArray *indexes, FlTieRule rule);

/* How well a ranking places the faults. Where there is no rank, the numbers are NAN. */
typedef struct
{
  FlEvidence evidence;
  guint first_element; /* the best-placed fault, or FL_NO_ELEMENT */
  gboolean is_listed;  /* the technique gave that fault a score */
  double first_rank[FL_N_TIE_RULES];
  double mean_rank[FL_N_TIE_RULES];
  double exam[FL_N_TIE_RULES];

  /* Only an FlEvaluation has these. The first is under its tie rule. */
  FlRetrieval retrieval;
  guint n_unmatched;  /* the technique's names that match nothing */
  gboolean is_coarse; /* as in FlScores */
} FlMetrics;

/* The rank at which a user who reads the technique's list finds the first fault. It is infinite if
 * the list has none. Top-n and the reciprocal rank go by this. */
double fl_metrics_get_found_rank (const FlMetrics *self, FlTieRule ties);

/* @measurement is NULL for a version that was not collected, and @ranking, which is of its
 * spectrum, is NULL if it has none. @triggering_tests is NULL or empty if they are not known. */
FlMetrics fl_metrics_compute (FlMeasurement *measurement,
                              FlRanking *ranking,
                              const char *const *triggering_tests);
