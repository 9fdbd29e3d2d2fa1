/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-comparison.h"
#include "charts/fl-figure.h"

/* The bugs that are compared under one formula. */
typedef struct
{
  FlTechnique *technique;
  guint index;                  /* of the formula, in the comparison's criteria */
  GPtrArray *bugs;              /* FlComparedBug */
  double *ranks[FL_N_VERSIONS]; /* for each compared version, the first rank of each bug */
  double *found[FL_N_VERSIONS]; /* the same, but infinite where the technique lists no fault */
} FlRankSet;

/* The data of a chart of first ranks, with a set for each formula. */
typedef struct
{
  FlComparison *comparison;
  FlRankSet *sets;
  guint n_sets;
  double worst; /* the greatest rank */
} FlRankSets;

/* Takes the ranks under the first @n_formulas formulas. Gives @chart its notes on the bugs and the
 * rules, and an obstacle if no bug is compared. */
void fl_rank_sets_load (FlRankSets *self,
                        FlFigure *chart,
                        FlComparison *comparison,
                        FlGroup group,
                        guint n_techniques);
void fl_rank_sets_clear (FlRankSets *self);

/* Starts a row of a table with the columns "formula" and "version". */
void fl_rank_set_start_row (const FlRankSet *self, FlVersion version, FlTable *table);

const char *fl_rank_set_get_bug_name (const FlRankSet *self, guint bug);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlRankSets, fl_rank_sets_clear)
