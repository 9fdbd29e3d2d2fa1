/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-scores.h"

/* One row of another tool's ranking. A member that the row does not give is "" or 0. */
typedef struct
{
  const char *file;
  const char *class_name;
  const char *method; /* with or without its parameters */
  guint line;
  double score;
} FlImportedScore;

/* A row whose file starts with this stands for a place that the list skips. */
#define FL_SKIPPED_RANK "(skipped rank"

/* The rows of a ranking that another tool made. */
typedef struct
{
  GArray *rows; /* (element-type FlImportedScore) */
  GStringChunk *strings;
} FlImportedRanking;

FlImportedRanking *fl_imported_ranking_new (void);
void fl_imported_ranking_free (FlImportedRanking *self);

void fl_imported_ranking_add (FlImportedRanking *self, const FlImportedScore *score);

/* Gives each of @elements the highest score among the rows for its lines, or else for its method,
 * its class or its file. A name that matches no element keeps its place, and the warning counts
 * those. @owner names the ranking in the warning and the reasons. */
FlScores *fl_imported_ranking_score (FlImportedRanking *self,
                                     FlElements *elements,
                                     const char *owner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlImportedRanking, fl_imported_ranking_free)
