/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-group.h"

#include <glib/gi18n.h>

#include "analysis/fl-finding.h"

const char *const fl_group_names[] = { "all",    "pattern-1", "pattern-2", "pattern-3", "pattern-4",
                                       "only-3", "only-4",    "clean",     NULL };

char *
fl_group_describe (FlGroup group, FlRule rule)
{
  return g_strdup_printf (rule == FL_RULE_STRICT ? _ ("Group: %s, under the strict rule.")
                                                 : _ ("Group: %s, under Chen et al.’s rule."),
                          fl_group_names[group]);
}

/* Whether a test is of the kind that the group is made of. */
static gboolean
fits_group (const FlLane *lane, FlRule rule, FlGroup group)
{
  switch (group)
    {
    case FL_GROUP_ALL:
      return TRUE;
    case FL_GROUP_ONLY_3:
      return lane->patterns[rule] == FL_PATTERN_MODIFIED;
    case FL_GROUP_ONLY_4:
      return lane->patterns[rule] == FL_PATTERN_UNTOUCHED;
    case FL_GROUP_CLEAN:
      return lane->verdict.knowledge == FL_KNOWLEDGE_NONE;
    default:
      return lane->patterns[rule] == FL_PATTERN_CREATED + (group - FL_GROUP_PATTERN_1);
    }
}

gboolean
fl_timeline_is_in_group (const FlTimeline *self, FlRule rule, FlGroup group)
{
  guint count = 0;

  if (group == FL_GROUP_CLEAN)
    return fl_timeline_is_clean (self);

  for (guint i = 0; i < self->lanes->len; i++)
    count += fits_group (fl_timeline_get_lane (self, i), rule, group);

  return group == FL_GROUP_ALL
         || (count > 0 && (group < FL_GROUP_ONLY_3 || count == self->lanes->len));
}

GPtrArray *
fl_timelines_filter (GPtrArray *timelines, FlRule rule, FlGroup group)
{
  GPtrArray *members = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_timeline_unref);

  for (guint i = 0; i < timelines->len; i++)
    if (fl_timeline_is_in_group (timelines->pdata[i], rule, group))
      g_ptr_array_add (members, fl_timeline_ref (timelines->pdata[i]));

  return members;
}

static void
add_exclusion (FlTable *table,
               const FlTimeline *timeline,
               const FlLane *lane,
               FlRule rule,
               FlGroup group)
{
  FlPattern pattern = lane->patterns[rule];
  gboolean by_pattern = group != FL_GROUP_CLEAN && pattern != FL_PATTERN_UNKNOWN;
  const FlEvent *event = by_pattern ? fl_pattern_find_event (lane->history, &timeline->dates, rule)
                                    : lane->verdict.event;

  fl_table_add_text (table, timeline->bug);
  fl_table_add_text (table, lane->test);
  fl_table_add_text (
      table, by_pattern ? fl_group_names[FL_GROUP_PATTERN_1 + (pattern - FL_PATTERN_CREATED)]
                        : fl_ground_names[lane->verdict.ground]);
  fl_table_add_text (table, event != NULL ? event->commit->id : NULL);
  fl_table_take_text (table, event != NULL ? fl_event_dup_places (event) : NULL);
  fl_table_take_text (table, by_pattern ? g_strdup (fl_pattern_describe (pattern))
                                        : fl_finding_describe_verdict (timeline, lane));
}

/* For a reason that is the bug's own, and not that of one test. */
static void
add_bug_exclusion (FlTable *table,
                   const FlTimeline *timeline,
                   const char *reason,
                   const FlCommit *commit,
                   const char *explanation)
{
  fl_table_add_text (table, timeline->bug);
  fl_table_add_missing (table);
  fl_table_add_text (table, reason);
  fl_table_add_text (table, commit != NULL ? commit->id : NULL);
  fl_table_add_missing (table);
  fl_table_add_text (table, explanation);
}

FlTable *
fl_tabulate_exclusions (GPtrArray *timelines, FlRule rule, FlGroup group)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "test", FL_COLUMN_TEXT },
    { "reason", FL_COLUMN_TEXT },
    { "commit", FL_COLUMN_TEXT },
    { "lines", FL_COLUMN_TEXT },
    { "explanation", FL_COLUMN_TEXT },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      if (fl_timeline_is_in_group (timeline, rule, group))
        continue;

      for (guint j = 0; j < timeline->lanes->len; j++)
        if (!fits_group (fl_timeline_get_lane (timeline, j), rule, group))
          add_exclusion (table, timeline, fl_timeline_get_lane (timeline, j), rule, group);

      if (timeline->lanes->len == 0)
        add_bug_exclusion (table, timeline, "no-tests", NULL, _ ("No triggering test is known."));
      else if (group == FL_GROUP_CLEAN && timeline->knowledge == FL_KNOWLEDGE_NONE)
        add_bug_exclusion (table, timeline, fl_presence_names[timeline->presence], timeline->vbuggy,
                           fl_finding_describe_presence (timeline));
    }

  return table;
}

/* Whether a bug that is not in a group might be, if all were known of its tests. */
static gboolean
is_undecided (const FlTimeline *timeline, FlRule rule, FlGroup group)
{
  guint unknown = fl_timeline_count_pattern (timeline, rule, FL_PATTERN_UNKNOWN);
  guint untouched = fl_timeline_count_pattern (timeline, rule, FL_PATTERN_UNTOUCHED);

  if (group == FL_GROUP_CLEAN)
    return timeline->knowledge == FL_KNOWLEDGE_UNDETERMINED
           || (timeline->knowledge == FL_KNOWLEDGE_NONE
               && (timeline->presence == FL_PRESENCE_UNKNOWN
                   || timeline->presence == FL_PRESENCE_CODE_CHANGED));

  return timeline->lanes->len == 0
         || (unknown > 0
             && (group == FL_GROUP_PATTERN_4 ? untouched == 0
                                             : unknown + untouched == timeline->lanes->len));
}

FlTable *
fl_tabulate_tiers (GPtrArray *timelines)
{
  static const FlColumn columns[] = {
    { "group", FL_COLUMN_TEXT },
    { "rule", FL_COLUMN_TEXT },
    { "bugs", FL_COLUMN_INTEGER },
    { "excluded", FL_COLUMN_INTEGER },
    { "unknown", FL_COLUMN_INTEGER },
    { "meaning", FL_COLUMN_TEXT },
    { NULL },
  };
  static const struct
  {
    FlGroup group;
    FlRule rule;
    const char *meaning;
  } tiers[] = {
    { FL_GROUP_PATTERN_4, FL_RULE_PAPER, N_ ("One test was untouched while the report was open") },
    { FL_GROUP_ONLY_4, FL_RULE_PAPER, N_ ("Every test was untouched while the report was open") },
    { FL_GROUP_PATTERN_4, FL_RULE_STRICT,
      N_ ("One test was untouched from the report through the fix") },
    { FL_GROUP_ONLY_4, FL_RULE_STRICT,
      N_ ("Every test was untouched from the report through the fix") },
    { FL_GROUP_CLEAN, FL_RULE_STRICT,
      N_ ("The bug was there, and no test, nor anything that one depends on, changed what it "
          "does") },
  };
  FlTable *table = fl_table_new (columns);

  for (gsize t = 0; t < G_N_ELEMENTS (tiers); t++)
    {
      guint members = 0, unknown = 0;

      for (guint i = 0; i < timelines->len; i++)
        {
          members += fl_timeline_is_in_group (timelines->pdata[i], tiers[t].rule, tiers[t].group);
          unknown += is_undecided (timelines->pdata[i], tiers[t].rule, tiers[t].group);
        }

      fl_table_add_text (table, fl_group_names[tiers[t].group]);
      fl_table_add_text (table, fl_rule_names[tiers[t].rule]);
      fl_table_add_integer (table, members);
      fl_table_add_integer (table, timelines->len - members - unknown);
      fl_table_add_integer (table, unknown);
      fl_table_add_text (table, _ (tiers[t].meaning));
    }

  return table;
}
