/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-assessment.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "results/fl-reproduction.h"
#include "results/fl-source-index.h"
#include "results/fl-spectra.h"
#include "study/fl-recipe.h"
#include "study/fl-store.h"
#include "techniques/fl-evaluation.h"

/* If the technique fails, this sets @error and gives a ranking whose absence says why. */
static FlRanking *
rank (const FlAssessment *self, FlElements *elements, GError **error)
{
  FlBugVersion subject = { self->study, self->bug, self->version, self->measurement };
  GError *failure = NULL;
  FlRanking *ranking = fl_technique_rank (self->technique, &subject, elements, &failure);

  if (ranking != NULL)
    return ranking;

  ranking = fl_ranking_new_take_scores (fl_scores_new_absent (elements, failure->message),
                                        fl_technique_get_title (self->technique));
  g_propagate_error (error, failure);

  return ranking;
}

static FlAssessment *
assess (const FlAssessment *like,
        FlElements *elements,
        FlTechnique *technique,
        FlTieRule ties,
        GError **error)
{
  FlAssessment *self = g_atomic_rc_box_new0 (FlAssessment);
  g_auto (GStrv) tests = fl_bug_dup_test_names (like->bug);

  self->study = fl_study_ref (like->study);
  self->bug = like->bug;
  self->version = like->version;
  self->measurement = like->measurement != NULL ? fl_measurement_ref (like->measurement) : NULL;
  self->technique = fl_technique_ref (technique);
  if (elements != NULL)
    self->ranking = rank (self, elements, error);
  self->ties = ties;
  self->treatment = like->treatment;
  self->is_soft = like->is_soft;
  self->metrics = fl_metrics_compute (self->measurement, self->ranking,
                                      (const char *const *) tests);

  return self;
}

/* Unpacks the matrix now, on the loading thread, so that the window need not do so while it draws.
 * */
static FlElements *
count_lines (FlSpectrum *spectrum, const FlCounting *counting)
{
  fl_spectrum_get_matrix (spectrum);

  return fl_elements_new (spectrum, counting);
}

FlAssessment *
fl_assessment_load (FlStudy *study,
                    const FlBug *bug,
                    FlVersion version,
                    FlTechnique *formula,
                    FlTieRule ties,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (FlElements) elements = NULL;
  g_autoptr (FlAssessment) self = NULL;
  GError *failure = NULL;

  if (!fl_spectra_load (study, bug, version, &measurement, cancellable, error))
    return NULL;
  if ((measurement == NULL || measurement->spectrum == NULL)
      && fl_technique_can_use_index (formula, &(FlBugVersion){ study, bug, version }))
    {
      g_clear_pointer (&measurement, fl_measurement_unref);
      measurement = fl_source_index_load (study, bug, version, error);
      if (measurement == NULL)
        return NULL;
    }
  if (measurement != NULL && !fl_reproduction_check (study, bug, error))
    return NULL;
  if (measurement != NULL && measurement->spectrum != NULL)
    elements = count_lines (measurement->spectrum, NULL);

  self = assess (&(FlAssessment){ study, bug, version, measurement }, elements, formula, ties,
                 &failure);
  if (failure == NULL)
    return g_steal_pointer (&self);

  g_propagate_error (error, failure);
  return NULL;
}

FlAssessment *
fl_assessment_new (const FlAssessment *like,
                   FlTechnique *formula,
                   FlTieRule ties,
                   const FlCounting *counting)
{
  g_autoptr (FlElements) elements = NULL;
  FlCounting lines = *counting;

  lines.level = FL_LEVEL_LINE;
  if (like->measurement->spectrum != NULL)
    elements = count_lines (like->measurement->spectrum, &lines);

  return assess (like, elements, formula, ties, NULL);
}

FlAssessment *
fl_assessment_rerank (const FlAssessment *self, FlTechnique *formula, FlTieRule ties)
{
  return assess (self, self->ranking != NULL ? fl_ranking_get_elements (self->ranking) : NULL,
                 formula, ties, NULL);
}

FlAssessment *
fl_assessment_recount (const FlAssessment *self,
                       FlTechnique *formula,
                       FlTieRule ties,
                       const FlCounting *counting)
{
  const FlCounting *own = self->ranking != NULL
                              ? fl_elements_get_counting (fl_ranking_get_elements (self->ranking))
                              : NULL;
  FlCounting lines = *counting;

  lines.level = FL_LEVEL_LINE;

  return own == NULL || fl_counting_equal (own, &lines)
             ? fl_assessment_rerank (self, formula, ties)
             : fl_assessment_new (self, formula, ties, counting);
}

FlRanking *
fl_assessment_rank_at (const FlAssessment *self, FlLevel level)
{
  g_autoptr (FlElements) elements = fl_elements_regroup (fl_ranking_get_elements (self->ranking),
                                                         level);

  return level == FL_LEVEL_LINE ? fl_ranking_ref (self->ranking) : rank (self, elements, NULL);
}

FlAssessment *
fl_assessment_ref (FlAssessment *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_assessment (gpointer data)
{
  FlAssessment *self = data;

  g_clear_pointer (&self->ranking, fl_ranking_unref);
  g_clear_pointer (&self->measurement, fl_measurement_unref);
  fl_technique_unref (self->technique);
  fl_study_unref (self->study);
}

void
fl_assessment_unref (FlAssessment *self)
{
  g_atomic_rc_box_release_full (self, clear_assessment);
}

const char *
fl_assessment_get_name (const FlAssessment *self)
{
  return self->treatment != FL_TREATMENT_NONE
             ? fl_treatment_get_name (self->treatment, self->is_soft)
             : fl_version_names[self->version];
}

const char *
fl_assessment_get_title (const FlAssessment *self)
{
  return self->treatment != FL_TREATMENT_NONE
             ? fl_treatment_get_title (self->treatment, self->is_soft)
             : fl_version_get_title (self->version);
}

static const char *
describe_version (const FlAssessment *self)
{
  if (self->version == FL_VERSION_VBUGGY && self->bug->chosen_vbuggy != NULL)
    return _ ("a chosen commit");
  if (self->version == FL_VERSION_VBLIND && self->bug->chosen_vbuggy != NULL)
    return _ ("the benchmark’s source, a chosen commit’s tests");

  return fl_version_describe (self->version);
}

char *
fl_assessment_dup_heading (const FlAssessment *self)
{
  /* Translators: a version, and what it is: “vBuggy, the day of the report”. */
  return g_strdup_printf (_ ("%s, %s"), fl_assessment_get_title (self),
                          self->treatment != FL_TREATMENT_NONE
                              ? fl_treatment_describe (self->treatment, self->is_soft)
                              : describe_version (self));
}

char *
fl_assessment_describe_rules (const FlAssessment *self)
{
  FlCriteria criteria = { .ties = self->ties };

  if (self->ranking != NULL)
    criteria.counting = *fl_elements_get_counting (fl_ranking_get_elements (self->ranking));

  return fl_criteria_describe (&criteria);
}

gboolean
fl_assessment_has_scores (const FlAssessment *self)
{
  return self->ranking != NULL && fl_ranking_has_scores (self->ranking);
}

double
fl_assessment_get_rank (const FlAssessment *self)
{
  return self->metrics.first_rank[self->ties];
}

gboolean
fl_assessment_get_focus (const FlAssessment *self, const char **file, guint *line)
{
  FlElements *elements = self->ranking != NULL ? fl_ranking_get_elements (self->ranking) : NULL;
  guint index = self->metrics.first_element;

  if (elements == NULL || fl_elements_get_count (elements) == 0)
    return FALSE;

  for (guint i = 0; index == FL_NO_ELEMENT && self->measurement->faults != NULL
                    && i < self->measurement->faults->len;
       i++)
    {
      const FlFaultLine *fault = fl_faults_get (self->measurement->faults, i);

      *file = fl_faults_match_file (self->measurement->spectrum, fault->file);
      *line = fault->line;
      if (*file != NULL)
        return TRUE;
    }

  if (index == FL_NO_ELEMENT)
    index = fl_ranking_get_element_at (self->ranking, 0);
  *file = fl_elements_get (elements, index)->file;
  *line = fl_elements_get (elements, index)->line;

  return TRUE;
}

guint
fl_assessment_find_top_line (const FlAssessment *self, const char *file)
{
  FlElements *elements = fl_ranking_get_elements (self->ranking);
  guint best, end;

  fl_elements_find_file (elements, file, &best, &end);
  for (guint i = best; i < end; i++)
    if (fl_ranking_get_position (self->ranking, i) < fl_ranking_get_position (self->ranking, best))
      best = i;

  return best < end ? fl_elements_get (elements, best)->line : 0;
}

/* Several classes can share a file, and each has an entry of its own. */
static const FlFile *
find_worst_entry (FlSpectrum *spectrum, const char *path)
{
  const FlFile *worst = NULL;

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const FlFile *file = fl_spectrum_get_file (spectrum, i);

      if (g_str_equal (file->path, path) && (worst == NULL || file->misfit != 0))
        worst = file;
    }

  return worst;
}

static gboolean
check_source (const FlAssessment *self, const FlFile *entry, const char *file, GError **error)
{
  if (entry == NULL)
    return fl_fail (error, FL_ERROR_NOT_FOUND, _ ("the spectrum has no file %s."), file);
  if (entry->misfit != 0)
    return fl_fail (
        error, FL_ERROR_INVALID,
        _ ("the repository’s %s is not the source that was measured: line %u does not hold the "
           "code that the spectrum has there. Attach it again with the right --commit."),
        fl_path_get_name (file), entry->misfit);
  if (entry->hash != NULL)
    return TRUE;

  if (fl_measurement_get (self->measurement, FL_PROVENANCE_SOURCE) != NULL)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("%s is not in the repository at this version. It may be generated code."),
                    file);

  return fl_recipe_check_patch (self->bug, self->version, error)
         && fl_fail (error, FL_ERROR_NOT_FOUND,
                     _ ("the study has no source for this version yet. Mining takes it from the "
                        "repository: “mine STUDY --project %s --repo DIR”."),
                     self->bug->project->name);
}

char *
fl_assessment_read_source (const FlAssessment *self, const char *file, GError **error)
{
  const FlFile *entry = self->ranking != NULL ? find_worst_entry (self->measurement->spectrum, file)
                                              : NULL;
  g_autoptr (GBytes) contents = NULL;

  if (entry != NULL && fl_measurement_is_index (self->measurement))
    return g_strdup (g_hash_table_lookup (self->measurement->texts, file));
  if (!check_source (self, entry, file, error))
    return NULL;
  contents = fl_store_get (fl_study_get_folder (self->study), FL_STORE_SOURCES, entry->hash, error);

  return contents != NULL ? fl_text_decode_bytes (contents) : NULL;
}

const char *
fl_assessment_find_counterpart (const FlAssessment *self,
                                const FlAssessment *other,
                                const char *file)
{
  FlSpectrum *spectrum = self->ranking != NULL ? self->measurement->spectrum : NULL;
  const FlFile *theirs = other->ranking != NULL
                             ? fl_spectrum_find_file (other->measurement->spectrum, file)
                             : NULL;
  const char *namesake = NULL;
  guint n_namesakes = 0;

  if (spectrum == NULL)
    return NULL;
  if (fl_spectrum_find_file (spectrum, file) != NULL)
    return fl_spectrum_find_file (spectrum, file)->path;

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const FlFile *own = fl_spectrum_get_file (spectrum, i);

      if (theirs != NULL && g_str_equal (own->name, theirs->name))
        return own->path;
      if (g_str_equal (fl_path_get_name (own->name), fl_path_get_name (file)))
        {
          namesake = own->path;
          n_namesakes++;
        }
    }

  return n_namesakes == 1 ? namesake : NULL;
}
