/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-history-tables.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_knowledge_summary (dataset->timelines);
}

const FlExhibitKind fl_knowledge_counts_table = {
  .name = "knowledge-counts",
  .title = N_ ("Knowledge"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_table = make,
};
