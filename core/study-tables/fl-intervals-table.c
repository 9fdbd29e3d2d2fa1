/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-significance.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_intervals (dataset->comparison, 1U << FL_GROUP_ALL,
                                &(FlBootstrap) FL_BOOTSTRAP_DEFAULT);
}

const FlExhibitKind fl_intervals_table = {
  .name = "intervals",
  .title = N_ ("Intervals for MFR and MAR"),
  .source = FL_SOURCE_SPECTRA,
  .options = FL_EXHIBIT_COMPARISON,
  .make_table = make,
};
