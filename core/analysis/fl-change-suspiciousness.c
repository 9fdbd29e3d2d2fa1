/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-change-suspiciousness.h"

#include <math.h>

#include "results/fl-reproduction.h"
#include "results/fl-spectra.h"

FlAssessment *
fl_isolation_assess (const FlIsolation *isolation,
                     FlStudy *study,
                     FlTechnique *technique,
                     FlTieRule ties,
                     const FlCounting *counting,
                     GError **error)
{
  const FlBug *bug = isolation->bug != NULL ? fl_study_find_bug (study, isolation->bug) : NULL;
  g_autoptr (FlAssessment) read =
      bug != NULL && !fl_spectra_is_out_of_date (study, bug, FL_VERSION_VD4J)
              && fl_reproduction_check (study, bug, NULL)
          ? fl_assessment_load (study, bug, FL_VERSION_VD4J, technique, ties, NULL, error)
          : NULL;
  g_autoptr (FlAssessment) counted = read != NULL
                                         ? fl_assessment_recount (read, technique, ties, counting)
                                         : NULL;

  return counted != NULL && counted->ranking != NULL && fl_assessment_has_scores (counted)
             ? g_steal_pointer (&counted)
             : NULL;
}

static const char *
find_file (const FlChange *change, FlSpectrum *spectrum)
{
  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum) && change->hash != NULL; i++)
    {
      const FlFile *file = fl_spectrum_get_file (spectrum, i);

      if (g_str_equal (file->path, change->path) && g_strcmp0 (file->hash, change->hash) == 0)
        return file->path;
    }

  return NULL;
}

FlChangeSuspiciousness
fl_change_get_suspiciousness (const FlChange *change, const FlAssessment *assessment)
{
  const char *file = assessment != NULL ? find_file (change, assessment->measurement->spectrum)
                                        : NULL;
  guint best = G_MAXUINT;
  guint element;

  for (guint i = 0; file != NULL && i < change->lines->len; i++)
    {
      g_autoptr (GArray) found = fl_elements_find_line (
          fl_ranking_get_elements (assessment->ranking), file,
          g_array_index (change->lines, guint, i));

      for (guint j = 0; j < found->len; j++)
        best = MIN (best,
                    fl_ranking_get_position (assessment->ranking, g_array_index (found, guint, j)));
    }
  if (best == G_MAXUINT)
    return (FlChangeSuspiciousness){ NAN, NAN };

  element = fl_ranking_get_element_at (assessment->ranking, best);

  return (FlChangeSuspiciousness){ fl_ranking_get_score (assessment->ranking, element),
                                   fl_ranking_get_rank (assessment->ranking, element,
                                                        assessment->ties) };
}
