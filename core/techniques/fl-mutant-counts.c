/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "techniques/fl-mutant-counts.h"

#include <glib/gi18n.h>

/* Returns the role that @lines give to each test of @results. */
static FlRole *
find_roles (const FlMutantResults *results, FlElements *lines)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (lines);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  FlRole *roles = g_new0 (FlRole, results->tests->len + 1);

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_elements_get_role (lines, i) != FL_ROLE_NONE)
      g_hash_table_insert (by_name, (gpointer) fl_spectrum_get_test (spectrum, i)->name,
                           GUINT_TO_POINTER (fl_elements_get_role (lines, i)));

  for (guint i = 0; i < results->tests->len; i++)
    {
      gpointer role;

      roles[i] = g_hash_table_lookup_extended (by_name, results->tests->pdata[i], NULL, &role)
                     ? GPOINTER_TO_UINT (role)
                     : FL_ROLE_NONE;
    }

  return roles;
}

static void
count_mutant (FlMutantCounts *self,
              const FlTestedMutant *mutant,
              FlElements *lines,
              const FlRole *roles)
{
  g_autoptr (GArray) found = fl_elements_find_line (lines, mutant->file, mutant->line);
  FlMutantCount count = { mutant };

  if (found->len == 0)
    return;

  count.line = g_array_index (found, guint, 0);
  for (FlEffect effect = 0; effect < FL_N_EFFECTS; effect++)
    for (guint i = 0; i < mutant->tests[effect]->len; i++)
      count.n_tests[effect] += roles[g_array_index (mutant->tests[effect], guint, i)]
                               == (effect == FL_EFFECT_BREAKS ? FL_ROLE_PASSING : FL_ROLE_FAILING);
  g_array_append_val (self->mutants, count);
}

FlScores *
fl_mutant_counts_score (const FlBugVersion *subject,
                        FlElements *elements,
                        void (*score_lines) (const FlMutantCounts *counts, FlScores *lines),
                        GError **error)
{
  FlElements *lines = fl_elements_get_lines (elements);
  g_autoptr (FlMutantResults) results = NULL;
  g_autoptr (GArray) mutants = g_array_new (FALSE, FALSE, sizeof (FlMutantCount));
  g_autofree FlRole *roles = NULL;
  FlMutantCounts self = { mutants };
  FlScores *scores;

  if (!fl_mutant_results_load (subject, &results, error))
    return NULL;
  if (results == NULL && !fl_measurement_is_index (subject->measurement)
      && !fl_spectrum_has_failures (fl_elements_get_spectrum (elements)))
    return fl_scores_new_absent (elements, _ ("no test fails, so no mutant can mend one."));
  if (results == NULL)
    return fl_scores_new_absent (
        elements, _ ("the tests have not run on this version’s mutants. “mutate” runs them."));

  roles = find_roles (results, lines);
  for (guint i = 0; i < results->tests->len; i++)
    {
      self.n_failing += roles[i] == FL_ROLE_FAILING;
      self.n_passing += roles[i] == FL_ROLE_PASSING;
    }
  for (guint i = 0; i < results->mutants->len; i++)
    count_mutant (&self, &g_array_index (results->mutants, FlTestedMutant, i), lines, roles);

  scores = fl_scores_new (lines);
  if (self.n_failing > 0)
    score_lines (&self, scores);

  return fl_scores_lift (scores, elements);
}
