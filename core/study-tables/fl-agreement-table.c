/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-category-tables.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  g_auto (GStrv) raters = fl_list_raters (dataset->timelines, FALSE);

  return fl_tabulate_agreement (dataset->timelines, (const char *const *) raters);
}

const FlExhibitKind fl_agreement_table = {
  .name = "agreement",
  .title = N_ ("Agreement of Raters"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_table = make,
};
