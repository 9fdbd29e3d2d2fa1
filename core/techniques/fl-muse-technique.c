/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A mutant scores the share of the failing tests that it mends, less the share of the passing tests
 * that it breaks. The second is weighted so that both sum to the same over all mutants. A line has
 * the mean of its mutants. */

#include <glib/gi18n.h>

#include "base/fl-number.h"
#include "techniques/fl-mutant-counts.h"
#include "techniques/fl-technique-kind.h"

typedef struct
{
  guint n_mutants;
  guint n_mended;
  guint n_broken;
} Sums;

static void
add (Sums *self, const FlMutantCount *mutant)
{
  self->n_mutants++;
  self->n_mended += mutant->n_tests[FL_EFFECT_MENDS];
  self->n_broken += mutant->n_tests[FL_EFFECT_BREAKS];
}

/* With that weight the number of passing tests cancels out, which leaves the tests that a mutant
 * mends, less those that it breaks times all mended over all broken, over the failing tests. */
static void
score_lines (const FlMutantCounts *counts, FlScores *lines)
{
  guint n_lines = fl_elements_get_count (lines->elements);
  g_autofree Sums *by_line = g_new0 (Sums, n_lines + 1);
  g_autofree char *number = NULL;
  Sums all = { 0 };
  double weight;

  for (guint i = 0; i < counts->mutants->len; i++)
    {
      const FlMutantCount *mutant = &g_array_index (counts->mutants, FlMutantCount, i);

      add (&all, mutant);
      add (&by_line[mutant->line], mutant);
    }
  weight = all.n_broken > 0 ? (double) all.n_mended / all.n_broken : 0;
  number = fl_number_format_short (weight, 4);

  for (guint i = 0; i < n_lines; i++)
    if (by_line[i].n_mutants > 0)
      {
        const Sums *line = &by_line[i];
        g_autofree char *reason = g_strdup_printf (
            _ ("Mutants of the line: %u. Failing tests that they mend: %u. Passing tests that they "
               "break: %u, each of which weighs %s."),
            line->n_mutants, line->n_mended, line->n_broken, number);

        fl_scores_raise (lines, i,
                         (line->n_mended - weight * line->n_broken) / counts->n_failing
                             / line->n_mutants,
                         reason);
      }
}

static FlScores *
score (FlTechnique *self, const FlBugVersion *subject, FlElements *elements, GError **error)
{
  return fl_mutant_counts_score (subject, elements, score_lines, error);
}

const FlTechniqueKind fl_muse_technique = {
  .name = "muse",
  .title = "MUSE",
  .source = "Moon et al. 2014",
  .needs_mutants = TRUE,
  .score = score,
};
