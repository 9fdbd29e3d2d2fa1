/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-assessment.h"

typedef struct
{
  const char *text;
  guint element; /* the line's, or its innermost measured function's, or FL_NO_ELEMENT */
  gboolean faulty;

  /* Both are NAN for a line that is not executable. The rank is also NAN where it would mean
   * nothing: if the ranking has no scores, if the line is no fault and is not suspected, and after
   * the first line of a function that was measured as a whole. */
  double score;
  double rank;

  gboolean lacks_code; /* It is marked as faulty because the fix adds code next to it. */
} FlListingLine;

/* A source file with a score and a rank for each line. It never changes. */
typedef struct
{
  FlAssessment *assessment; /* NULL if the lines have rScores in place of scores */
  char *file;
  char *text;
  guint n_lines;
  FlListingLine *lines;
  GStrv texts;
} FlListing;

/* An error says why there is no source to show, and what to do. */
FlListing *fl_listing_new (FlAssessment *assessment, const char *file, GError **error);

/* Returns a listing without an assessment, whose lines the caller fills in. Takes over @text. */
FlListing *fl_listing_new_plain (const char *file, char *text);

FlListing *fl_listing_ref (FlListing *self);
void fl_listing_unref (FlListing *self);

/* Returns the files that @assessment has ranked, in order. The strings belong to its spectrum. */
GPtrArray *fl_assessment_list_files (const FlAssessment *assessment);

/* Lines count from 1. A line that the file does not have is empty and not executable. */
const FlListingLine *fl_listing_get_line (const FlListing *self, guint line);

/* Gives the lines to show around @line: its method, cut to @most lines or padded if it is very
 * short. The listing must have an assessment. */
void fl_listing_find_excerpt (const FlListing *self,
                              guint line,
                              guint most,
                              guint *first,
                              guint *last);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlListing, fl_listing_unref)
