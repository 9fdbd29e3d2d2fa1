/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-comparison-tables.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_failures (dataset->comparison,
                               fl_comparison_find_groups (dataset->comparison));
}

const FlExhibitKind fl_failures_table = {
  .name = "failures",
  .title = N_ ("Bugs on Which Tests Fail"),
  .source = FL_SOURCE_SPECTRA,
  .options = FL_EXHIBIT_MANY_BUGS | FL_EXHIBIT_COUNTING | FL_EXHIBIT_VERSION | FL_EXHIBIT_LEVEL
             | FL_EXHIBIT_RULE,
  .make_table = make,
};
