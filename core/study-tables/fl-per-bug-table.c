/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-comparison-tables.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_per_bug (dataset->comparison, FL_GROUP_ALL);
}

const FlExhibitKind fl_per_bug_table = {
  .name = "per-bug",
  .title = N_ ("Each Bug’s Ranks"),
  .source = FL_SOURCE_SPECTRA,
  .options = FL_EXHIBIT_RANKS,
  .make_table = make,
};
