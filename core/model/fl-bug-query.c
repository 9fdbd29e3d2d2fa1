/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-bug-query.h"

#include <math.h>

#include "base/fl-containers.h"
#include "base/fl-names.h"
#include "model/fl-properties.h"

typedef enum
{
  SORT_BY_NAME,
  SORT_BY_PATTERN,
  SORT_BY_KNOWLEDGE,
  SORT_BY_EVIDENCE,
  SORT_BY_WARNINGS,
  SORT_BY_RANK_CHANGE,
} SortKey;

typedef enum
{
  CHANGE_WORSE,
  CHANGE_SAME,
  CHANGE_BETTER,
  CHANGE_UNRANKED,
} RankChange;

struct _FlBugQuery
{
  GObject parent_instance;

  const char *text;
  const char *const *names;
  FlRule rule;
  int group;
  int knowledge;
  int evidence;
  int change;
  int warned;
  SortKey order;
};

G_DEFINE_FINAL_TYPE (FlBugQuery, fl_bug_query, G_TYPE_OBJECT)

#define FIELD(name) G_STRUCT_OFFSET (FlBugQuery, name)

static void
fl_bug_query_class_init (FlBugQueryClass *klass)
{
  static const char *const keys[] = { "name",     "pattern",     "knowledge", "evidence",
                                      "warnings", "rank-change", NULL };
  static const char *const changes[] = { "worse", "same", "better", "unranked", NULL };
  static const char *const answers[] = { "no", "yes", NULL };
  const FlProperty properties[] = {
    { "text", G_TYPE_STRING, FIELD (text) },
    { "names", G_TYPE_STRV, FIELD (names) },
    { "rule", fl_enum_register ("FlRule", fl_rule_names), FIELD (rule) },
    { "group", fl_enum_register_filter ("FlGroupFilter", fl_group_names), FIELD (group) },
    { "knowledge", fl_enum_register_filter ("FlKnowledgeFilter", fl_knowledge_names),
      FIELD (knowledge) },
    { "evidence", fl_enum_register_filter ("FlEvidenceFilter", fl_evidence_names),
      FIELD (evidence) },
    { "change", fl_enum_register_filter ("FlChangeFilter", changes), FIELD (change) },
    { "warned", fl_enum_register_filter ("FlWarningFilter", answers), FIELD (warned) },
    { "order", fl_enum_register ("FlBugOrder", keys), FIELD (order) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
}

static void
fl_bug_query_init (FlBugQuery *self)
{
  self->text = "";
  fl_bug_query_reset (self, NULL);
}

void
fl_bug_query_reset (FlBugQuery *self, GStrv names)
{
  g_object_set (self, "names", names, "group", FL_FILTER_ANY, "knowledge", FL_FILTER_ANY,
                "evidence", FL_FILTER_ANY, "change", FL_FILTER_ANY, "warned", FL_FILTER_ANY, NULL);
}

static gboolean
contains (const char *whole, const char *part)
{
  g_autofree char *folded_whole = fl_name_fold (whole);
  g_autofree char *folded_part = fl_name_fold (part);

  return strstr (folded_whole, folded_part) != NULL;
}

static gboolean
has_text (FlBugItem *item, const char *text)
{
  const FlBug *bug = fl_bug_item_get_bug (item);

  if (*text == '\0'
      || (fl_bug_item_get_title (item) != NULL && contains (fl_bug_item_get_title (item), text)))
    return TRUE;

  for (guint i = 0; i < bug->triggers->len; i++)
    if (contains (((FlTrigger *) bug->triggers->pdata[i])->name, text))
      return TRUE;

  return contains (bug->name, text) || (bug->note != NULL && contains (bug->note, text));
}

static double
get_ratio (FlBugItem *item)
{
  return fl_bug_item_get_outcome (item)->ranks[1] / fl_bug_item_get_outcome (item)->ranks[0];
}

static RankChange
get_change (FlBugItem *item)
{
  double ratio = get_ratio (item);

  return isnan (ratio) ? CHANGE_UNRANKED
         : ratio > 1   ? CHANGE_WORSE
         : ratio < 1   ? CHANGE_BETTER
                       : CHANGE_SAME;
}

static FlKnowledge
get_knowledge (FlBugItem *item)
{
  return fl_bug_item_get_timeline (item) != NULL ? fl_bug_item_get_timeline (item)->knowledge
                                                 : FL_KNOWLEDGE_UNDETERMINED;
}

static int
count_warnings (FlBugItem *item)
{
  return fl_bug_item_get_timeline (item) != NULL
             ? __builtin_popcount (fl_bug_item_get_timeline (item)->warnings)
             : 1;
}

static gboolean
admits (int wanted, int value)
{
  return wanted == FL_FILTER_ANY || wanted == value;
}

gboolean
fl_bug_query_matches (FlBugQuery *self, FlBugItem *item)
{
  const FlTimeline *timeline = fl_bug_item_get_timeline (item);
  const FlBug *bug = fl_bug_item_get_bug (item);

  return has_text (item, self->text)
         && (self->names == NULL || g_strv_contains (self->names, bug->name))
         && (self->group == FL_FILTER_ANY
             || (timeline != NULL && fl_timeline_is_in_group (timeline, self->rule, self->group)))
         && admits (self->knowledge, get_knowledge (item))
         && admits (self->evidence, fl_bug_item_get_outcome (item)->evidence[1])
         && admits (self->change, get_change (item))
         && admits (self->warned, count_warnings (item) > 0);
}

static FlPattern
find_lowest_pattern (const FlTimeline *timeline, FlRule rule)
{
  FlPattern pattern = FL_PATTERN_CREATED;

  while (pattern < FL_N_PATTERNS
         && (timeline == NULL || fl_timeline_count_pattern (timeline, rule, pattern) == 0))
    pattern++;

  return pattern;
}

/* The bug that is most worth a look has the lowest key. */
static double
get_key (const FlBugQuery *self, FlBugItem *item)
{
  switch (self->order)
    {
    case SORT_BY_PATTERN:
      return find_lowest_pattern (fl_bug_item_get_timeline (item), self->rule);
    case SORT_BY_KNOWLEDGE:
      return -(double) get_knowledge (item);
    case SORT_BY_EVIDENCE:
      return -(double) fl_bug_item_get_outcome (item)->evidence[1];
    case SORT_BY_WARNINGS:
      return -count_warnings (item);
    case SORT_BY_RANK_CHANGE:
      return isnan (get_ratio (item)) ? 0 : -get_ratio (item);
    default:
      return 0;
    }
}

int
fl_bug_query_compare (FlBugQuery *self, FlBugItem *a, FlBugItem *b)
{
  double one = get_key (self, a);
  double other = get_key (self, b);

  return one != other ? FL_COMPARE (one, other)
                      : fl_bug_compare (fl_bug_item_get_bug (a), fl_bug_item_get_bug (b));
}
