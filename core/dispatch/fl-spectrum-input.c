/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-spectrum-input.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "formats/fl-formats.h"
#include "lists/fl-fault-list.h"
#include "results/fl-reproduction.h"
#include "results/fl-source-index.h"
#include "results/fl-spectra.h"
#include "spectrum/fl-spectrum-tables.h"
#include "study/fl-study-file.h"

#define MOST_FAILURES_NAMED 20

static gboolean
can_use_index (const FlInvocation *self, const FlBug *bug)
{
  for (guint i = 0; i < self->criteria.techniques->len; i++)
    if (fl_technique_can_use_index (self->criteria.techniques->pdata[i],
                                    &(FlBugVersion){ self->study, bug, self->version }))
      return TRUE;

  return FALSE;
}

static FlMeasurement *
read_from_study (FlInvocation *self, gboolean must_reproduce, GError **error)
{
  g_autoptr (GError) doubt = NULL;
  FlMeasurement *measurement;
  FlBug *bug;

  if (!fl_invocation_require_bug (self, error) || !fl_invocation_require_version (self, error)
      || !fl_invocation_open_study (self, error))
    return NULL;

  bug = self->bugs->pdata[0];
  if (!fl_reproduction_check (self->study, bug, must_reproduce ? error : &doubt) && must_reproduce)
    return NULL;
  if (doubt != NULL)
    fl_progress_warn (self->progress, "%s", doubt->message);

  if (!fl_spectra_load (self->study, bug, self->version, &measurement, NULL, error))
    return NULL;

  if ((measurement == NULL || measurement->spectrum == NULL) && can_use_index (self, bug))
    {
      g_clear_pointer (&measurement, fl_measurement_unref);
      return fl_source_index_load (self->study, bug, self->version, error);
    }

  if (measurement == NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("%s: %s has no spectrum for %s. “attach” adds one."), self->arguments[0],
                 bug->name, fl_version_names[self->version]);

  return measurement;
}

static gboolean
mark_unrelated (const FlInvocation *self, FlSpectrum *spectrum, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (GPtrArray) names = NULL;

  if (!fl_spectrum_check_tests (spectrum, self->tests, error))
    {
      g_prefix_error (error, "%s: ", self->arguments[0]);
      return FALSE;
    }

  names = fl_spectrum_mark_unrelated (spectrum, self->tests);
  for (guint i = 0; i < MIN (names->len, MOST_FAILURES_NAMED + 1); i++)
    g_string_append_printf (list, "\n  %s",
                            i < MOST_FAILURES_NAMED ? (char *) names->pdata[i] : "…");
  if (names->len > 0)
    fl_progress_warn (self->progress,
                      ngettext ("%u test fails that --test does not name, and so is unrelated:%s",
                                "%u tests fail that --test does not name, and so are unrelated:%s",
                                names->len),
                      names->len, list->str);

  return TRUE;
}

static FlMeasurement *
read_spectrum (FlInvocation *self, gboolean must_reproduce, GError **error)
{
  gboolean in_study = self->selection.bugs != NULL || self->versions != 0
                      || fl_study_exists (self->arguments[0]);
  g_autoptr (FlMeasurement) measurement = NULL;

  if (in_study && self->read_options.results != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("a study has its tests’ outcomes already. Leave out --results."));
      return NULL;
    }

  measurement = in_study ? read_from_study (self, must_reproduce, error)
                         : fl_formats_read (self->arguments[0], &self->read_options, NULL, error);
  if (measurement != NULL && measurement->spectrum == NULL)
    {
      fl_set_error_at (error, self->arguments[0], 0,
                       _ ("this version did not build, so it has no spectrum."));
      return NULL;
    }
  if (measurement != NULL && self->tests != NULL
      && !mark_unrelated (self, measurement->spectrum, error))
    return NULL;

  return g_steal_pointer (&measurement);
}

FlMeasurement *
fl_invocation_read_spectrum (FlInvocation *self, GError **error)
{
  return read_spectrum (self, FALSE, error);
}

static gboolean
read_faults (FlInvocation *self, FlMeasurement *measurement, const char *faults, GError **error)
{
  if (faults != NULL)
    return fl_measurement_load_faults (measurement, faults,
                                       self->study != NULL ? self->selection.bugs[0] : NULL,
                                       self->progress, error);

  return self->study != NULL
         || fl_formats_read_faults (measurement, self->arguments[0], self->progress, error);
}

FlMeasurement *
fl_invocation_read_with_faults (FlInvocation *self, const char *faults, GError **error)
{
  g_autoptr (FlMeasurement) measurement = read_spectrum (self, TRUE, error);

  return measurement != NULL && read_faults (self, measurement, faults, error)
             ? g_steal_pointer (&measurement)
             : NULL;
}

FlBugVersion
fl_invocation_get_subject (const FlInvocation *self, FlMeasurement *measurement)
{
  return (FlBugVersion){ .measurement = measurement,
                         .study = self->study,
                         .bug = self->study != NULL ? self->bugs->pdata[0] : NULL,
                         .version = self->version };
}

gboolean
fl_invocation_return_ranking (FlInvocation *self,
                              FlMeasurement *measurement,
                              guint top,
                              GError **error)
{
  FlTechnique *technique = self->criteria.techniques->pdata[0];
  FlBugVersion subject = fl_invocation_get_subject (self, measurement);
  g_autoptr (FlElements) elements = NULL;
  g_autoptr (FlRanking) ranking = NULL;
  g_autofree char *caveat = NULL;
  FlEvaluation failures = { 0 };

  if (!fl_elements_check_level (measurement->spectrum, self->criteria.counting.level, error))
    return FALSE;

  elements = fl_elements_new (measurement->spectrum, &self->criteria.counting);
  ranking = fl_technique_rank (technique, &subject, elements, error);
  if (ranking == NULL)
    return FALSE;
  if (fl_ranking_get_absence (ranking) != NULL)
    return fl_fail (error, FL_ERROR_NOT_FOUND, _ ("%s has no ranking for this version: %s"),
                    fl_technique_get_name (technique), fl_ranking_get_absence (ranking));

  fl_evaluation_count_failures (&failures, elements, self->tests);
  fl_warn_of_unrelated (failures.n_unrelated,
                        fl_measurement_is_collected (measurement) ? failures.n_untried : 0,
                        &self->criteria.counting, self->progress);
  if (fl_ranking_get_warning (ranking) != NULL)
    fl_progress_warn (self->progress, "%s", fl_ranking_get_warning (ranking));
  caveat = fl_ranking_dup_caveat (ranking);
  if (caveat != NULL)
    fl_progress_warn (self->progress, "%s", caveat);
  if (!fl_ranking_has_scores (ranking))
    fl_progress_warn (self->progress,
                      _ ("no failure counts, so this ranking says nothing about a fault."));

  return fl_invocation_return_table (self, fl_tabulate_ranking (ranking, self->criteria.ties, top),
                                     error);
}
