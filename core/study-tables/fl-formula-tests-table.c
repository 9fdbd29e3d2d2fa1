/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-significance.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_formula_tests (dataset->comparison, 1U << FL_GROUP_ALL, FL_METRIC_FIRST);
}

const FlExhibitKind fl_formula_tests_table = {
  .name = "formula-tests",
  .title = N_ ("Significance: Formulas"),
  .source = FL_SOURCE_SPECTRA,
  .options = FL_EXHIBIT_COMPARISON,
  .make_table = make,
};
