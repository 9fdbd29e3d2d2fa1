/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-comparison-tables.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_comparison (dataset->comparison,
                                 fl_comparison_find_groups (dataset->comparison));
}

const FlExhibitKind fl_comparison_table = {
  .name = "comparison",
  .title = N_ ("Ranks for Every Group"),
  .source = FL_SOURCE_SPECTRA,
  .options = FL_EXHIBIT_COMPARISON,
  .make_table = make,
};
