/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-timeline.h"

/* A random sample of the tests that were written or changed in the window, with a stratum for each
 * project. A test's place in its stratum is the SHA-256 of "SEED BUG Class::method", so it depends
 * on no other test, on no machine and on no version. */
typedef struct
{
  FlRule rule;
  double confidence; /* these two are fractions */
  double margin;
  guint size; /* unless it is 0, this size overrides the confidence and the margin */
  guint64 seed;
} FlSamplePlan;

#define FL_SAMPLE_PLAN_DEFAULT                                                                     \
  {                                                                                                \
    FL_RULE_PAPER, 0.95, 0.05, 0, 1                                                                \
  }

/* Returns (element-type FlPick) the tests of the sample, in the order of @timelines, which must
 * outlive the result. */
GArray *fl_sample_draw (GPtrArray *timelines, const FlSamplePlan *plan);

/* A sheet for a rater to fill in, with a row for each test of the sample. */
FlTable *fl_tabulate_sample (GPtrArray *timelines, const FlSamplePlan *plan);

/* The population and the sample's size for each project. */
FlTable *fl_tabulate_strata (GPtrArray *timelines, const FlSamplePlan *plan);
