/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-category-tables.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_categories (dataset->timelines, &(FlCategoryCount){ dataset->rule });
}

const FlExhibitKind fl_category_counts_table = {
  .name = "category-counts",
  .title = N_ ("Categories of Change"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS | FL_EXHIBIT_RULE,
  .make_table = make,
};
