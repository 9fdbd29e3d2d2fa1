/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "techniques/fl-evaluation.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-file.h"
#include "results/fl-reproduction.h"
#include "results/fl-source-index.h"
#include "results/fl-spectra.h"
#include "spectrum/fl-spectrum-tables.h"

char *
fl_criteria_describe (const FlCriteria *self)
{
  gboolean has_formula = self->techniques == NULL, has_imported = FALSE;
  g_autofree char *counting = NULL;
  gboolean differs;

  for (guint i = 0; self->techniques != NULL && i < self->techniques->len; i++)
    {
      has_formula |= fl_technique_get_formula (self->techniques->pdata[i]) != NULL;
      has_imported |= fl_technique_is_imported (self->techniques->pdata[i]);
    }
  counting = fl_counting_describe (&self->counting, has_formula);
  differs = has_formula && has_imported && self->counting.level != FL_LEVEL_LINE
            && self->counting.aggregate == FL_AGGREGATE_COVERAGE;

  return g_strconcat (fl_tie_rule_describe (self->ties), counting, differs ? " " : NULL,
                      /* Translators: this follows “Methods are ranked by their coverage.” */
                      _ ("An imported technique’s have their best rows’ scores instead, which "
                         "favours one that ranks lines unless formulas use their best lines too."),
                      NULL);
}

static void
warn_of_ambiguity (FlSpectrum *spectrum,
                   const char *file,
                   const char *prefix,
                   const FlProgress *progress)
{
  g_autoptr (GString) paths = g_string_new (NULL);

  for (guint i = 0;
       i < fl_spectrum_get_n_files (spectrum) && fl_faults_match_file (spectrum, file) == NULL; i++)
    if (fl_path_has_tail (fl_spectrum_get_path (spectrum, i), file))
      g_string_append_printf (paths, "%s%s", paths->len > 0 ? ", " : "",
                              fl_spectrum_get_path (spectrum, i));

  if (paths->len > 0)
    fl_progress_warn (
        /* Translators: the first %s is empty, or a name with a colon and a space. */
        progress, _ ("%sthe fault’s file, %s, could be any of these: %s. Give more of its path."),
        prefix, file, paths->str);
}

static void
warn_of_unmeasured (FlFaults *faults,
                    FlElements *elements,
                    const char *prefix,
                    const FlProgress *progress)
{
  g_autoptr (FlFaults) unmeasured = fl_faults_new ();
  g_autoptr (GString) places = g_string_new (NULL);

  g_ptr_array_unref (fl_faults_locate (faults, elements, unmeasured));
  if (unmeasured->len == 0)
    return;

  for (guint i = 0; i < unmeasured->len; i++)
    {
      const FlFaultLine *line = fl_faults_get (unmeasured, i);

      if (line->method != NULL)
        g_string_append_printf (places, "%s%s%s%s", i > 0 ? "; " : "",
                                *line->class_name != '\0' ? line->class_name : line->file,
                                *line->file != '\0' && *line->method != '\0' ? "#" : "",
                                line->method);
      else if (line->line == 0)
        g_string_append_printf (places, "%s%s", i > 0 ? "; " : "", line->file);
      else if (i > 0 && line[-1].method == NULL && line[-1].line > 0
               && g_str_equal (line[-1].file, line->file))
        g_string_append_printf (places, ", %u", line->line);
      else
        {
          g_string_append_printf (places, "%s%s:%u", i > 0 ? "; " : "", line->file, line->line);
          warn_of_ambiguity (fl_elements_get_spectrum (elements), line->file, prefix, progress);
        }
    }

  fl_progress_warn (
      progress,
      ngettext ("%s%u fault line matches no element of the spectrum, and is left out: %s",
                "%s%u fault lines match no element of the spectrum, and are left out: %s",
                unmeasured->len),
      prefix, unmeasured->len, places->str);
}

void
fl_evaluation_count_failures (FlEvaluation *self,
                              FlElements *elements,
                              const char *const *triggering_tests)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  g_autoptr (FlTriggerSet) triggers = fl_trigger_set_new (triggering_tests);

  self->has_spectrum = TRUE;
  self->is_coarse = fl_elements_get_level (elements) == FL_LEVEL_LINE
                    && !fl_spectrum_has_lines (spectrum);
  self->n_failing = fl_elements_get_n_failing (elements);
  self->n_tests = self->n_failing + fl_elements_get_n_passing (elements);
  self->n_elements = fl_elements_get_count (elements);

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      gboolean triggering;

      if (fl_elements_is_repeat (elements, i))
        continue;

      self->n_left_out += test->is_left_out && fl_elements_get_role (elements, i) == FL_ROLE_NONE;
      self->n_failed_by_probes += test->failed_by_probes;
      self->n_flaky += test->flaky && !test->is_expected && !test->is_left_out;
      if (!fl_test_has_failed (test) || test->is_left_out || fl_test_is_flaky_failure (test)
          || fl_elements_get_role (elements, i) == FL_ROLE_PASSING)
        continue;

      triggering = fl_trigger_set_has (triggers, test->name);
      self->anonymous |= fl_test_is_anonymous (test);
      self->n_unrelated += test->relation == FL_RELATION_UNRELATED;
      self->n_untried += test->relation == FL_RELATION_UNKNOWN && !triggering;
      self->n_triggering += triggering && fl_elements_get_role (elements, i) == FL_ROLE_FAILING;
    }
}

/* One version, as it is being evaluated. */
typedef struct
{
  const FlBugVersion *subject;
  const char *const *triggering_tests;
  const char *prefix;   /* leads each warning */
  FlEvidence absence;   /* why the version has no spectrum of its tests, if it has none */
  gboolean lacks_index; /* an index of its source was wanted, and could not be made */
  const FlCriteria *criteria;
  const FlProgress *progress;
} Request;

/* Why @technique has no ranking of a version that has no spectrum. */
static FlEvidence
find_obstacle (const Request *request, FlTechnique *technique)
{
  if (request->subject->study == NULL || fl_technique_get_basis (technique) != FL_BASIS_SOURCE
      || (request->absence != FL_EVIDENCE_NOT_COLLECTED
          && request->absence != FL_EVIDENCE_BUILD_FAILED))
    return request->absence;

  return request->lacks_index && fl_technique_can_use_index (technique, request->subject)
             ? FL_EVIDENCE_NO_SOURCE
             : FL_EVIDENCE_NO_RANKING;
}

static gboolean
measure (const Request *request,
         FlElements *elements,
         guint index,
         FlMetrics *metrics,
         GError **error)
{
  FlTechnique *technique = request->criteria->techniques->pdata[index];
  FlMeasurement *measurement = request->subject->measurement;
  g_autoptr (FlRanking) ranking = NULL;
  g_autofree char *caveat = NULL;

  if (elements == NULL
      || (fl_measurement_is_index (measurement)
          && !fl_technique_can_use_index (technique, request->subject)))
    {
      *metrics = fl_metrics_compute (NULL, NULL, NULL);
      metrics->evidence = find_obstacle (request, technique);
      return TRUE;
    }

  ranking = fl_technique_rank (technique, request->subject, elements, error);
  if (ranking == NULL)
    return FALSE;

  if (index == 0 && (caveat = fl_ranking_dup_caveat (ranking)) != NULL)
    fl_progress_warn (request->progress, "%s%s", request->prefix, caveat);
  if (fl_ranking_get_warning (ranking) != NULL)
    fl_progress_warn (request->progress, "%s%s", request->prefix, fl_ranking_get_warning (ranking));

  *metrics = fl_metrics_compute (measurement, ranking, request->triggering_tests);
  if (metrics->first_element != FL_NO_ELEMENT)
    metrics->retrieval = fl_retrieval_measure (ranking, measurement->faults,
                                               request->criteria->ties,
                                               fl_criteria_get_cutoff (request->criteria));
  if (fl_ranking_get_scores (ranking) != NULL)
    {
      metrics->n_unmatched = fl_ranking_get_scores (ranking)->unmatched->len;
      metrics->is_coarse = fl_ranking_get_scores (ranking)->is_coarse;
    }

  return TRUE;
}

static FlEvaluation *
evaluate (const Request *request, GError **error)
{
  const FlCriteria *criteria = request->criteria;
  FlMeasurement *measurement = request->subject->measurement;
  g_autofree FlEvaluation *self = g_malloc0 (sizeof (FlEvaluation)
                                             + criteria->techniques->len * sizeof (FlMetrics));
  g_autofree char *doubt = measurement != NULL ? fl_measurement_dup_doubt (measurement) : NULL;
  g_autoptr (FlElements) elements = NULL;

  if (doubt != NULL)
    fl_progress_warn (request->progress, "%s%s", request->prefix, doubt);

  if (measurement != NULL && measurement->spectrum != NULL)
    {
      if (!fl_elements_check_level (measurement->spectrum, criteria->counting.level, error))
        return NULL;

      elements = fl_elements_new (measurement->spectrum, &criteria->counting);
      fl_evaluation_count_failures (self, elements, request->triggering_tests);
      self->has_spectrum = !fl_measurement_is_index (measurement);
      if (measurement->faults != NULL)
        warn_of_unmeasured (measurement->faults, elements, request->prefix, request->progress);
    }

  self->detects = fl_evidence_weigh (measurement, elements, request->triggering_tests)
                  == FL_EVIDENCE_RANKED;
  for (guint i = 0; i < criteria->techniques->len; i++)
    if (!measure (request, elements, i, &self->metrics[i], error))
      return NULL;

  return g_steal_pointer (&self);
}

static FlEvidence
find_absence (FlMeasurement *measurement)
{
  return measurement != NULL && !fl_measurement_is_index (measurement) ? FL_EVIDENCE_BUILD_FAILED
                                                                       : FL_EVIDENCE_NOT_COLLECTED;
}

FlEvaluation *
fl_evaluate (const FlBugVersion *subject,
             const char *const *triggering_tests,
             const FlCriteria *criteria,
             const FlProgress *progress,
             GError **error)
{
  return evaluate (&(Request){ subject, triggering_tests, "", find_absence (subject->measurement),
                               .criteria = criteria, .progress = progress },
                   error);
}

static gboolean
check_comparable (const FlBugVersion *subject, const char *name, GError **error)
{
  if (fl_staleness_is_other_vbuggy (subject))
    {
      g_autofree char *doubt = fl_staleness_dup_doubt (subject);

      g_set_error (error, FL_STALENESS_ERROR, FL_STALENESS_OTHER_TREE, _ ("%s: %s"), name, doubt);
      return FALSE;
    }

  return fl_reproduction_check (subject->study, subject->bug, error);
}

/* Gives a version without a spectrum an index of its source, if a technique can rank that. */
static void
add_index (Request *request, FlBugVersion *subject)
{
  GPtrArray *techniques = request->criteria->techniques;
  g_autoptr (GError) failure = NULL;
  gboolean is_wanted = FALSE;
  FlMeasurement *index = NULL;

  for (guint i = 0; i < techniques->len; i++)
    is_wanted |= fl_technique_can_use_index (techniques->pdata[i], subject);
  if (!is_wanted)
    return;

  if (fl_reproduction_check (subject->study, subject->bug, &failure))
    index = fl_source_index_load (subject->study, subject->bug, subject->version, &failure);
  if (index != NULL)
    {
      g_clear_pointer (&subject->measurement, fl_measurement_unref);
      subject->measurement = index;
      return;
    }

  request->lacks_index = TRUE;
  if (fl_error_is_not_reproduced (failure))
    request->absence = FL_EVIDENCE_NOT_REPRODUCED;
  fl_progress_warn (request->progress, _ ("%sits source cannot be ranked: %s"), request->prefix,
                    failure->message);
}

FlEvaluation *
fl_evaluate_stored (FlBugVersion *subject,
                    const char *name,
                    const FlCriteria *criteria,
                    const FlProgress *progress,
                    GCancellable *cancellable,
                    GError **error)
{
  g_auto (GStrv) tests = fl_bug_dup_test_names (subject->bug);
  g_autofree char *prefix = g_strconcat (name, ": ", NULL);
  g_autoptr (GError) failure = NULL;
  Request request = { subject, (const char *const *) tests, prefix, .criteria = criteria,
                      .progress = progress };

  if (fl_spectra_load (subject->study, subject->bug, subject->version, &subject->measurement,
                       cancellable, &failure)
      && subject->measurement != NULL && !check_comparable (subject, name, &failure))
    g_clear_pointer (&subject->measurement, fl_measurement_unref);

  request.absence = find_absence (subject->measurement);
  if (fl_error_is_staleness (failure))
    request.absence = FL_EVIDENCE_OUT_OF_DATE;
  else if (fl_error_is_not_reproduced (failure))
    request.absence = FL_EVIDENCE_NOT_REPRODUCED;
  else if (failure != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  if (failure != NULL)
    fl_progress_warn (progress, "%s", failure->message);
  else if (subject->measurement == NULL || subject->measurement->spectrum == NULL)
    add_index (&request, subject);

  return evaluate (&request, error);
}

char *
fl_describe_unrelated (guint n_unrelated, guint n_untried, const FlCounting *counting)
{
  gboolean drops = fl_counting_drops_unrelated (counting);
  GString *text = g_string_new (NULL);

  if (n_unrelated > 0)
    g_string_printf (
        text,
        drops ? ngettext ("%u unrelated failure is left out, since the bug does not cause it.",
                          "%u unrelated failures are left out, since the bug does not cause them.",
                          n_unrelated)
              : ngettext ("%u unrelated failure is kept, although the bug does not cause it.",
                          "%u unrelated failures are kept, although the bug does not cause them.",
                          n_unrelated),
        n_unrelated);

  if (drops && n_untried > 0)
    g_string_append_printf (g_string_append (text, text->len > 0 ? " " : ""),
                            ngettext ("%u failure is kept that may be unrelated, since its test "
                                      "was not run on the fix, or cannot be.",
                                      "%u failures are kept that may be unrelated, since their "
                                      "tests were not run on the fix, or cannot be.",
                                      n_untried),
                            n_untried);

  return g_string_free (text, text->len == 0);
}

void
fl_warn_of_unrelated (guint n_unrelated,
                      guint n_untried,
                      const FlCounting *counting,
                      const FlProgress *progress)
{
  g_autofree char *sentences = fl_describe_unrelated (n_unrelated, n_untried, counting);

  if (sentences != NULL)
    fl_progress_warn (progress, "%s", sentences);
}

FlTable *
fl_evaluation_table_new (const char *const *keys, const FlCriteria *criteria)
{
  static const FlColumn columns[] = {
    { "formula", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_INTEGER },
    { "failing", FL_COLUMN_INTEGER },
    { "elements", FL_COLUMN_INTEGER },
    { "first_rank_best", FL_COLUMN_RANK },
    { "first_rank_average", FL_COLUMN_RANK },
    { "first_rank_worst", FL_COLUMN_RANK },
    { "mean_rank_average", FL_COLUMN_RANK },
    { "exam", FL_COLUMN_SCORE },
    { "evidence", FL_COLUMN_TEXT },
    { "ties", FL_COLUMN_TEXT },
    { "first_rank", FL_COLUMN_RANK },
    { "mean_rank", FL_COLUMN_RANK },
    { "reciprocal_rank", FL_COLUMN_SCORE },
    { "average_precision", FL_COLUMN_SCORE },
    { "wasted_effort", FL_COLUMN_RANK },
    { "precision", FL_COLUMN_SCORE },
    { "recall", FL_COLUMN_SCORE },
    { "unmatched", FL_COLUMN_INTEGER },
    { NULL },
  };
  g_autofree char *rules = fl_criteria_describe (criteria);
  FlTable *table = fl_table_new (NULL);

  for (; *keys != NULL; keys++)
    fl_table_add_columns (table, (const FlColumn[]){ { *keys, FL_COLUMN_TEXT }, { NULL } });
  fl_table_add_columns (table, columns);
  fl_table_take_note (table, g_strdup_printf (_ ("exam and the columns after ties follow the tie "
                                                 "rule. Precision and recall are at %u. %s"),
                                              fl_criteria_get_cutoff (criteria), rules));

  return table;
}

static void
add_sizes (FlTable *table, const FlEvaluation *evaluation)
{
  const guint sizes[] = { evaluation->n_tests, evaluation->n_failing, evaluation->n_elements };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (evaluation->has_spectrum || sizes[i] > 0)
      fl_table_add_integer (table, sizes[i]);
    else
      fl_table_add_missing (table);
}

static void
add_metrics (FlTable *table, const FlMetrics *metrics, FlTieRule ties)
{
  fl_table_add_real (table, metrics->first_rank[FL_TIES_BEST]);
  fl_table_add_real (table, metrics->first_rank[FL_TIES_AVERAGE]);
  fl_table_add_real (table, metrics->first_rank[FL_TIES_WORST]);
  fl_table_add_real (table, metrics->mean_rank[FL_TIES_AVERAGE]);
  fl_table_add_real (table, metrics->exam[ties]);
  fl_table_add_text (table, fl_evidence_names[metrics->evidence]);
  fl_table_add_text (table, fl_tie_rule_names[ties]);
  fl_table_add_real (table, metrics->first_rank[ties]);
  fl_table_add_real (table, metrics->mean_rank[ties]);
  fl_table_add_real (table, metrics->first_element != FL_NO_ELEMENT
                                ? 1 / fl_metrics_get_found_rank (metrics, ties)
                                : NAN);
  fl_table_add_real (table, metrics->retrieval.average_precision);
  fl_table_add_real (table, metrics->retrieval.wasted_effort);
  fl_table_add_real (table, metrics->retrieval.precision);
  fl_table_add_real (table, metrics->retrieval.recall);
  fl_table_add_integer (table, metrics->n_unmatched);
}

void
fl_evaluation_table_add (FlTable *table,
                         const char *const *keys,
                         const FlEvaluation *evaluation,
                         const FlCriteria *criteria)
{
  for (guint i = 0; i < criteria->techniques->len; i++)
    {
      for (const char *const *key = keys; *key != NULL; key++)
        fl_table_add_text (table, *key);
      fl_table_add_text (table, fl_technique_get_name (criteria->techniques->pdata[i]));
      add_sizes (table, evaluation);
      add_metrics (table, &evaluation->metrics[i], criteria->ties);
    }
}
