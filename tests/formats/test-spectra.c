#include <glib/gstdio.h>

#include "base/fl-text.h"
#include "formats/fl-formats.h"
#include "formats/fl-packed.h"
#include "spectrum/fl-ranking.h"
#include "support.h"

#define ELEMENTS "a.b$Outer$1#run(int,java.util.Map$Entry[]):7\n$Top#m():3\n"
#define ROWS "T#a 10 -\nT#b 11 +\n"

static void
test_names_and_traces (void)
{
  g_autoptr (FlMeasurement) measurement = NULL;
  FlSpectrum *spectrum;

  write_spectrum ("report/sfl/txt", ELEMENTS, ROWS);
  write_file (
      "report/sfl/txt/tests.csv",
      "name,outcome,runtime,stacktrace\nT#a[1, 2],FAIL,5,expected:<a,b> at x\nT#b,PASS,6,\n");
  measurement = fl_formats_read ("report", NULL, NULL);
  spectrum = measurement->spectrum;

  g_assert_cmpstr (fl_spectrum_get_file (spectrum, 0)->name, ==, "a/b/Outer.java");
  g_assert_cmpstr (fl_spectrum_get_file (spectrum, 1)->name, ==, "Top.java");
  g_assert_cmpstr (fl_spectrum_get_scope (spectrum, 0)->class_name, ==, "a.b.Outer$1");
  g_assert_cmpstr (fl_spectrum_get_scope (spectrum, 0)->method, ==,
                   "run(int,java.util.Map$Entry[])");
  g_assert_cmpstr (fl_spectrum_get_test (spectrum, 0)->name, ==, "T#a[1, 2]");
  g_assert_cmpstr (fl_spectrum_get_test (spectrum, 0)->trace, ==, "expected:<a,b> at x");
}

static void
test_files_must_agree (void)
{
  static const char *const cases[][3] = {
    { "s/tests.csv", "name,outcome,runtime,stacktrace\nT#a,FAIL,1,\n", "tests.csv" },
    { "s/tests.csv", "name,outcome,runtime,stacktrace\nT#a,FAIL,1,\nT#b,FAIL,1,\n",
      "tests.csv:3: " },
    { "s/matrix.txt", "1 0 -\n", "matrix.txt" },
    { "s/spectra.csv", "name\n$Top#m():3\n", "matrix.txt:1: " },
    { "s/spectra.csv", "name\n$Top#m():3\n$Top#m(in", "spectra.csv:3: " },
    { "s/spectra.csv", NULL, "spectra.csv" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      write_spectrum ("s", ELEMENTS, ROWS);
      if (cases[i][1] != NULL)
        write_file (cases[i][0], cases[i][1]);
      else
        g_assert_no_errno (g_remove (cases[i][0]));

      g_assert_null (fl_formats_read ("s", NULL, &error));
      assert_fails (error, cases[i][2]);
    }
}

static GBytes *
pack_sample (void)
{
  g_autoptr (FlMeasurement) measurement = make_measurement (ELEMENTS, ROWS);

  measurement->faults = fl_faults_new ();
  fl_faults_add (measurement->faults, "Top.java", 3, FL_FAULT_OMISSION, 2);
  fl_measurement_set (measurement, FL_PROVENANCE_COMMIT, "abcdef0");

  return fl_packed_encode (measurement);
}

static void
test_packed_round_trip (void)
{
  g_autoptr (GBytes) bytes = pack_sample ();
  g_autoptr (FlMeasurement) copy = NULL;

  write_bytes ("s.flspec", g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  copy = fl_formats_read ("s.flspec", NULL, NULL);

  g_assert_cmpstr (fl_measurement_get (copy, FL_PROVENANCE_COMMIT), ==, "abcdef0");
  g_assert_cmpuint (fl_faults_get (copy->faults, 0)->fault, ==, 2);
  g_assert_cmpint (fl_faults_get (copy->faults, 0)->kind, ==, FL_FAULT_OMISSION);
  g_assert_cmpuint (fl_spectrum_get_probe (copy->spectrum, 0)->line, ==, 7);
  g_assert_cmpint (fl_spectrum_get_test (copy->spectrum, 0)->outcome, ==, FL_OUTCOME_FAIL);
  g_assert_cmpuint (fl_matrix_get_row (fl_spectrum_get_matrix (copy->spectrum), 1)[0], ==, 3);
}

static void
test_packed_damage (void)
{
  g_autoptr (GBytes) bytes = pack_sample ();
  gsize size = g_bytes_get_size (bytes);
  g_autofree guint8 *data = g_memdup2 (g_bytes_get_data (bytes, NULL), size);
  g_autoptr (GError) error = NULL;

  for (gsize at = 0; at < size; at++)
    {
      const char *cut = text_printf ("cut-%zu.flspec", at);
      const char *flipped = text_printf ("flipped-%zu.flspec", at);

      write_bytes (cut, data, at);
      g_assert_null (fl_packed_read (cut, NULL, &error));
      assert_fails (error, cut);

      data[at] ^= 0x02;
      write_bytes (flipped, data, size);
      data[at] ^= 0x02;
      g_assert_null (fl_packed_read (flipped, NULL, &error));
      assert_fails (error, flipped);
    }
}

/* GZoltar ranks columns, so only lines that fill one column are compared. */
static void
test_matches_gzoltar (void)
{
  const char *folder = corpus_path ("gzoltar/vscode-example");
  g_autoptr (FlMeasurement) measurement = folder != NULL ? fl_formats_read (folder, NULL, NULL)
                                                         : NULL;
  g_autoptr (FlFormula) formula = fl_formula_new ("ochiai", NULL);
  g_autoptr (FlElements) elements = NULL;
  g_auto (GStrv) rows = NULL;

  if (folder == NULL)
    return;

  elements = fl_elements_new (measurement->spectrum, NULL);
  rows = fl_text_split_lines (
      read_file (keep (fl_formats_find_companion (folder, "ochiai.ranking.csv"))));
  g_assert_cmpuint (g_strv_length (rows) - 1, ==, fl_elements_get_count (elements));

  for (GStrv row = rows + 1; *row != NULL; row++)
    {
      const char *class_name = strchr (*row, '$') + 1;
      const char *file = fl_faults_match_file (
          measurement->spectrum,
          text_printf ("%.*s.java", (int) strcspn (class_name, "$#"), class_name));
      g_autoptr (GArray) found = fl_elements_find_line (
          elements, file, g_ascii_strtoull (strrchr (*row, ':') + 1, NULL, 10));

      g_assert_cmpuint (found->len, ==, 1);
      g_assert_cmpfloat_with_epsilon (
          fl_formula_evaluate (formula,
                               &fl_elements_get (elements, g_array_index (found, guint, 0))->counts,
                               FL_CONVENTION_STANDARD),
          g_ascii_strtod (strrchr (*row, ';') + 1, NULL), 1e-12);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/gzoltar/reads-names-and-traces-with-commas", test_names_and_traces);
  test_add ("/gzoltar/refuses-files-that-disagree", test_files_must_agree);
  test_add ("/gzoltar/scores-equal-its-own", test_matches_gzoltar);
  test_add ("/packed/keeps-everything", test_packed_round_trip);
  test_add ("/packed/notices-any-cut-or-changed-byte", test_packed_damage);

  return g_test_run ();
}
