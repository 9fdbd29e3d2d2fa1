/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "checks/fl-fault-table.h"
#include "exhibits/fl-dataset.h"

/* Bugs that fail have no rows, and the note and the error name them. */
static FlTable *
make (const FlDataset *dataset, GError **error)
{
  GError *failure = NULL;
  FlTable *table = fl_tabulate_faults (dataset->study, dataset->bugs, FL_VERSION_VD4J, TRUE,
                                       dataset->request->progress, &failure);

  if (failure != NULL)
    {
      fl_table_take_note (table, g_strdup (failure->message));
      g_propagate_error (error, failure);
    }

  return table;
}

const FlExhibitKind fl_faults_table = {
  .name = "faults",
  .title = N_ ("Faulty Lines and Methods"),
  .source = FL_SOURCE_GIT,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_table = make,
};
