/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ranks methods by how well they fit the text of the bug's report. It reads only that and the
 * source. */

#include <glib/gi18n.h>

#include "results/fl-source-index.h"
#include "spectrum/fl-place-finder.h"
#include "techniques/fl-report-input.h"
#include "techniques/fl-report-match.h"
#include "techniques/fl-technique-kind.h"

/* Returns the scope of @index that a column of another spectrum of the same source is in, or
 * G_MAXUINT. */
static guint
find_scope (FlPlaceFinder *finder, FlSpectrum *index, FlSpectrum *spectrum, guint column)
{
  const FlScope *scope = fl_spectrum_get_column_scope (spectrum, column);
  guint line = MAX (fl_spectrum_get_probe (spectrum, column)->line, scope->first_line);
  FlImportedScore place = { fl_spectrum_get_path (spectrum, scope->file), "", "", line };
  GArray *found = line > 0 ? fl_place_finder_find (finder, &place, FL_LEVEL_METHOD) : NULL;

  return found != NULL && found->len > 0
             ? fl_spectrum_get_probe (index, g_array_index (found, guint, 0))->scope
             : G_MAXUINT;
}

static FlScores *
score (FlTechnique *self, const FlBugVersion *subject, FlElements *elements, GError **error)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  g_autoptr (FlBugReport) report = NULL;
  g_autoptr (FlMeasurement) index = NULL;
  g_autoptr (FlPlaceFinder) finder = NULL;
  g_autoptr (GArray) matches = NULL;
  FlScores *scores;

  if (!fl_report_input_load (subject, &report, error))
    return NULL;
  if (report == NULL)
    return fl_scores_new_absent (elements, fl_report_input_describe_absence ());

  index = fl_source_index_from_measurement (subject, error);
  if (index == NULL)
    return NULL;
  if (!fl_spectrum_has_methods (index->spectrum))
    return fl_scores_new_absent (elements, _ ("the study has no source with methods for it."));

  matches = fl_report_match (report, index);
  finder = index->spectrum != spectrum ? fl_place_finder_new (index->spectrum) : NULL;
  scores = fl_scores_new (elements);
  scores->is_coarse = fl_elements_get_level (elements) == FL_LEVEL_LINE;
  for (guint column = 0; column < fl_spectrum_get_n_probes (spectrum); column++)
    {
      guint scope = finder != NULL ? find_scope (finder, index->spectrum, spectrum, column)
                                   : fl_spectrum_get_probe (spectrum, column)->scope;

      if (scope != G_MAXUINT)
        fl_scores_raise (scores, fl_elements_get_owner (elements, column),
                         g_array_index (matches, FlMethodMatch, scope).score,
                         g_array_index (matches, FlMethodMatch, scope).reason);
    }

  return scores;
}

const FlTechniqueKind fl_report_text_technique = {
  .name = "report-text",
  .title = N_ ("Report Text"),
  .source = "after Zhou et al. 2012",
  .basis = FL_BASIS_SOURCE,
  .score = score,
};
