/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "study-tables/fl-study-tables.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_paper_ranks (dataset->comparison, FL_GROUP_PATTERN_4);
}

const FlExhibitKind fl_table_6_table = {
  .name = "table-6",
  .title = N_ ("Ranks for Bugs of Pattern 4"),
  .source = FL_SOURCE_SPECTRA,
  .options = FL_EXHIBIT_COMPARISON,
  .make_table = make,
};
