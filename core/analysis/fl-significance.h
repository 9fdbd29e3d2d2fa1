/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-comparison.h"
#include "stats/fl-statistics.h"

/* Statistical tests of the differences in a comparison. The three tables of tests have the same
 * columns: what is held fixed, the two things compared, and the result. Holm's correction is
 * applied within each family of tests. */

/* Wilcoxon's test of each pair of versions, for each group and formula. Each group is a family. */
FlTable *fl_tabulate_version_tests (const FlComparison *self, guint groups, FlMetric metric);

/* Wilcoxon's test of each pair of formulas, on the bugs that both rank. Each group and version is a
 * family. */
FlTable *fl_tabulate_formula_tests (const FlComparison *self, guint groups, FlMetric metric);

/* The Mann–Whitney test of one group against another, for each formula and version, as one family.
 * A bug that is in both groups is left out of both. If one group contains the other, such a bug is
 * left out of only the larger. */
FlTable *fl_tabulate_group_tests (const FlComparison *self,
                                  FlGroup first,
                                  FlGroup second,
                                  FlMetric metric);

/* Intervals for MFR and MAR, and for their ratios to the baseline's. */
FlTable *fl_tabulate_intervals (const FlComparison *self,
                                guint groups,
                                const FlBootstrap *bootstrap);
