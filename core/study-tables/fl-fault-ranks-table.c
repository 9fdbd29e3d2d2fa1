/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "study-tables/fl-study-tables.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  g_autoptr (FlFaultRanks) ranks = fl_dataset_rank_faults (dataset);

  return fl_tabulate_fault_ranks (ranks);
}

const FlExhibitKind fl_fault_ranks_table = {
  .name = "fault-ranks",
  .title = N_ ("Ranks of BugsJS’s Faults"),
  .source = FL_SOURCE_BUGSJS,
  .options = FL_EXHIBIT_RANKS,
  .make_table = make,
};
