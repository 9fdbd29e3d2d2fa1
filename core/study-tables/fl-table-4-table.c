/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-category-tables.h"
#include "study-tables/fl-study-tables.h"

/* Table 4 of the paper: the categories of change. */
static FlTable *
make (const FlDataset *dataset, GError **error)
{
  static const FlColumn columns[] = {
    { "category", FL_COLUMN_TEXT },        { "tests", FL_COLUMN_INTEGER },
    { "percent", FL_COLUMN_PERCENT, "%" }, { "labelled", FL_COLUMN_INTEGER },
    { "suggested", FL_COLUMN_INTEGER },    { NULL },
  };
  g_autoptr (FlTable) counts = fl_tabulate_categories (dataset->timelines,
                                                       &(FlCategoryCount){ dataset->rule });
  FlTable *table = fl_table_new (columns);

  for (guint row = 0; row < fl_table_get_n_rows (counts); row++)
    {
      fl_table_copy_cell (table, counts, row, "title");
      fl_table_copy_rest (table, 1, counts, row);
    }
  fl_table_take_note (table, g_strdup (fl_table_get_note (counts)));

  return table;
}

const FlExhibitKind fl_table_4_table = {
  .name = "table-4",
  .title = N_ ("Changes to the Triggering Tests"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS | FL_EXHIBIT_RULE,
  .make_table = make,
};
