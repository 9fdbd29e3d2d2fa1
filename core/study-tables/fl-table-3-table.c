/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-history-tables.h"
#include "exhibits/fl-dataset.h"

static void
add_pattern (FlTable *table, GPtrArray *timelines, FlPattern pattern, guint total)
{
  static const char *const titles[FL_N_PATTERNS] = {
    N_ ("Not known"),
    N_ ("1: Written in the window"),
    N_ ("2: Written and changed in the window"),
    N_ ("3: Older, but changed in the window"),
    N_ ("4: Neither written nor changed in the window"),
  };

  fl_table_add_title (table, titles[pattern]);
  for (FlRule rule = 0; rule < FL_N_RULES; rule++)
    {
      guint n_bugs = 0;
      guint n_tests = fl_timelines_count_pattern (timelines, rule, pattern, &n_bugs);

      fl_table_add_integer (table, n_tests);
      fl_table_add_real (table, total > 0 ? 100.0 * n_tests / total : NAN);
      fl_table_add_integer (table, n_bugs);
    }
}

/* Table 3 of the paper: the tests and bugs of each pattern, under both rules. */
static FlTable *
make (const FlDataset *dataset, GError **error)
{
  static const FlColumn columns[] = {
    { "pattern", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_INTEGER, N_ ("Tests"), N_ ("Chen et al.’s rule") },
    { "percent", FL_COLUMN_PERCENT, "%", N_ ("Chen et al.’s rule") },
    { "bugs", FL_COLUMN_INTEGER, N_ ("Bugs"), N_ ("Chen et al.’s rule") },
    { "strict_tests", FL_COLUMN_INTEGER, N_ ("Tests"), N_ ("Strict rule") },
    { "strict_percent", FL_COLUMN_PERCENT, "%", N_ ("Strict rule") },
    { "strict_bugs", FL_COLUMN_INTEGER, N_ ("Bugs"), N_ ("Strict rule") },
    { NULL },
  };
  g_autoptr (FlTable) summary = fl_tabulate_pattern_summary (dataset->timelines);
  FlTable *table = fl_table_new (columns);
  guint total = 0;

  for (guint i = 0; i < dataset->timelines->len; i++)
    total += ((FlTimeline *) dataset->timelines->pdata[i])->lanes->len;

  for (FlPattern pattern = FL_PATTERN_CREATED; pattern < FL_N_PATTERNS; pattern++)
    add_pattern (table, dataset->timelines, pattern, total);
  if (fl_timelines_count_pattern (dataset->timelines, FL_RULE_PAPER, FL_PATTERN_UNKNOWN, NULL)
          + fl_timelines_count_pattern (dataset->timelines, FL_RULE_STRICT, FL_PATTERN_UNKNOWN,
                                        NULL)
      > 0)
    add_pattern (table, dataset->timelines, FL_PATTERN_UNKNOWN, total);

  fl_table_add_break (table, FL_BREAK_TOTAL);
  fl_table_add_title (table, N_ ("Total"));
  for (FlRule rule = 0; rule < FL_N_RULES; rule++)
    {
      fl_table_add_integer (table, total);
      fl_table_add_real (table, total > 0 ? 100 : NAN);
      fl_table_add_missing (table);
    }

  fl_table_take_lead (
      table, g_strdup (_ ("Chen et al.’s window runs from the report to its resolution. The "
                          "strict one has all from the report on, and the fix commit.")));
  fl_table_take_note (table, g_strdup (fl_table_get_note (summary)));

  return table;
}

const FlExhibitKind fl_table_3_table = {
  .name = "table-3",
  .title = N_ ("Timelines of the Triggering Tests"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_table = make,
};
