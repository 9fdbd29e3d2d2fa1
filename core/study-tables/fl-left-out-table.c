/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-comparison-tables.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_left_out (dataset->comparison, FL_GROUP_ALL);
}

const FlExhibitKind fl_left_out_table = {
  .name = "left-out",
  .title = N_ ("Bugs That Are Not Compared"),
  .source = FL_SOURCE_SPECTRA,
  .options = FL_EXHIBIT_MANY_BUGS | FL_EXHIBIT_COUNTING | FL_EXHIBIT_VERSION | FL_EXHIBIT_LEVEL
             | FL_EXHIBIT_FORMULA | FL_EXHIBIT_REQUIRE,
  .make_table = make,
};
