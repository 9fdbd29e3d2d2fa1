/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-assessment.h"

/* The tests that have one outcome, and that execute the same of two lines. */
typedef struct
{
  gboolean is_failing;
  gboolean executes[2];
  GArray *tests; /* (element-type guint): indexes in the spectrum; never empty */

  /* What one such test adds to each line's score: the score, less the score without that test. It
   * is NAN unless the technique is a formula. */
  double effects[2];
} FlTestGroup;

/* Two lines of one ranking, and the tests that make their scores differ. */
typedef struct
{
  FlAssessment *assessment;
  guint lines[2]; /* elements of the ranking, of which the first ranks no lower */
  gboolean is_faulty[2];
  GArray *groups; /* (element-type FlTestGroup); those that tell the lines apart come first */
} FlContrast;

/* Contrasts two elements of the ranking of @assessment. If @other is FL_NO_ELEMENT, it is the
 * best-ranked fault. If @one is FL_NO_ELEMENT or the same as @other, it is the best-ranked line
 * besides. An error says why there is nothing to contrast. */
FlContrast *fl_contrast_new (FlAssessment *assessment, guint one, guint other, GError **error);
void fl_contrast_free (FlContrast *self);

/* Returns "Parser.java:12" for the line on one @side. */
char *fl_contrast_dup_name (const FlContrast *self, guint side);

/* Says in a few sentences why the two lines rank as they do. */
char *fl_contrast_explain (const FlContrast *self);

static inline gboolean
fl_test_group_tells_apart (const FlTestGroup *self)
{
  return self->executes[0] != self->executes[1];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlContrast, fl_contrast_free)
