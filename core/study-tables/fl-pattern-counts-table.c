/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-history-tables.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_pattern_summary (dataset->timelines);
}

const FlExhibitKind fl_pattern_counts_table = {
  .name = "pattern-counts",
  .title = N_ ("Patterns"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_table = make,
};
