/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-history-tables.h"

#include <glib/gi18n.h>

FlTable *
fl_tabulate_bugs (GPtrArray *timelines)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "reported", FL_COLUMN_TIME },
    { "resolved", FL_COLUMN_TIME },
    { "fix", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_INTEGER },
    { "patterns", FL_COLUMN_TEXT },
    { "strict_patterns", FL_COLUMN_TEXT },
    { "knowledge", FL_COLUMN_TEXT },
    { "warnings", FL_COLUMN_TEXT },
    { "note", FL_COLUMN_TEXT },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      fl_table_add_text (table, timeline->bug);
      fl_table_add_time (table, timeline->dates.reported);
      fl_table_add_time (table, timeline->dates.resolved);
      fl_table_add_text (table, timeline->fix != NULL ? timeline->fix->id : NULL);
      fl_table_add_integer (table, timeline->lanes->len);
      fl_table_take_text (table, fl_timeline_list_patterns (timeline, FL_RULE_PAPER, ";"));
      fl_table_take_text (table, fl_timeline_list_patterns (timeline, FL_RULE_STRICT, ";"));
      fl_table_add_text (table, fl_knowledge_names[timeline->knowledge]);
      fl_table_take_text (table, fl_warnings_to_string (timeline->warnings));
      fl_table_add_text (table, timeline->note);
    }

  return table;
}

static const char *
get_category_source (const FlLane *lane)
{
  if (lane->labels->len > 0)
    return lane->category != FL_CATEGORY_NONE ? "labelled" : "disputed";

  return lane->category != FL_CATEGORY_NONE ? FL_RATER_SUGGESTED : NULL;
}

FlTable *
fl_tabulate_patterns (GPtrArray *timelines)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "test", FL_COLUMN_TEXT },
    { "pattern", FL_COLUMN_INTEGER },
    { "strict_pattern", FL_COLUMN_INTEGER },
    { "knowledge", FL_COLUMN_TEXT },
    { "published_pattern", FL_COLUMN_INTEGER },
    { "category", FL_COLUMN_TEXT },
    { "warnings", FL_COLUMN_TEXT },
    { "events", FL_COLUMN_TEXT },
    { "category_source", FL_COLUMN_TEXT },
    { NULL },
  };
  static const char *const sources[] = { NULL, "published", "mined" };
  FlTable *table = fl_table_new (columns);
  g_autoptr (GArray) tests = fl_timelines_list_tests (timelines);

  for (guint i = 0; i < tests->len; i++)
    {
      const FlPick *test = &g_array_index (tests, FlPick, i);
      const FlLane *lane = test->lane;

      fl_table_add_text (table, test->timeline->bug);
      fl_table_add_text (table, lane->test);
      fl_table_add_nonzero (table, lane->patterns[FL_RULE_PAPER]);
      fl_table_add_nonzero (table, lane->patterns[FL_RULE_STRICT]);
      fl_table_add_text (table, fl_knowledge_names[lane->verdict.knowledge]);
      fl_table_add_nonzero (table, lane->published_pattern);
      fl_table_add_text (table, fl_category_names[lane->category]);
      fl_table_take_text (table, fl_warnings_to_string (lane->warnings));
      fl_table_add_text (table, sources[lane->source]);
      fl_table_add_text (table, get_category_source (lane));
    }

  return table;
}

static char *
describe_sources (GPtrArray *timelines)
{
  guint counts[FL_EVENTS_MINED + 1] = { 0 };
  g_autoptr (GArray) tests = fl_timelines_list_tests (timelines);

  for (guint i = 0; i < tests->len; i++)
    {
      const FlLane *lane = g_array_index (tests, FlPick, i).lane;

      counts[lane->patterns[FL_RULE_PAPER] != FL_PATTERN_UNKNOWN ? lane->source : FL_EVENTS_NONE]++;
    }

  return g_strdup_printf (
      _ ("A bug counts for each pattern that one of its tests has. Tests with mined events: %u; "
         "with published events: %u; left out for lack of events or dates: %u."),
      counts[FL_EVENTS_MINED], counts[FL_EVENTS_PUBLISHED], counts[FL_EVENTS_NONE]);
}

FlTable *
fl_tabulate_pattern_summary (GPtrArray *timelines)
{
  static const FlColumn columns[] = {
    { "rule", FL_COLUMN_TEXT },
    { "pattern", FL_COLUMN_INTEGER },
    { "tests", FL_COLUMN_INTEGER },
    { "bugs", FL_COLUMN_INTEGER },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (table, describe_sources (timelines));
  for (FlRule rule = 0; rule < FL_N_RULES; rule++)
    for (FlPattern pattern = FL_PATTERN_CREATED; pattern < FL_N_PATTERNS; pattern++)
      {
        guint n_bugs;
        guint n_tests = fl_timelines_count_pattern (timelines, rule, pattern, &n_bugs);

        fl_table_add_text (table, fl_rule_names[rule]);
        fl_table_add_integer (table, pattern);
        fl_table_add_integer (table, n_tests);
        fl_table_add_integer (table, n_bugs);
      }

  return table;
}

FlTable *
fl_tabulate_knowledge_summary (GPtrArray *timelines)
{
  static const FlColumn columns[] = { { "knowledge", FL_COLUMN_TEXT },
                                      { "tests", FL_COLUMN_INTEGER },
                                      { "bugs", FL_COLUMN_INTEGER },
                                      { NULL } };
  static const FlKnowledge order[] = { FL_KNOWLEDGE_DIRECT, FL_KNOWLEDGE_INDIRECT,
                                       FL_KNOWLEDGE_NONE, FL_KNOWLEDGE_UNDETERMINED };
  FlTable *table = fl_table_new (columns);
  guint n_tests[FL_N_KNOWLEDGES] = { 0 };
  guint n_bugs[FL_N_KNOWLEDGES] = { 0 };

  for (guint i = 0; i < timelines->len; i++)
    {
      const FlTimeline *timeline = timelines->pdata[i];

      n_bugs[timeline->knowledge]++;
      for (guint j = 0; j < timeline->lanes->len; j++)
        n_tests[fl_timeline_get_lane (timeline, j)->verdict.knowledge]++;
    }

  fl_table_take_note (
      table,
      g_strdup (_ ("Under the strict rule. A bug counts once, by the test that knew most.")));
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      fl_table_add_text (table, fl_knowledge_names[order[i]]);
      fl_table_add_integer (table, n_tests[order[i]]);
      fl_table_add_integer (table, n_bugs[order[i]]);
    }

  return table;
}

static void
add_change (FlTable *table, const FlEvent *event)
{
  fl_table_take_text (table, event != NULL ? fl_event_dup_subjects (event) : NULL);
  fl_table_take_text (table, event != NULL ? fl_event_dup_places (event) : NULL);
}

FlTable *
fl_tabulate_knowledge (GPtrArray *timelines)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },       { "test", FL_COLUMN_TEXT },
    { "knowledge", FL_COLUMN_TEXT }, { "reason", FL_COLUMN_TEXT },
    { "commit", FL_COLUMN_TEXT },    { "time", FL_COLUMN_TIME },
    { "support", FL_COLUMN_TEXT },   { "lines", FL_COLUMN_TEXT },
    { "arrived", FL_COLUMN_TIME },   { NULL },
  };
  FlTable *table = fl_table_new (columns);
  g_autoptr (GArray) tests = fl_timelines_list_tests (timelines);

  for (guint i = 0; i < tests->len; i++)
    {
      const FlPick *test = &g_array_index (tests, FlPick, i);
      const FlLane *lane = test->lane;
      const FlEvent *event = lane->verdict.event;

      fl_table_add_text (table, test->timeline->bug);
      fl_table_add_text (table, lane->test);
      fl_table_add_text (table, fl_knowledge_names[lane->verdict.knowledge]);
      fl_table_add_text (table, fl_ground_names[lane->verdict.ground]);
      fl_table_add_text (table, event != NULL ? event->commit->id : NULL);
      fl_table_add_time (table, event != NULL ? event->commit->time : FL_TIME_NONE);
      add_change (table, event);
      fl_table_add_time (table, event != NULL ? event->commit->arrived : FL_TIME_NONE);
    }

  return table;
}

/* A row of a timeline's table: a moment, or its late arrival on the main line. */
typedef struct
{
  FlTime time;
  const FlMoment *moment;
  gboolean is_arrival;
} Row;

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  const Row *one = a;
  const Row *other = b;

  if (one->time != other->time)
    return one->time > other->time ? 1 : -1;

  return one->is_arrival - other->is_arrival;
}

static GArray *
list_rows (const FlTimeline *timeline)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  for (guint i = 0; i < timeline->moments->len; i++)
    {
      const FlMoment *moment = fl_timeline_get_moment (timeline, i);
      Row own = { moment->time, moment, FALSE };
      Row arrival = { fl_timeline_get_late_arrival (timeline, moment), moment, TRUE };

      if (moment->kind != FL_MOMENT_VBUGGY)
        g_array_append_val (rows, own);
      if (arrival.time != FL_TIME_NONE)
        g_array_append_val (rows, arrival);
    }
  g_array_sort (rows, compare_rows);

  return rows;
}

FlTable *
fl_tabulate_timeline (const FlTimeline *timeline)
{
  static const FlColumn columns[] = {
    { "time", FL_COLUMN_TIME },    { "event", FL_COLUMN_TEXT },
    { "test", FL_COLUMN_TEXT },    { "commit", FL_COLUMN_TEXT },
    { "summary", FL_COLUMN_TEXT }, { "support", FL_COLUMN_TEXT },
    { "lines", FL_COLUMN_TEXT },   { NULL },
  };
  FlTable *table = fl_table_new (columns);
  g_autoptr (GArray) rows = list_rows (timeline);

  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);
      const FlMoment *moment = row->moment;

      fl_table_add_time (table, row->time);
      fl_table_add_text (table,
                         row->is_arrival ? "reached-main-line" : fl_moment_get_name (moment));
      fl_table_add_text (table, moment->lane != NULL ? moment->lane->test : NULL);
      fl_table_add_text (table, moment->commit != NULL ? moment->commit->id : NULL);
      fl_table_add_text (table,
                         moment->commit != NULL ? moment->commit->summary : timeline->report_url);
      add_change (table, moment->event);
    }

  return table;
}
