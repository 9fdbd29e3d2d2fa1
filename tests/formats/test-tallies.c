/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A large packed spectrum is ranked by the tallies in its index where those apply. */

#include "base/fl-paths.h"
#include "formats/fl-packed-index.h"
#include "formats/fl-packed.h"
#include "spectrum/fl-elements.h"
#include "support.h"

/* It has every outcome, lines of several columns, entries of methods, and two names of one file. */
static FlMeasurement *
make (guint n_tests, guint n_columns)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  FlMeasurement *measurement = fl_measurement_new ();
  FlSpectrum *spectrum = measurement->spectrum = fl_spectrum_new ();
  FlMatrix *matrix = fl_matrix_new (n_tests, n_columns, NULL);

  for (guint column = 0; column < n_columns; column++)
    {
      guint file = fl_spectrum_add_file (spectrum, text_printf ("%u.c", column / 30 % 7));
      guint scope = fl_spectrum_add_scope (spectrum, file, "", text_printf ("f%u", column / 10));

      fl_spectrum_set_extent (spectrum, scope, column / 10 * 10 + 1, column / 10 * 10 + 10);
      fl_spectrum_add_probe (spectrum, scope,
                             column % 10 == 0 ? 0 : column % 45 + g_rand_int_range (random, 1, 4));
    }
  fl_spectrum_set_source (spectrum, 1, "0.c", NULL, 0);
  fl_spectrum_set_loaded (spectrum, 3);

  for (guint test = 0; test < n_tests; test++)
    {
      fl_spectrum_add_test (spectrum,
                            &(FlTest){ text_printf ("t%u", test), "", 0, test % 5, test % 3 });
      for (guint i = 0; i < n_columns / 50 + 5; i++)
        fl_bits_set (fl_matrix_get_row (matrix, test),
                     g_rand_int_range (random, 0, (int) n_columns));
    }
  fl_spectrum_take_matrix (spectrum, matrix);

  return measurement;
}

static void
assert_same_counts (FlSpectrum *spectrum, FlSpectrum *original, const FlCounting *counting)
{
  g_autoptr (FlElements) found = fl_elements_new (spectrum, counting);
  g_autoptr (FlElements) expected = fl_elements_new (original, counting);

  g_assert_cmpuint (fl_elements_get_count (found), ==, fl_elements_get_count (expected));
  for (guint i = 0; i < fl_elements_get_count (found); i++)
    g_assert_cmpmem (&fl_elements_get (found, i)->counts, sizeof (FlCounts),
                     &fl_elements_get (expected, i)->counts, sizeof (FlCounts));
}

static void
test_round_trip (void)
{
  g_autoptr (FlMeasurement) original = make (4100, 4100);
  g_autoptr (GBytes) packed = fl_packed_encode (original);
  g_autoptr (GBytes) omitted = fl_omitted_toggle (NULL, 1);
  const FlCounting countings[] = {
    { FL_LEVEL_LINE },
    { FL_LEVEL_METHOD },
    { FL_LEVEL_FILE },
    { .convention = FL_CONVENTION_GZOLTAR },
    { .convention = FL_CONVENTION_BUGSJS },
    { .unrelated = FL_UNRELATED_KEEP },
    { .omitted = omitted },
    { .exclude = fl_file_patterns_intern ((const char *const[]){ "2.c", NULL }) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (countings); i++)
    {
      g_autoptr (FlMeasurement) stored = fl_packed_decode (packed, "p", NULL);

      g_assert_nonnull (fl_spectrum_get_tallies (stored->spectrum));
      assert_same_counts (stored->spectrum, original->spectrum, &countings[i]);
    }
}

/* A failure, a pass and a skip count otherwise than in the tallies, which are then corrected. */
static void
test_few_other_roles (void)
{
  g_autoptr (FlMeasurement) original = make (4100, 4100);
  g_autoptr (GBytes) omitted = fl_omitted_toggle (NULL, 4095);
  g_autoptr (GBytes) packed = NULL;
  g_autoptr (FlMeasurement) stored = NULL;

  for (guint test = 0; test < 4100; test++)
    {
      FlTest *row = fl_spectrum_edit_test (original->spectrum, test);

      row->outcome = test == 9       ? FL_OUTCOME_SKIP
                     : test % 5 == 1 ? FL_OUTCOME_FAIL
                                     : FL_OUTCOME_PASS;
      row->relation = test == 3001 ? FL_RELATION_UNRELATED : FL_RELATION_RELATED;
    }
  packed = fl_packed_encode (original);
  stored = fl_packed_decode (packed, "p", NULL);

  assert_same_counts (stored->spectrum, original->spectrum, &(FlCounting){ .omitted = omitted });
  assert_same_counts (stored->spectrum, original->spectrum,
                      &(FlCounting){ .convention = FL_CONVENTION_BUGSJS });
}

static void
test_flaky_failure (void)
{
  g_autoptr (FlMeasurement) original = make (4100, 4100);
  g_autoptr (GBytes) packed = NULL;
  g_autoptr (FlMeasurement) stored = NULL;

  fl_spectrum_edit_test (original->spectrum, 1)->flaky = TRUE;
  packed = fl_packed_encode (original);
  stored = fl_packed_decode (packed, "p", NULL);
  fl_spectrum_edit_test (original->spectrum, 1)->is_expected = TRUE;
  fl_spectrum_edit_test (stored->spectrum, 1)->is_expected = TRUE;

  assert_same_counts (stored->spectrum, original->spectrum,
                      &(FlCounting){ .unrelated = FL_UNRELATED_KEEP });
}

static void
test_damage (void)
{
  g_autoptr (FlMeasurement) original = make (4100, 4100);
  gsize size;
  g_autofree guint8 *data = g_bytes_unref_to_data (fl_packed_encode (original), &size);
  g_autoptr (GBytes) packed = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;

  data[size - 1000] ^= 1;
  g_assert_null (fl_packed_decode (packed, "p", &error));
  assert_fails (error, "p: this packed spectrum is damaged");
}

static void
note_filling (guint row, gpointer count)
{
  *(guint *) count += row == FL_ALL_ROWS;
}

static void
keep_count (gpointer count)
{
}

/* Once the source is found, two files can turn out to be one, or one to be two. */
static void
test_only_where_they_apply (void)
{
  static const struct
  {
    guint file;
    const char *path;
    guint n_fillings;
  } cases[] = { { 2, "src/2.c", 0 }, { 2, "3.c", 1 }, { 1, "1.c", 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlMeasurement) original = make (20, 300);
      g_autoptr (FlMeasurement) twin = make (20, 300);
      g_autoptr (GVariant) stored = fl_packed_tallies_make (original->spectrum);
      g_autoptr (GBytes) tallies = fl_packed_tallies_check (stored, twin->spectrum);
      guint n_fillings = 0;

      fl_spectrum_defer_matrix (twin->spectrum, tallies, note_filling, &n_fillings, keep_count);
      fl_spectrum_set_source (original->spectrum, cases[i].file, cases[i].path, NULL, 0);
      fl_spectrum_set_source (twin->spectrum, cases[i].file, cases[i].path, NULL, 0);
      assert_same_counts (twin->spectrum, original->spectrum,
                          &(FlCounting){ .unrelated = FL_UNRELATED_KEEP });
      g_assert_cmpuint (n_fillings, ==, cases[i].n_fillings);
      g_clear_pointer (&twin, fl_measurement_unref);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/tallies/give-the-counts-of-the-matrix", test_round_trip);
  test_add ("/tallies/do-not-hide-a-damaged-matrix", test_damage);
  test_add ("/tallies/are-used-only-where-they-apply", test_only_where_they_apply);
  test_add ("/tallies/count-a-flaky-trigger", test_flaky_failure);
  test_add ("/tallies/are-corrected-for-a-few-tests", test_few_other_roles);

  return g_test_run ();
}
