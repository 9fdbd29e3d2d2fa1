/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "study-tables/fl-study-tables.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  g_autoptr (FlFaultRanks) ranks = fl_dataset_rank_faults (dataset);

  return fl_tabulate_sorted_ranks (ranks, FL_SORTING_FIX_PATTERN);
}

const FlExhibitKind fl_by_fix_pattern_table = {
  .name = "by-fix-pattern",
  .title = N_ ("Ranks by Bug-Fix Pattern"),
  .source = FL_SOURCE_BUGSJS,
  .options = FL_EXHIBIT_RANKS,
  .make_table = make,
};
