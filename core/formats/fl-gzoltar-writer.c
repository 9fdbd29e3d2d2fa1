/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "formats/fl-gzoltar.h"
#include "tables/fl-table-writer.h"

static void
print_elements (FILE *file, gpointer data)
{
  FlSpectrum *spectrum = ((FlMeasurement *) data)->spectrum;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < fl_spectrum_get_n_scopes (spectrum); i++)
    g_ptr_array_add (names, fl_gzoltar_name_scope (spectrum, fl_spectrum_get_scope (spectrum, i)));

  fl_file_put (file, "name\n");
  for (guint i = 0; i < fl_spectrum_get_n_probes (spectrum); i++)
    {
      const FlProbe *probe = fl_spectrum_get_probe (spectrum, i);

      fl_file_put (file, "%s", (char *) names->pdata[probe->scope]);
      if (probe->line > 0)
        fl_file_put (file, ":%u", probe->line);
      fl_file_put (file, "\n");
    }
}

static void
print_tests (FILE *file, gpointer data)
{
  FlSpectrum *spectrum = ((FlMeasurement *) data)->spectrum;

  fl_file_put (file, "name,outcome,runtime,stacktrace\n");
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      g_autofree char *row = g_strdup_printf ("%s,%s,%" G_GINT64_FORMAT ",%s", test->name,
                                              fl_test_has_failed (test) ? "FAIL" : "PASS",
                                              MAX (test->nanoseconds, 0), test->trace);

      fl_file_put (file, "%s\n", g_strdelimit (row, "\r\n", ' '));
    }
}

static void
print_matrix (FILE *file, gpointer data)
{
  FlSpectrum *spectrum = ((FlMeasurement *) data)->spectrum;
  gsize n_columns = fl_spectrum_get_n_probes (spectrum);
  g_autofree char *text = g_strnfill (2 * n_columns, ' ');

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const guint8 *row = fl_matrix_get_row (fl_spectrum_get_matrix (spectrum), i);

      for (gsize column = 0; column < n_columns; column++)
        text[2 * column] = fl_bits_get (row, column) ? '1' : '0';
      fl_file_put (file, "%s%c\n", text,
                   fl_test_has_failed (fl_spectrum_get_test (spectrum, i)) ? '-' : '+');
    }
}

static void
print_faults (FILE *file, gpointer data)
{
  static const FlColumn columns[] = {
    { "file", FL_COLUMN_TEXT },
    { "line", FL_COLUMN_INTEGER },
    { "kind", FL_COLUMN_TEXT },
    { "fault", FL_COLUMN_INTEGER },
    { "class", FL_COLUMN_TEXT },
    { "method", FL_COLUMN_TEXT },
    { NULL },
  };
  FlFaults *faults = ((FlMeasurement *) data)->faults;
  g_autoptr (FlTable) table = fl_table_new (columns);
  g_autofree char *text = NULL;

  for (guint i = 0; i < faults->len; i++)
    {
      const FlFaultLine *fault = fl_faults_get (faults, i);

      fl_table_add_text (table, fault->file);
      fl_table_add_nonzero (table, fault->method == NULL ? fault->line : 0);
      fl_table_add_text (table, fl_fault_kind_names[fault->kind]);
      fl_table_add_nonzero (table, fault->fault);
      fl_table_add_text (table, fault->class_name);
      fl_table_add_text (table, fault->method);
    }

  text = fl_table_write (table, FL_TABLE_FORMAT_CSV, NULL);
  fl_file_put (file, "%s", text);
}

static void
print_commit (FILE *file, gpointer data)
{
  fl_file_put (file, "%s\n", fl_measurement_get (data, FL_PROVENANCE_COMMIT));
}

gboolean
fl_gzoltar_write (FlMeasurement *measurement,
                  const char *folder,
                  const FlProgress *progress,
                  GError **error)
{
  const struct
  {
    const char *name;
    FlPrintFunc print;
  } files[] = {
    { "matrix.txt", print_matrix },
    { "spectra.csv", print_elements },
    { "tests.csv", print_tests },
    { "faults.csv", measurement->faults != NULL ? print_faults : NULL },
    { "commit.txt",
      fl_measurement_get (measurement, FL_PROVENANCE_COMMIT) != NULL ? print_commit : NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i].name, NULL);

      if (files[i].print == NULL && g_file_test (path, G_FILE_TEST_EXISTS))
        return fl_fail_at (error, path, 0,
                           _ ("this file would be read with the new spectrum, which has none of "
                              "its own. Move it away, or write to another folder."));
    }

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i].name, NULL);

      if (files[i].print != NULL && !fl_file_print (path, files[i].print, measurement, error))
        return FALSE;
    }

  return TRUE;
}
