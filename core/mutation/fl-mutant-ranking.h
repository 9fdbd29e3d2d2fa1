/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mutation/fl-mutation-run.h"
#include "spectrum/fl-ranking.h"
#include "tables/fl-table.h"

/* The line of a mutation, and the lines of the statement around it. */
typedef struct
{
  guint line;
  guint first_line;
  guint last_line;
} FlSite;

/* Returns the element of @file that stands for the mutated line, or FL_NO_ELEMENT. A compiler may
 * count part of a long statement under an earlier line. */
guint fl_site_find_element (const FlSite *self, FlElements *elements, const char *file);

/* Ranks the spectrum of a mutant's file by Ochiai. */
FlRanking *fl_mutant_rank (FlSpectrum *spectrum);

/* Reads the mutant's result from such a ranking. */
FlMutantResult fl_mutant_judge (FlRanking *ranking, const FlSite *site);

/* Returns an empty table for each line's score, rank and rScore in one mutant. */
FlTable *fl_mutant_start_table (void);

/* Adds the rows of one suite to that table. */
void fl_mutant_tabulate (FlRanking *ranking,
                         const FlSite *site,
                         const char *suite,
                         const char *path,
                         FlTable *table);
