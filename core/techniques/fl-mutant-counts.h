/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/fl-mutant-results.h"
#include "spectrum/fl-scores.h"

/* What the techniques that use mutants share: each mutant with the line that it changes, and how
 * many tests it affects. Only tests that the elements count are counted. */

typedef struct
{
  const FlTestedMutant *mutant;
  guint line; /* the index of an element */
  guint n_tests[FL_N_EFFECTS];
} FlMutantCount;

typedef struct
{
  GArray *mutants; /* (element-type FlMutantCount) */
  guint n_failing; /* these two are of the tests that ran on the mutants */
  guint n_passing;
} FlMutantCounts;

/* Has @score_lines score the lines of @subject, and gives each of @elements the score of its best
 * line. The scores are absent if the version was not mutated. */
FlScores *fl_mutant_counts_score (const FlBugVersion *subject,
                                  FlElements *elements,
                                  void (*score_lines) (const FlMutantCounts *counts,
                                                       FlScores *lines),
                                  GError **error);
