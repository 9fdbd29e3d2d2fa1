/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A mutant scores by Ochiai, over the tests whose results it changes in place of those that execute
 * it. A line has the score of its best mutant. */

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-text.h"
#include "techniques/fl-mutant-counts.h"
#include "techniques/fl-technique-kind.h"

static void
score_lines (const FlMutantCounts *counts, FlScores *lines)
{
  for (guint i = 0; i < counts->mutants->len; i++)
    {
      const FlMutantCount *one = &g_array_index (counts->mutants, FlMutantCount, i);
      guint failing = one->n_tests[FL_EFFECT_MENDS] + one->n_tests[FL_EFFECT_ALTERS];
      guint passing = one->n_tests[FL_EFFECT_BREAKS];
      g_autofree char *before = fl_text_excerpt (one->mutant->before);
      g_autofree char *after = fl_text_excerpt (one->mutant->after);
      g_autofree char *reason = g_strdup_printf (
          _ ("Its best mutant turns “%s” into “%s”. That changes the results of %u of %u failing "
             "tests and %u of %u passing ones."),
          before, after, failing, counts->n_failing, passing, counts->n_passing);

      fl_scores_raise (
          lines, one->line,
          failing > 0 ? failing / sqrt ((double) counts->n_failing * (failing + passing)) : 0,
          reason);
    }
}

static FlScores *
score (FlTechnique *self, const FlBugVersion *subject, FlElements *elements, GError **error)
{
  return fl_mutant_counts_score (subject, elements, score_lines, error);
}

const FlTechniqueKind fl_metallaxis_technique = {
  .name = "metallaxis",
  .title = "Metallaxis",
  .source = "Papadakis and Le Traon 2015",
  .needs_mutants = TRUE,
  .score = score,
};
