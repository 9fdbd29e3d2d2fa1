/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-metrics.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-containers.h"
#include "spectrum/fl-test-name.h"

const char *const fl_evidence_names[] = {
  "not-collected",   "no-source",
  "out-of-date",     "not-reproduced",
  "build-failed",    "fault-absent",
  "no-failing-test", "fault-not-measured",
  "no-ranking",      "fault-not-reached",
  "no-test-needed",  "unrelated-failures",
  "ranked",          NULL,
};

const char *
fl_evidence_describe (FlEvidence evidence)
{
  static const char *const descriptions[] = {
    N_ ("No spectrum yet"),
    N_ ("The source cannot be read"),
    N_ ("The spectrum is out of date"),
    N_ ("The bug is not reproduced"),
    N_ ("The build failed"),
    N_ ("The faulty code is not in this version"),
    N_ ("No test failed"),
    N_ ("No fault line was measured"),
    N_ ("The technique has no ranking for it"),
    N_ ("No failing test reaches the fault"),
    N_ ("Ranked without a test that detects the bug"),
    N_ ("Only unrelated failures reach the fault"),
    N_ ("The tests detect the bug"),
  };

  return _ (descriptions[evidence]);
}

static FlMetrics
without_rank (FlEvidence evidence)
{
  FlMetrics metrics = { evidence, FL_NO_ELEMENT, .retrieval = { NAN, NAN, NAN, NAN } };

  for (guint rule = 0; rule < FL_N_TIE_RULES; rule++)
    metrics.first_rank[rule] = metrics.mean_rank[rule] = metrics.exam[rule] = NAN;

  return metrics;
}

FlTriggerSet *
fl_trigger_set_new (const char *const *names)
{
  GHashTable *by_key = fl_multimap_new ();

  for (; names != NULL && *names != NULL; names++)
    {
      g_autofree char *key = fl_test_name_dup_key (*names);

      fl_multimap_add (by_key, key, *names);
    }

  return by_key;
}

gboolean
fl_trigger_set_has (FlTriggerSet *self, const char *name)
{
  g_autofree char *key = fl_test_name_dup_key (name);
  GPtrArray *similar = g_hash_table_lookup (self, key);

  for (guint i = 0; similar != NULL && i < similar->len; i++)
    if (fl_test_names_match (name, similar->pdata[i]))
      return TRUE;

  return FALSE;
}

static gboolean
is_related (const FlTest *test, FlTriggerSet *triggers)
{
  if (test->relation != FL_RELATION_UNKNOWN)
    return test->relation == FL_RELATION_RELATED;
  return g_hash_table_size (triggers) == 0 || fl_test_is_anonymous (test)
         || fl_trigger_set_has (triggers, test->name);
}

static gboolean
sets_up_any (const char *name, const char *const *tests)
{
  while (*tests != NULL && !fl_test_name_sets_up (name, *tests))
    tests++;

  return *tests != NULL;
}

GPtrArray *
fl_spectrum_mark_unrelated (FlSpectrum *spectrum, const char *const *triggering_tests)
{
  g_autoptr (FlTriggerSet) triggers = fl_trigger_set_new (triggering_tests);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (!fl_test_has_failed (test) || test->relation != FL_RELATION_UNKNOWN || test->is_left_out
          || fl_trigger_set_has (triggers, test->name)
          || sets_up_any (test->name, triggering_tests))
        continue;

      fl_spectrum_edit_test (spectrum, i)->relation = FL_RELATION_UNRELATED;
      if (g_hash_table_add (seen, (gpointer) test->name))
        g_ptr_array_add (names, (gpointer) test->name);
    }

  return names;
}

static FlEvidence
weigh_failures (FlElements *elements, GArray *faulty, const char *const *triggering_tests)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  g_autoptr (FlTriggerSet) triggers = fl_trigger_set_new (triggering_tests);
  FlEvidence evidence = FL_EVIDENCE_FAULT_NOT_REACHED;

  for (guint t = 0; t < fl_spectrum_get_n_tests (spectrum); t++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, t);
      gboolean reaches = FALSE;

      for (guint i = 0;
           fl_elements_get_role (elements, t) == FL_ROLE_FAILING && !reaches && i < faulty->len;
           i++)
        reaches = fl_elements_is_executed (elements, g_array_index (faulty, guint, i), t);

      if (reaches && is_related (test, triggers))
        return FL_EVIDENCE_RANKED;
      if (reaches)
        evidence = FL_EVIDENCE_UNRELATED_FAILURES;
    }

  return evidence;
}

/* Every element that is a candidate for any fault, once. */
static GArray *
flatten (GPtrArray *located)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *faulty = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < located->len; i++)
    {
      GArray *candidates = located->pdata[i];

      for (guint j = 0; j < candidates->len; j++)
        if (g_hash_table_add (seen, GUINT_TO_POINTER (g_array_index (candidates, guint, j))))
          g_array_append_val (faulty, g_array_index (candidates, guint, j));
    }

  return faulty;
}

guint
fl_metrics_find_first (FlRanking *ranking, GArray *indexes)
{
  guint position = G_MAXUINT;

  for (guint i = 0; i < indexes->len; i++)
    position = MIN (position, fl_ranking_get_position (ranking, g_array_index (indexes, guint, i)));

  return fl_ranking_get_element_at (ranking, position);
}

double
fl_metrics_rank_first (FlRanking *ranking, GArray *indexes, FlTieRule rule)
{
  FlTie tie = fl_ranking_get_tie (ranking, fl_metrics_find_first (ranking, indexes));
  guint n_tied = 0;

  for (guint i = 0; i < indexes->len; i++)
    n_tied += fl_ranking_get_tie (ranking, g_array_index (indexes, guint, i)).first == tie.first;

  return fl_tie_get_rank (tie, rule, n_tied);
}

/* Evidence is about fault lines at every level: a test can run a faulty method, yet miss its fault.
 */
FlEvidence
fl_evidence_weigh (FlMeasurement *measurement,
                   FlElements *elements,
                   const char *const *triggering_tests)
{
  if (measurement == NULL)
    return FL_EVIDENCE_NOT_COLLECTED;
  if (elements == NULL)
    return FL_EVIDENCE_BUILD_FAILED;
  if (measurement->faults != NULL && measurement->faults->len == 0)
    return FL_EVIDENCE_FAULT_ABSENT;
  if (fl_elements_get_n_failing (elements) == 0)
    return FL_EVIDENCE_NO_FAILING_TEST;

  /* A line that only continues a statement is no element, but its function can be. */
  for (guint pass = 0; pass < 2 && measurement->faults != NULL; pass++)
    {
      FlElements *judged = pass == 0 ? fl_elements_get_lines (elements) : elements;
      g_autoptr (GPtrArray) located = fl_faults_locate (measurement->faults, judged, NULL);
      g_autoptr (GArray) faulty = flatten (located);

      if (faulty->len > 0)
        return weigh_failures (judged, faulty, triggering_tests);
    }

  return FL_EVIDENCE_FAULT_NOT_MEASURED;
}

double
fl_metrics_get_found_rank (const FlMetrics *self, FlTieRule ties)
{
  return self->is_listed ? self->first_rank[ties] : INFINITY;
}

FlMetrics
fl_metrics_compute (FlMeasurement *measurement,
                    FlRanking *ranking,
                    const char *const *triggering_tests)
{
  FlElements *elements = ranking != NULL ? fl_ranking_get_elements (ranking) : NULL;
  FlMetrics metrics = { fl_evidence_weigh (measurement, elements, triggering_tests) };
  g_autoptr (GPtrArray) located = NULL;
  g_autoptr (GArray) faulty = NULL;

  if (metrics.evidence > FL_EVIDENCE_FAULT_ABSENT && metrics.evidence != FL_EVIDENCE_RANKED
      && !fl_ranking_needs_failure (ranking))
    metrics.evidence = measurement->faults != NULL ? FL_EVIDENCE_NO_TEST_NEEDED
                                                   : FL_EVIDENCE_FAULT_NOT_MEASURED;
  if (metrics.evidence < FL_EVIDENCE_FAULT_NOT_REACHED)
    return without_rank (metrics.evidence);
  if (fl_ranking_get_absence (ranking) != NULL)
    return without_rank (FL_EVIDENCE_NO_RANKING);

  located = fl_faults_locate (measurement->faults, elements, NULL);
  if (located->len == 0)
    return without_rank (FL_EVIDENCE_FAULT_NOT_MEASURED);

  faulty = flatten (located);
  metrics.first_element = fl_metrics_find_first (ranking, faulty);
  metrics.is_listed = fl_ranking_lists (ranking, metrics.first_element);

  for (FlTieRule rule = 0; rule < FL_N_TIE_RULES; rule++)
    {
      double sum = 0;

      for (guint i = 0; i < located->len; i++)
        sum += fl_metrics_rank_first (ranking, located->pdata[i], rule);

      metrics.first_rank[rule] = fl_metrics_rank_first (ranking, faulty, rule);
      metrics.mean_rank[rule] = sum / located->len;
      metrics.exam[rule] = metrics.first_rank[rule] / fl_ranking_count_places (ranking);
    }

  return metrics;
}
