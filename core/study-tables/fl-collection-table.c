/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "collect/fl-collection-status.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_collection (
      &(FlCollectRequest){ dataset->study, dataset->bugs,
                           fl_comparison_find_versions (dataset->study, dataset->bugs) },
      dataset->request->jobs);
}

const FlExhibitKind fl_collection_table = {
  .name = "collection",
  .title = N_ ("Collected Versions"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_table = make,
};
