/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reciprocal rank fusion, which needs no training: an element gets 1 / (K + rank) from each
 * technique that has something to say about it. */

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-number.h"
#include "techniques/fl-technique-kind.h"

/* Search engines take 60, to merge long lists. Here only the first few places matter. */
#define K 2

static void
score_element (FlScores *scores, guint element, GPtrArray *rankings)
{
  g_autoptr (GString) ranks = g_string_new (NULL);
  g_autofree char *reason = NULL;
  double sum = 0;

  for (guint i = 0; i < rankings->len; i++)
    if (fl_ranking_suspects (rankings->pdata[i], element))
      {
        double rank = fl_ranking_get_rank (rankings->pdata[i], element, FL_TIES_AVERAGE);
        g_autofree char *number = fl_number_format_short (rank, 2);

        sum += 1 / (K + rank);
        g_string_append_printf (ranks, "%s%s %s", ranks->len > 0 ? ", " : "",
                                fl_ranking_get_title (rankings->pdata[i]), number);
      }
  if (ranks->len == 0)
    return;

  /* Translators: %s is a list such as “Ochiai 3, Report Text 12”. */
  reason = g_strdup_printf (_ ("Each of its ranks adds 1/(%d + rank): %s."), K, ranks->str);
  fl_scores_raise (scores, element, sum, reason);
}

static FlScores *
score (FlTechnique *self, const FlBugVersion *subject, FlElements *elements, GError **error)
{
  GPtrArray *parts = fl_technique_get_parts (self);
  g_autoptr (GPtrArray) rankings = g_ptr_array_new_with_free_func (
      (GDestroyNotify) fl_ranking_unref);
  FlScores *scores;

  for (guint i = 0; i < parts->len; i++)
    {
      g_autoptr (FlRanking) ranking = fl_technique_rank (parts->pdata[i], subject, elements, error);

      if (ranking == NULL)
        return NULL;

      /* To go on without a tool's list would judge the other techniques in its name. */
      if (fl_technique_is_imported (parts->pdata[i])
          && !fl_technique_has_input (parts->pdata[i], subject))
        return fl_scores_new_absent (elements,
                                     _ ("a technique that it combines has no list for it."));
      if (fl_ranking_has_scores (ranking))
        g_ptr_array_add (rankings, g_steal_pointer (&ranking));
    }

  if (rankings->len == 0)
    return fl_scores_new_absent (elements, _ ("none of the techniques that it combines has one."));

  scores = fl_scores_new (elements);
  scores->is_coarse = TRUE;
  for (guint i = 0; i < rankings->len; i++)
    scores->is_coarse &= fl_ranking_get_scores (rankings->pdata[i]) != NULL
                         && fl_ranking_get_scores (rankings->pdata[i])->is_coarse;
  for (guint i = 0; i < fl_elements_get_count (elements); i++)
    score_element (scores, i, rankings);

  return scores;
}

static gboolean
check_parts (GPtrArray *parts, GError **error)
{
  return parts->len > 1
         || fl_fail (error, FL_ERROR_INVALID,
                     _ ("name at least two techniques, as in combined(ochiai,report-text)."));
}

const FlTechniqueKind fl_combined_technique = {
  .name = "combined",
  .title = N_ ("Combined"),
  .source = "Cormack et al. 2009",
  .basis = FL_BASIS_SOURCE,
  .default_parts = FL_STRV ("report-text", "stack-trace", "ochiai", "metallaxis"),
  .check_parts = check_parts,
  .score = score,
};
