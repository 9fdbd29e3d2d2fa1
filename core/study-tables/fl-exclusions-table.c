/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_exclusions (dataset->timelines, dataset->rule, FL_GROUP_CLEAN);
}

const FlExhibitKind fl_exclusions_table = {
  .name = "exclusions",
  .title = N_ ("Why Bugs Are Not Clean"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_table = make,
};
