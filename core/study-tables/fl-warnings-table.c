/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-summary.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  FlTable *table = fl_tabulate_warnings (dataset->timelines);
  guint n_bugs;
  g_autofree char *out_of_date = fl_dataset_list_out_of_date (dataset, &n_bugs);
  guint n_not_reproduced;
  g_autofree char *not_reproduced = fl_dataset_describe_not_reproduced (dataset, &n_not_reproduced);

  if (out_of_date != NULL)
    {
      fl_table_add_text (table, fl_evidence_names[FL_EVIDENCE_OUT_OF_DATE]);
      fl_table_add_integer (table, n_bugs);
      fl_table_take_text (
          table, g_strdup_printf (_ ("These spectra are out of date, and are left out: %s."),
                                  out_of_date));
    }
  if (not_reproduced != NULL)
    {
      fl_table_add_text (table, fl_evidence_names[FL_EVIDENCE_NOT_REPRODUCED]);
      fl_table_add_integer (table, n_not_reproduced);
      fl_table_add_text (table, not_reproduced);
    }

  return table;
}

const FlExhibitKind fl_warnings_table = {
  .name = "warnings",
  .title = N_ ("Warnings"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_table = make,
};
