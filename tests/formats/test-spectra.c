/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "base/fl-folder.h"
#include "base/fl-variant.h"
#include "formats/fl-formats.h"
#include "formats/fl-packed.h"
#include "lists/fl-ranking-file.h"
#include "programs.h"
#include "spectrum/fl-ranking.h"
#include "spectrum/fl-test-name.h"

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
  measurement = fl_formats_read ("report", NULL, NULL, NULL);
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

      g_assert_null (fl_formats_read ("s", NULL, NULL, &error));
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
  copy = fl_formats_read ("s.flspec", NULL, NULL, NULL);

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

static gboolean
is_scored_as (FlRanking *ranking, guint column, const FlImportedScore *row)
{
  FlElements *elements = fl_ranking_get_elements (ranking);
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  const FlProbe *probe = fl_spectrum_get_probe (spectrum, column);
  const FlScope *scope = fl_spectrum_get_scope (spectrum, probe->scope);

  return probe->line == row->line && g_str_equal (scope->method, row->method)
         && fl_class_names_match (scope->class_name, row->class_name)
         && ABS (fl_ranking_get_score (ranking, fl_elements_get_owner (elements, column))
                 - row->score)
                <= 1e-12 * MIN (ABS (row->score), 1);
}

/* Returns how many rankings in @folder were compared, each column by column. */
static guint
compare_with_rankings (FlElements *elements, const char *folder)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  g_auto (GStrv) names = fl_folder_list_names (folder);
  guint count = 0;

  for (GStrv name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, ".ranking.csv"))
      {
        g_autoptr (FlFormula) formula = fl_formula_new (
            keep (g_strndup (*name, strcspn (*name, "."))), NULL);
        g_autoptr (FlRanking) ranking = fl_ranking_new (elements, formula);
        g_autoptr (FlImportedRanking) theirs = fl_ranking_file_load (
            text_printf ("%s/%s", folder, *name), NULL, NULL, NULL);
        g_autofree gboolean *taken = g_new0 (gboolean, fl_elements_get_count (elements));

        g_assert_cmpuint (theirs->rows->len, ==, fl_elements_get_count (elements));
        for (guint i = 0; i < theirs->rows->len; i++)
          {
            const FlImportedScore *row = &g_array_index (theirs->rows, FlImportedScore, i);
            guint column = 0;

            while (taken[column] || !is_scored_as (ranking, column, row))
              g_assert_cmpuint (++column, <, fl_spectrum_get_n_probes (spectrum));
            taken[column] = TRUE;
          }
        count++;
      }

  return count;
}

static void
test_matches_gzoltar (void)
{
  const char *corpus = corpus_path ("gzoltar");
  g_auto (GStrv) names = corpus != NULL ? fl_folder_list_names (corpus) : NULL;
  guint n_rankings = 0;

  if (corpus == NULL)
    return;

  for (GStrv name = names; *name != NULL; name++)
    if (!g_str_equal (*name, "ground-truth"))
      {
        const char *folder = text_printf ("%s/%s", corpus, *name);
        g_autoptr (FlMeasurement) measurement = fl_formats_read (folder, NULL, NULL, NULL);
        g_autoptr (FlElements) elements = NULL;

        g_assert_nonnull (measurement);
        elements = fl_elements_new (measurement->spectrum,
                                    &(FlCounting){ .convention = FL_CONVENTION_GZOLTAR });
        n_rankings += compare_with_rankings (elements, folder)
                      + compare_with_rankings (elements, text_printf ("%s/scores", folder));
      }

  g_assert_cmpuint (n_rankings, ==, 31);
}

static void
test_old_gzoltar (void)
{
  g_autoptr (FlMeasurement) measurement = NULL;

  write_file ("old/spectra", "a.b.Outer$In#7\na.b.Outer#9\n");
  write_file ("old/matrix", "1 0 -\n1 1 +\n");
  g_assert_cmpint (run ("tar czf old.tar.gz old").status, ==, 0);
  measurement = fl_formats_read ("old.tar.gz", NULL, NULL, NULL);

  g_assert_cmpuint (fl_spectrum_get_n_files (measurement->spectrum), ==, 1);
  g_assert_cmpstr (fl_spectrum_get_file (measurement->spectrum, 0)->name, ==, "a/b/Outer.java");
  g_assert_cmpuint (fl_spectrum_get_probe (measurement->spectrum, 1)->line, ==, 9);
  g_assert_true (fl_test_is_anonymous (fl_spectrum_get_test (measurement->spectrum, 0)));
  g_assert_true (fl_test_has_failed (fl_spectrum_get_test (measurement->spectrum, 0)));
}

/* Rows of each width of offset, and then every way to get one byte wrong. */
static void
test_variant_rows (void)
{
  static const gsize lengths[] = { 0, 3, 300, 70000 };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      const char *text = keep (g_strnfill (lengths[i], 'x'));
      g_autoptr (GVariant) array = g_variant_ref_sink (
          g_variant_new_parsed ("[(%s, int64 -5, byte 7, 'é'), ('', 1, 2, %s)]", text, text));
      const char *first, *last;
      gint64 number;
      guint8 byte;
      gpointer members[] = { &first, &number, &byte, &last };
      FlVariantRows rows;

      fl_variant_rows_init (&rows, array);
      g_assert_true (fl_variant_rows_next (&rows, members));
      g_assert_cmpstr (text_printf ("%s %d %d %s", first, (int) number, byte, last), ==,
                       text_printf ("%s -5 7 é", text));
      g_assert_true (fl_variant_rows_next (&rows, members));
      g_assert_cmpstr (last, ==, text);
      g_assert_false (fl_variant_rows_next (&rows, members) || rows.damaged);

      for (gsize at = 0; lengths[i] < 1000 && at < g_variant_get_size (array); at++)
        {
          guint8 *data = g_memdup2 (g_variant_get_data (array), g_variant_get_size (array));
          g_autoptr (GVariant) bad = NULL;

          data[at] ^= 0xf0;
          bad = g_variant_ref_sink (g_variant_new_from_data (
              g_variant_get_type (array), data, g_variant_get_size (array), FALSE, g_free, data));
          fl_variant_rows_init (&rows, bad);
          while (fl_variant_rows_next (&rows, members))
            g_assert_true (g_utf8_validate (first, -1, NULL) && g_utf8_validate (last, -1, NULL));
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/gzoltar/reads-names-and-traces-with-commas", test_names_and_traces);
  test_add ("/gzoltar/refuses-files-that-disagree", test_files_must_agree);
  test_add ("/gzoltar/scores-equal-its-own", test_matches_gzoltar);
  test_add ("/gzoltar/reads-version-1.6-from-an-archive", test_old_gzoltar);
  test_add ("/packed/reads-rows-as-gvariant-writes-them", test_variant_rows);
  test_add ("/packed/keeps-everything", test_packed_round_trip);
  test_add ("/packed/notices-any-cut-or-changed-byte", test_packed_damage);

  return g_test_run ();
}
