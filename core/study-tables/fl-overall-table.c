/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "study-tables/fl-study-tables.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_ranks (dataset->comparison, FL_GROUP_ALL);
}

const FlExhibitKind fl_overall_table = {
  .name = "overall",
  .title = N_ ("Ranks by Technique and Version"),
  .source = FL_SOURCE_SPECTRA,
  .options = FL_EXHIBIT_COMPARISON,
  .make_table = make,
};
