/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-comparison-tables.h"
#include "analysis/fl-significance.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_version_tests (
      dataset->comparison, fl_comparison_find_groups (dataset->comparison), FL_METRIC_FIRST);
}

const FlExhibitKind fl_version_tests_table = {
  .name = "version-tests",
  .title = N_ ("Significance: Versions"),
  .source = FL_SOURCE_SPECTRA,
  .options = FL_EXHIBIT_COMPARISON,
  .make_table = make,
};
