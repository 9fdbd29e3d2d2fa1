/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-scores.h"

/* How a tie over places a to b is ranked. */
typedef enum
{
  FL_TIES_BEST,     /* a */
  FL_TIES_AVERAGE,  /* (a + b) / 2 */
  FL_TIES_WORST,    /* b */
  FL_TIES_EXPECTED, /* where the first of its faults comes, on average, in a random order */
  FL_N_TIE_RULES,
} FlTieRule;

extern const char *const fl_tie_rule_names[];

/* A sentence that names the rule, for a table or a figure. */
const char *fl_tie_rule_describe (FlTieRule rule);

/* The positions, counted from 1, that elements with one score share. */
typedef struct
{
  guint first;
  guint last;
} FlTie;

/* The rank of the first of @n_faults (at least 1) that lie in @tie. */
double fl_tie_get_rank (FlTie tie, FlTieRule rule, guint n_faults);

/* Elements in order of suspiciousness. Scores within a relative 1e-12 tie, and tied elements stay
 * in order of file and line. An element that a technique does not list has the score NAN, and comes
 * last. A name that matches no element has no position, but takes a place among the ranks. Once a
 * ranking is shared it does not change. */
typedef struct _FlRanking FlRanking;

FlRanking *fl_ranking_new (FlElements *elements, FlFormula *formula);

/* Takes over @scores, which the technique called @title gave. */
FlRanking *fl_ranking_new_take_scores (FlScores *scores, const char *title);
FlRanking *fl_ranking_ref (FlRanking *self);
void fl_ranking_unref (FlRanking *self);

FlElements *fl_ranking_get_elements (FlRanking *self);

/* The title of the technique that made it. */
const char *fl_ranking_get_title (FlRanking *self);

/* NULL unless a formula gave the scores. */
FlFormula *fl_ranking_get_formula (FlRanking *self);

/* NULL if a formula gave the scores. */
const FlScores *fl_ranking_get_scores (FlRanking *self);

/* A message that says why the technique has no ranking for this version; otherwise NULL. */
const char *fl_ranking_get_absence (FlRanking *self);

/* What the technique wants the user to know about this ranking, or NULL. */
const char *fl_ranking_get_warning (FlRanking *self);

/* Whether the ranking means nothing unless a test fails. */
gboolean fl_ranking_needs_failure (FlRanking *self);

/* Whether the technique has a ranking, and any failing test that it needs. */
gboolean fl_ranking_has_scores (FlRanking *self);

/* Whether the technique gave @element a score. */
gboolean fl_ranking_lists (FlRanking *self, guint element);

/* Whether the technique has anything against @element: it lists it and, if it goes by failures, a
 * failing test executed it. */
gboolean fl_ranking_suspects (FlRanking *self, guint element);

/* Sentences on why the technique gave @element its score, or NULL. A formula gives none. */
const char *fl_ranking_get_reason (FlRanking *self, guint element);

/* The last rank: the number of elements that have a place of their own, and of names that match
 * none. */
guint fl_ranking_count_places (FlRanking *self);

/* The element whose place @element shares, which as a rule is itself. */
guint fl_ranking_get_host (FlRanking *self, guint element);

/* From a position in the ranking, counted from 0, to an element's index and back. */
guint fl_ranking_get_element_at (FlRanking *self, guint position);
guint fl_ranking_get_position (FlRanking *self, guint element);

double fl_ranking_get_score (FlRanking *self, guint element);
FlTie fl_ranking_get_tie (FlRanking *self, guint element);
double fl_ranking_get_rank (FlRanking *self, guint element, FlTieRule rule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlRanking, fl_ranking_unref)
