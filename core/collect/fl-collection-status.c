/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collect/fl-collection-status.h"

#include "base/fl-parallel.h"
#include "results/fl-reproduction.h"
#include "results/fl-spectra.h"
#include "results/fl-staleness.h"

typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlVersion version;

  const char *status;
  char *commit;
  char *triggers;
  char *left_out;
  gboolean has_counts;
  guint counts[4]; /* of the tests that ran, failed, are unrelated and are flaky */
} Row;

static void
count_tests (Row *row, FlSpectrum *spectrum)
{
  row->has_counts = TRUE;
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      row->counts[0] += test->outcome != FL_OUTCOME_SKIP;
      row->counts[1] += fl_test_has_failed (test);
      row->counts[2] += test->relation == FL_RELATION_UNRELATED;
      row->counts[3] += test->flaky;
    }
}

static void
fill_row (guint index, guint worker, gpointer rows)
{
  Row *row = (Row *) rows + index;
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (GError) failure = NULL;

  if (!fl_spectra_load (row->study, row->bug, row->version, &measurement, NULL, &failure))
    row->status = fl_error_is_staleness (failure) ? "out-of-date" : "unreadable";
  if (measurement == NULL)
    return;

  if (measurement->spectrum == NULL)
    row->status = "build-failed";
  else if (row->version == FL_VERSION_VD4J && !fl_reproduction_check (row->study, row->bug, NULL))
    row->status = "not-reproduced";
  else
    row->status = fl_measurement_is_collected (measurement) ? "collected" : "attached";

  row->commit = g_strdup (fl_measurement_get (measurement, FL_PROVENANCE_COMMIT));
  row->triggers = g_strdup (fl_measurement_get (measurement, FL_PROVENANCE_TRIGGERS));
  row->left_out = g_strdup (fl_measurement_get (measurement, FL_PROVENANCE_LEFT_OUT));
  if (measurement->spectrum != NULL)
    count_tests (row, measurement->spectrum);
}

static void
clear_row (gpointer data)
{
  Row *row = data;

  g_free (row->commit);
  g_free (row->triggers);
  g_free (row->left_out);
}

static void
add_row (FlTable *table, const Row *row)
{
  fl_table_add_text (table, row->bug->name);
  fl_table_add_text (table, fl_version_names[row->version]);
  fl_table_add_text (table, row->status);
  fl_table_add_text (table, row->commit);
  for (gsize i = 0; i < G_N_ELEMENTS (row->counts); i++)
    {
      if (row->has_counts)
        fl_table_add_integer (table, row->counts[i]);
      else
        fl_table_add_missing (table);
    }
  fl_table_add_text (table, row->triggers);
  fl_table_add_text (table, row->left_out);
}

FlTable *
fl_tabulate_collection (const FlCollectRequest *request, guint jobs)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "status", FL_COLUMN_TEXT },
    { "commit", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_INTEGER },
    { "failing", FL_COLUMN_INTEGER },
    { "unrelated", FL_COLUMN_INTEGER },
    { "flaky", FL_COLUMN_INTEGER },
    { "triggers", FL_COLUMN_TEXT },
    { "left_out", FL_COLUMN_TEXT },
    { NULL },
  };
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));
  FlTable *table = fl_table_new (columns);

  g_array_set_clear_func (rows, clear_row);
  for (guint i = 0; i < request->bugs->len; i++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      {
        const FlBug *bug = request->bugs->pdata[i];

        if (fl_collect_request_has (request, version) && bug->project->repository != NULL)
          g_array_append_vals (rows, &(Row){ request->study, bug, version, "not-collected" }, 1);
      }

  fl_parallel_for (rows->len, fl_parallel_count_workers (rows->len, jobs), fill_row, rows->data);
  for (guint i = 0; i < rows->len; i++)
    add_row (table, &g_array_index (rows, Row, i));

  return table;
}
