/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "edits/fl-report-dates.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  return fl_tabulate_report_dates (dataset->bugs);
}

const FlExhibitKind fl_dates_table = {
  .name = "dates",
  .title = N_ ("Report Dates"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_table = make,
};
