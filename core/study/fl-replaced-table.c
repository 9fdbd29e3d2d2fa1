#include "study/fl-replaced-table.h"

#include "formats/fl-packed.h"
#include "study/fl-replaced.h"
#include "study/fl-spectra.h"

static void
add_row (FlTable *table, const char *present, guint number)
{
  g_autofree char *path = fl_replaced_dup_path (present, number);
  g_autoptr (FlMeasurement) measurement = fl_packed_read (path, NULL, NULL);
  guint n_tests = 0, n_failing = 0;

  fl_table_add_integer (table, number);
  if (measurement == NULL || measurement->spectrum == NULL)
    {
      fl_table_add_text (table, "unreadable");
      for (guint i = 0; i < 4; i++)
        fl_table_add_missing (table);
      return;
    }

  for (guint i = 0; i < fl_spectrum_get_n_tests (measurement->spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (measurement->spectrum, i);

      n_tests += test->outcome != FL_OUTCOME_SKIP;
      n_failing += fl_test_has_failed (test);
    }

  fl_table_add_text (table, fl_measurement_is_collected (measurement) ? "collected" : "attached");
  fl_table_add_text (table, fl_measurement_get (measurement, FL_PROVENANCE_COMMIT));
  fl_table_add_integer (table, n_tests);
  fl_table_add_integer (table, n_failing);
  fl_table_add_text (table, fl_measurement_get (measurement, FL_PROVENANCE_OPTIONS));
}

FlTable *
fl_tabulate_replaced (FlStudy *study, const FlBug *bug, FlVersion version)
{
  static const FlColumn columns[] = {
    { "number", FL_COLUMN_INTEGER },
    { "status", FL_COLUMN_TEXT },
    { "commit", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_INTEGER },
    { "failing", FL_COLUMN_INTEGER },
    { "options", FL_COLUMN_TEXT },
    { NULL },
  };
  g_autofree char *path = fl_spectra_dup_path (study, bug, version);
  g_autoptr (GArray) numbers = fl_replaced_list (path);
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < numbers->len; i++)
    add_row (table, path, g_array_index (numbers, guint, i));

  return table;
}
