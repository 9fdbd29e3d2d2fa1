/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-listing.h"
#include "canvas/fl-canvas.h"
#include "charts/fl-heat.h"
#include "tables/fl-table.h"

/* Lines of source, each tinted by its score, with its number and its rank. A listing without an
 * assessment has rScores, and the number of mutants in place of a rank. */
typedef struct
{
  const FlListing *listing;
  const FlHeatScale *scale;
  const guint *lines;      /* 0 leaves a row empty */
  const gboolean *changed; /* for each row, whether it differs from the other side's; or NULL */
  guint n_rows;
  gboolean with_scores;
} FlCodeBlock;

/* A long line wraps between names. This raises each of @heights to what its row needs, so that two
 * blocks can be given rows that line up. */
void fl_code_block_fit_rows (const FlCodeBlock *self,
                             FlCanvas *canvas,
                             double width,
                             double *heights);

/* Returns the y below the block. */
double fl_code_block_draw (const FlCodeBlock *self,
                           FlCanvas *canvas,
                           const double *heights,
                           double x,
                           double y,
                           double width);

/* Returns a sentence that says where the best-ranked fault is, or NULL if the block shows that
 * fault. The block may lack a listing. */
char *fl_code_block_describe_absent_fault (const FlCodeBlock *self);

/* Returns an empty table for lines, with the rules of @assessment as its note. */
FlTable *fl_code_block_start_table (const FlAssessment *assessment);

/* Adds the block's lines to such a table. */
void fl_code_block_tabulate (const FlCodeBlock *self, FlTable *table);
