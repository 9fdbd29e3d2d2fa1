/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-timeline.h"

/* A bug is in the group of each pattern that one of its tests has, and in an "only" group if all
 * of them have that pattern. Whether it is clean does not depend on the rule. */
typedef enum
{
  FL_GROUP_ALL,
  FL_GROUP_PATTERN_1,
  FL_GROUP_PATTERN_2,
  FL_GROUP_PATTERN_3,
  FL_GROUP_PATTERN_4,
  FL_GROUP_ONLY_3,
  FL_GROUP_ONLY_4,
  FL_GROUP_CLEAN,
  FL_N_GROUPS,
} FlGroup;

extern const char *const fl_group_names[];

/* A sentence that says that only this group is shown. */
char *fl_group_describe (FlGroup group, FlRule rule);

gboolean fl_timeline_is_in_group (const FlTimeline *self, FlRule rule, FlGroup group);

/* Returns (element-type FlTimeline) a new array of the timelines that are in the group. */
GPtrArray *fl_timelines_filter (GPtrArray *timelines, FlRule rule, FlGroup group);

/* A row for each test that keeps a bug out of the group, with the reason. */
FlTable *fl_tabulate_exclusions (GPtrArray *timelines, FlRule rule, FlGroup group);

/* A row for each tier of cleanness, from the paper's down to the strictest. */
FlTable *fl_tabulate_tiers (GPtrArray *timelines);
