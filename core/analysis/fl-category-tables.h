/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-timeline.h"

/* The categories of change to triggering tests, and how far raters agree on them. The rater
 * FL_RATER_SUGGESTED stands for Faultline's own suggestions. Each @timelines is (element-type
 * FlTimeline). */

/* Returns the sorted names of the raters who labelled any test. */
GStrv fl_list_raters (GPtrArray *timelines, gboolean with_consensus);

/* Fails if one of @raters (nullable) has labelled no test. */
gboolean fl_check_raters (GPtrArray *timelines, const char *const *raters, GError **error);

/* A row for each label. */
FlTable *fl_tabulate_labels (GPtrArray *timelines);

typedef struct
{
  FlRule rule;
  const char *rater; /* count only this rater's categories, unless it is NULL */
  gboolean labelled; /* count only labels, and no suggestions */
} FlCategoryCount;

/* The paper's Table 4, over the tests that have a label or were touched under the rule. */
FlTable *fl_tabulate_categories (GPtrArray *timelines, const FlCategoryCount *count);

/* Cohen's kappa for each pair of @raters, over the tests that both have labelled. */
FlTable *fl_tabulate_agreement (GPtrArray *timelines, const char *const *raters);

/* For each pair of @raters, a row for each test on which the two differ. */
FlTable *fl_tabulate_disagreements (GPtrArray *timelines, const char *const *raters);
