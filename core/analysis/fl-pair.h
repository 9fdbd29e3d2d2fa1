/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-listing.h"
#include "git/fl-diff.h"

typedef struct
{
  FlAssessment *assessment;
  FlListing *listing; /* NULL if there is no source to show */
  char *obstacle;     /* if there is none, a sentence that says why */
  guint focus;        /* the line to show first, or 0 */
} FlSide;

/* The first fault's rank in both versions under one formula; NAN where there is none. */
typedef struct
{
  FlTechnique *technique;
  double ranks[2];
} FlSlope;

/* One file in two versions of a bug. It never changes. */
typedef struct
{
  FlSide sides[2];
  GArray *rows;     /* FlDiffRow, with the first side as the old text */
  GArray *slopes;   /* FlSlope, for the main formulas and the sides' own technique */
  guint n_polluted; /* for hard and soft assertions, the polluted lines of all files */
} FlPair;

/* Pairs the file that has the focus in the first version, or else in the second. */
FlPair *fl_pair_new (FlAssessment *first, FlAssessment *second);

/* Pairs @file of the first version, or else of the second. With NULL, it is fl_pair_new(). */
FlPair *fl_pair_new_for_file (FlAssessment *first, FlAssessment *second, const char *file);

FlPair *fl_pair_ref (FlPair *self);
void fl_pair_unref (FlPair *self);

/* The line of @side in a row, or 0 for a gap. */
guint fl_pair_get_line (const FlPair *self, guint row, guint side);

/* Whether the code of a row differs. If @with_layout, so does a row whose text differs in any way.
 */
gboolean fl_pair_row_differs (const FlPair *self, guint row, gboolean with_layout);

/* Finds the first row of the next run of rows that differ after *@row, or with a negative @step of
 * the run before. Returns FALSE if there is none. */
gboolean fl_pair_find_change (const FlPair *self, gboolean with_layout, int step, guint *row);

/* Returns the files of the first version, and those that only the second has, in order of path.
 * The strings belong to the spectra. */
GPtrArray *fl_pair_list_files (const FlPair *self);

#define FL_PAIR_GAP G_MAXUINT

/* Fills @rows with the rows around the focus and any polluted rows, with FL_PAIR_GAP between two
 * that are apart. Returns their number, which is at most @most, and 0 if no side has source. */
guint fl_pair_find_excerpt (const FlPair *self, guint most, guint *rows);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlPair, fl_pair_unref)
