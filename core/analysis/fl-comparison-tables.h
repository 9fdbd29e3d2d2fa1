/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-comparison.h"

/* A set of @groups has the bit 1 << group for each FlGroup in it. */

/* Returns FL_GROUP_ALL and each other group that has a bug. */
guint fl_comparison_find_groups (const FlComparison *self);

/* The paper's Tables 5 and 6: a row for each group, formula and version. */
FlTable *fl_tabulate_comparison (const FlComparison *self, guint groups);

/* Returns sentences on how many of the group's bugs the tests of each version detect. */
char *fl_comparison_describe_detection (const FlComparison *self, FlGroup group);

/* Returns sentences on how many of the group's bugs are not compared, and why. */
char *fl_comparison_describe_left_out (const FlComparison *self, FlGroup group);

/* A row for each bug, version and formula. */
FlTable *fl_tabulate_per_bug (const FlComparison *self, FlGroup group);

/* A row for each bug and formula that is not compared, with the reason. */
FlTable *fl_tabulate_left_out (const FlComparison *self, FlGroup group);

/* The paper's Table 7: for each version, group and project, the bugs on which tests fail. */
FlTable *fl_tabulate_failures (const FlComparison *self, guint groups);
