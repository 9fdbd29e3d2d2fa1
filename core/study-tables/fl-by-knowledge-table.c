/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-hindsight.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  g_autoptr (FlHindsight) hindsight = fl_hindsight_new (dataset->comparison, dataset->group,
                                                        FL_DEFAULT_CONFIDENCE);

  return fl_hindsight_tabulate (hindsight);
}

const FlExhibitKind fl_by_knowledge_table = {
  .name = "by-knowledge",
  .title = N_ ("Faults Found With and Without Hindsight"),
  .source = FL_SOURCE_TECHNIQUES,
  .options = FL_EXHIBIT_RANKS | FL_EXHIBIT_REQUIRE | FL_EXHIBIT_AT,
  .make_table = make,
};
