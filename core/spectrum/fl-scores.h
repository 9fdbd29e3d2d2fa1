/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-elements.h"

/* What a technique other than a formula says about each element, and why. */
typedef struct
{
  FlElements *elements;
  double *values;       /* for each element; NAN if the technique does not list it */
  const char **reasons; /* for each element: sentences, or NULL */
  guint *hosts;      /* for each element: itself, or another with its score whose place it shares */
  GArray *unmatched; /* (element-type double): the scores of names that match no element */
  char *absence;     /* why the technique has no ranking at all, or NULL */
  char *warning;     /* what else the user should know, or NULL */
  gboolean is_coarse;     /* the technique scores larger parts of the program than the elements */
  gboolean needs_failure; /* the scores mean nothing unless a test fails */

  /*< private >*/
  GStringChunk *texts;
} FlScores;

/* No element is listed at first. */
FlScores *fl_scores_new (FlElements *elements);

/* The scores of a technique that has nothing to go by. @absence is a message that says why. */
FlScores *fl_scores_new_absent (FlElements *elements, const char *absence);
void fl_scores_free (FlScores *self);

/* Gives @element (or none, for FL_NO_ELEMENT) the score @value, unless it has one as high. */
void fl_scores_raise (FlScores *self, guint element, double value, const char *reason);

/* Takes over the scores of @lines, and gives each of @elements the score of its best line. */
FlScores *fl_scores_lift (FlScores *lines, FlElements *elements);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlScores, fl_scores_free)
