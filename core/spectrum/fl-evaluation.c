#include "spectrum/fl-evaluation.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "spectrum/fl-test-name.h"

char *
fl_criteria_describe (const FlCriteria *self)
{
  g_autofree char *counting = fl_counting_describe (&self->counting);
  gboolean differs = FALSE;

  for (guint i = 0; self->formulas != NULL && i < self->formulas->len; i++)
    differs |= fl_formula_is_technique (self->formulas->pdata[i])
               && self->counting.level != FL_LEVEL_LINE
               && self->counting.aggregate == FL_AGGREGATE_COVERAGE;

  return g_strconcat (fl_tie_rule_describe (self->ties), counting, differs ? " " : NULL,
                      _ ("An imported technique’s have their best rows’ scores instead, which "
                         "favours one that ranks lines unless formulas use their best lines too."),
                      NULL);
}

static void
warn_of_ambiguity (FlSpectrum *spectrum,
                   const char *file,
                   const char *subject,
                   const FlProgress *progress)
{
  g_autoptr (GString) paths = g_string_new (NULL);

  for (guint i = 0;
       i < fl_spectrum_get_n_files (spectrum) && fl_faults_match_file (spectrum, file) == NULL; i++)
    if (fl_path_has_tail (fl_spectrum_get_file (spectrum, i)->path, file))
      g_string_append_printf (paths, "%s%s", paths->len > 0 ? ", " : "",
                              fl_spectrum_get_file (spectrum, i)->path);

  if (paths->len > 0)
    fl_progress_warn (
        progress, _ ("%sthe fault’s file, %s, could be any of these: %s. Give more of its path."),
        subject, file, paths->str);
}

static void
warn_of_unmeasured (FlFaults *faults,
                    FlElements *elements,
                    const char *subject,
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
        g_string_append_printf (places, "%s%s#%s", i > 0 ? "; " : "",
                                *line->class_name != '\0' ? line->class_name : line->file,
                                line->method);
      else if (i > 0 && line[-1].method == NULL && g_str_equal (line[-1].file, line->file))
        g_string_append_printf (places, ", %u", line->line);
      else
        {
          g_string_append_printf (places, "%s%s:%u", i > 0 ? "; " : "", line->file, line->line);
          warn_of_ambiguity (fl_elements_get_spectrum (elements), line->file, subject, progress);
        }
    }

  fl_progress_warn (
      progress,
      ngettext ("%s%u fault line matches no element of the spectrum, and is left out: %s",
                "%s%u fault lines match no element of the spectrum, and are left out: %s",
                unmeasured->len),
      subject, unmeasured->len, places->str);
}

void
fl_evaluation_count_failures (FlEvaluation *self,
                              FlElements *elements,
                              const char *const *triggering_tests)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);

  self->has_spectrum = TRUE;
  self->n_failing = fl_elements_get_n_failing (elements);
  self->n_tests = self->n_failing + fl_elements_get_n_passing (elements);
  self->n_elements = fl_elements_get_count (elements);

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      gboolean triggering;

      if (!fl_test_has_failed (test) || fl_elements_get_role (elements, i) == FL_ROLE_PASSING)
        continue;

      triggering = fl_test_name_is_among (test->name, triggering_tests);
      self->anonymous |= fl_test_is_anonymous (test);
      self->n_unrelated += test->relation == FL_RELATION_UNRELATED;
      self->n_untried += test->relation == FL_RELATION_UNKNOWN && !triggering;
      self->n_triggering += triggering && fl_elements_get_role (elements, i) == FL_ROLE_FAILING;
    }
}

FlEvaluation *
fl_evaluate (const FlCandidate *candidate,
             const FlCriteria *criteria,
             const FlProgress *progress,
             GError **error)
{
  FlMeasurement *measurement = candidate->measurement;
  g_autofree FlEvaluation *self = g_malloc0 (sizeof (FlEvaluation)
                                             + criteria->formulas->len * sizeof (FlMetrics));
  g_autofree char *subject = candidate->name != NULL ? g_strconcat (candidate->name, ": ", NULL)
                                                     : g_strdup ("");
  g_autofree char *doubt = measurement != NULL ? fl_measurement_dup_doubt (measurement) : NULL;
  g_autoptr (FlElements) elements = NULL;

  if (doubt != NULL)
    fl_progress_warn (progress, "%s%s", subject, doubt);

  if (measurement != NULL && measurement->spectrum != NULL)
    {
      if (!fl_elements_check_level (measurement->spectrum, criteria->counting.level, error))
        return NULL;

      elements = fl_elements_new (measurement->spectrum, &criteria->counting);
      fl_evaluation_count_failures (self, elements, candidate->triggering_tests);
      if (measurement->faults != NULL)
        warn_of_unmeasured (measurement->faults, elements, subject, progress);
    }

  self->detects = fl_evidence_weigh (measurement, elements, candidate->triggering_tests)
                  == FL_EVIDENCE_RANKED;
  for (guint i = 0; i < criteria->formulas->len; i++)
    {
      FlFormula *formula = criteria->formulas->pdata[i];
      g_autoptr (FlRanking) ranking = elements != NULL ? fl_ranking_new (elements, formula) : NULL;

      self->metrics[i] = fl_metrics_compute (measurement, ranking, candidate->triggering_tests);
      if (ranking != NULL && fl_ranking_get_n_strays (ranking) > 0)
        {
          g_autofree char *owner = g_strconcat (subject, fl_formula_get_name (formula), NULL);

          fl_scores_warn_of_strays (fl_formula_get_scores (formula),
                                    fl_ranking_get_n_strays (ranking), owner, progress);
        }
    }

  return g_steal_pointer (&self);
}

void
fl_warn_of_unrelated (guint n_unrelated,
                      guint n_untried,
                      FlUnrelated unrelated,
                      const FlProgress *progress)
{
  if (unrelated == FL_UNRELATED_KEEP && n_unrelated > 0)
    fl_progress_warn (progress,
                      ngettext ("%u failure is unrelated: it outlives the fix. It is kept; "
                                "“--unrelated drop” leaves it out.",
                                "%u failures are unrelated: they outlive the fix. They are kept; "
                                "“--unrelated drop” leaves them out.",
                                n_unrelated),
                      n_unrelated);

  if (unrelated == FL_UNRELATED_DROP && n_untried > 0)
    fl_progress_warn (progress,
                      ngettext ("%u failure is kept, since it is not known whether it outlives the "
                                "fix. It was not run there, or cannot be.",
                                "%u failures are kept, since it is not known whether they outlive "
                                "the fix. They were not run there, or cannot be.",
                                n_untried),
                      n_untried);
}
