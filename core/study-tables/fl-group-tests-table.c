/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-significance.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_group_tests (dataset->comparison, FL_GROUP_PATTERN_3, FL_GROUP_PATTERN_4,
                                  FL_METRIC_FIRST);
}

const FlExhibitKind fl_group_tests_table = {
  .name = "group-tests",
  .title = N_ ("Significance: Pattern 3 Against 4"),
  .source = FL_SOURCE_SPECTRA,
  .options = FL_EXHIBIT_COMPARISON,
  .make_table = make,
};
