/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "spectrum/fl-metrics.h"
#include "support.h"

#define ELEMENTS "p$A#m():1\np$A#m():2\np$A#m():3\np$A#m():4\np$A#m():5\n"

/* Line 1 is first, 2 and 3 tie, 4 follows, and no failing test runs 5. */
#define ROWS "T#bad 11110 -\nT#a 01111 +\nT#b 00011 +\n"

typedef struct
{
  guint line;
  guint fault;
} Fault;

static FlMetrics
measure (const char *rows, const Fault *faults, const char *trigger)
{
  g_autoptr (FlMeasurement) measurement = make_measurement (ELEMENTS, rows);
  g_autoptr (FlElements) elements = fl_elements_new (measurement->spectrum, NULL);
  g_autoptr (FlFormula) formula = fl_formula_new ("ochiai", NULL);
  g_autoptr (FlRanking) ranking = fl_ranking_new (elements, formula);

  measurement->faults = fl_faults_new ();
  for (; faults->line != 0; faults++)
    fl_faults_add (measurement->faults, "src/p/A.java", faults->line, FL_FAULT_CHANGED,
                   faults->fault);

  return fl_metrics_compute (measurement, ranking, (const char *const[]){ trigger, NULL });
}

#define FAULTS(...) ((const Fault[]){ __VA_ARGS__, { 0 } })

static void
test_ranks (void)
{
  FlMetrics metrics = measure (ROWS, FAULTS ({ 4 }, { 3 }, { 99 }), NULL);

  g_assert_cmpfloat (metrics.first_rank[FL_TIES_BEST], ==, 2);
  g_assert_cmpfloat (metrics.first_rank[FL_TIES_AVERAGE], ==, 2.5);
  g_assert_cmpfloat (metrics.first_rank[FL_TIES_WORST], ==, 3);
  g_assert_cmpfloat (metrics.mean_rank[FL_TIES_AVERAGE], ==, (2.5 + 4) / 2);
  g_assert_cmpfloat (metrics.exam[FL_TIES_AVERAGE], ==, 0.5);
}

static void
test_expected_rank (void)
{
  g_assert_cmpfloat (measure (ROWS, FAULTS ({ 2 }, { 3 }), NULL).first_rank[FL_TIES_EXPECTED], ==,
                     2);
}

static void
test_best_candidate_counts (void)
{
  g_assert_cmpfloat (
      measure (ROWS, FAULTS ({ 5, 1 }, { 1, 1 }, { 4 }), NULL).mean_rank[FL_TIES_AVERAGE], ==,
      (1 + 4) / 2.0);
}

static void
test_evidence (void)
{
  g_autoptr (FlMeasurement) unbuilt = fl_measurement_new ();

  g_assert_cmpint (fl_metrics_compute (NULL, NULL, NULL).evidence, ==, FL_EVIDENCE_NOT_COLLECTED);
  g_assert_cmpint (fl_metrics_compute (unbuilt, NULL, NULL).evidence, ==, FL_EVIDENCE_BUILD_FAILED);
  g_assert_cmpint (measure ("T#a 11111 +\n", FAULTS ({ 0 }), NULL).evidence, ==,
                   FL_EVIDENCE_FAULT_ABSENT);
  g_assert_cmpint (measure ("T#a 11111 +\n", FAULTS ({ 99 }), NULL).evidence, ==,
                   FL_EVIDENCE_NO_FAILING_TEST);
  g_assert_cmpint (measure (ROWS, FAULTS ({ 99 }), NULL).evidence, ==,
                   FL_EVIDENCE_FAULT_NOT_MEASURED);
  g_assert_cmpint (measure (ROWS, FAULTS ({ 5 }), "T::bad").evidence, ==,
                   FL_EVIDENCE_FAULT_NOT_REACHED);
  g_assert_cmpint (measure (ROWS, FAULTS ({ 1 }), "T::a").evidence, ==,
                   FL_EVIDENCE_UNRELATED_FAILURES);
  g_assert_cmpint (measure (ROWS, FAULTS ({ 1 }), "T::bad").evidence, ==, FL_EVIDENCE_RANKED);
  g_assert_true (
      isnan (measure ("T#a 11111 +\n", FAULTS ({ 1 }), NULL).first_rank[FL_TIES_AVERAGE]));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/metrics/leave-out-a-fault-that-is-no-element", test_ranks);
  test_add ("/metrics/expected-rank-counts-the-faults-in-a-tie", test_expected_rank);
  test_add ("/metrics/an-omission-counts-by-its-best-candidate", test_best_candidate_counts);
  test_add ("/metrics/evidence-is-the-first-that-applies", test_evidence);

  return g_test_run ();
}
