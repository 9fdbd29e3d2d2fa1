/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-comparison-tables.h"
#include "study-tables/fl-study-tables.h"

static void
add_failures (FlTable *table, FlTable *counts, const char *project)
{
  static const char *const names[] = { "bugs", "measured", "none_failing", "any_failing",
                                       "trigger_failing" };

  for (FlGroup group = FL_GROUP_PATTERN_3; group <= FL_GROUP_PATTERN_4; group++)
    {
      int row = fl_table_find_row (counts,
                                   (const char *[]){ project, fl_group_names[group],
                                                     fl_version_names[FL_VERSION_VBUGGY], NULL });

      for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
        if (row >= 0)
          fl_table_copy_cell (table, counts, row, names[i]);
        else
          fl_table_add_integer (table, 0);
    }
}

/* Table 7 of the paper: by project, the bugs of patterns 3 and 4 on which tests fail in vBuggy. */
static FlTable *
make (const FlDataset *dataset, GError **error)
{
  static const FlColumn columns[] = {
    { "project", FL_COLUMN_TEXT },
    { "p3_bugs", FL_COLUMN_INTEGER, N_ ("Bugs"), N_ ("Pattern 3") },
    { "p3_measured", FL_COLUMN_INTEGER, N_ ("Measured"), N_ ("Pattern 3") },
    { "p3_none_failing", FL_COLUMN_INTEGER, N_ ("None fails"), N_ ("Pattern 3") },
    { "p3_any_failing", FL_COLUMN_INTEGER, N_ ("Any fails"), N_ ("Pattern 3") },
    { "p3_trigger_failing", FL_COLUMN_INTEGER, N_ ("Trigger fails"), N_ ("Pattern 3") },
    { "p4_bugs", FL_COLUMN_INTEGER, N_ ("Bugs"), N_ ("Pattern 4") },
    { "p4_measured", FL_COLUMN_INTEGER, N_ ("Measured"), N_ ("Pattern 4") },
    { "p4_none_failing", FL_COLUMN_INTEGER, N_ ("None fails"), N_ ("Pattern 4") },
    { "p4_any_failing", FL_COLUMN_INTEGER, N_ ("Any fails"), N_ ("Pattern 4") },
    { "p4_trigger_failing", FL_COLUMN_INTEGER, N_ ("Trigger fails"), N_ ("Pattern 4") },
    { NULL },
  };
  guint groups = 1U << FL_GROUP_PATTERN_3 | 1U << FL_GROUP_PATTERN_4;
  g_autoptr (FlComparison) as_paper = fl_comparison_count_as_paper (dataset->comparison, groups);
  g_autoptr (FlTable) counts = fl_tabulate_failures (as_paper, groups);
  FlTable *table = fl_table_new (columns);

  if (!(dataset->comparison->options.versions & 1U << FL_VERSION_VBUGGY))
    {
      fl_table_take_note (table,
                          g_strdup (_ ("vBuggy is not among the versions that are compared.")));
      return table;
    }

  for (guint first = 0; first < dataset->bugs->len;
       first = fl_dataset_find_project_end (dataset, first))
    {
      fl_table_add_text (table, ((FlBug *) dataset->bugs->pdata[first])->project->name);
      add_failures (table, counts, ((FlBug *) dataset->bugs->pdata[first])->project->name);
    }
  fl_table_add_break (table, FL_BREAK_TOTAL);
  fl_table_add_title (table, N_ ("Total"));
  add_failures (table, counts, "(all)");

  fl_table_take_lead (table, g_strdup (fl_table_get_note (counts)));
  fl_table_take_note (
      table,
      g_strdup (
          dataset->rule == FL_RULE_STRICT
              ? _ ("A bug counts for each pattern that one of its tests has under the strict rule.")
              : _ ("A bug counts for each pattern that one of its tests has under Chen et al.’s "
                   "rule.")));
  fl_table_add_paper_note (table, as_paper);

  return table;
}

const FlExhibitKind fl_table_7_table = {
  .name = "table-7",
  .title = N_ ("Bugs With Failing Tests in vBuggy"),
  .source = FL_SOURCE_SPECTRA,
  .options = FL_EXHIBIT_MANY_BUGS | FL_EXHIBIT_COUNTING | FL_EXHIBIT_VERSION | FL_EXHIBIT_LEVEL
             | FL_EXHIBIT_RULE,
  .make_table = make,
};
