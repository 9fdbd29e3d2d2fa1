/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-text-matrix.h"
#include "support.h"

static char *
make_cells (GRand *random, guint n_columns)
{
  char *text = g_malloc (2 * (gsize) n_columns + 1);

  for (gsize i = 0; i < n_columns; i++)
    {
      text[2 * i] = g_rand_boolean (random) ? '1' : '0';
      text[2 * i + 1] = ' ';
    }
  text[2 * (gsize) n_columns] = '\0';

  return text;
}

static void
test_packers_agree (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (const FlRowPacker *packer = fl_row_packer_list (); packer->name != NULL; packer++)
    for (guint n_columns = 1; n_columns <= 300; n_columns++)
      {
        g_autofree char *text = make_cells (random, n_columns);
        g_autofree guint8 *bits = g_malloc0 ((n_columns + 7) / 8);

        g_assert_true (packer->pack (text, n_columns, bits));
        for (gsize i = 0; i < (gsize) (n_columns + 7) / 8 * 8; i++)
          g_assert_cmpint (fl_bits_get (bits, i), ==, i < n_columns && text[2 * i] == '1');
      }
}

static void
test_packers_check_every_byte (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autofree char *text = make_cells (random, 150);
  guint8 bits[19];

  for (const FlRowPacker *packer = fl_row_packer_list (); packer->name != NULL; packer++)
    for (gsize at = 0; at < 300; at++)
      for (const char *wrong = at % 2 == 0 ? "2 \n\xb1" : "01!\xa0"; *wrong != '\0'; wrong++)
        {
          char right = text[at];

          text[at] = *wrong;
          g_assert_false (packer->pack (text, 150, bits));
          text[at] = right;
        }
}

static FlMatrix *
read_matrix (const char *text, FlTextMatrixOptions options, GByteArray *failed, GError **error)
{
  g_autoptr (FlBundle) bundle = NULL;

  write_file ("matrix.txt", text);
  bundle = fl_bundle_new ("matrix.txt", 0, NULL, NULL);
  options.listed_in = "spectra.csv";

  return fl_text_matrix_read (fl_bundle_get_entries (bundle)->pdata[0], &options,
                              g_byte_array_set_size (failed, 0), error);
}

static void
test_every_path_reads_the_same (void)
{
  enum
  {
    N_ROWS = 900,
    N_COLUMNS = 2501,
    LINE = 2 * N_COLUMNS + 2
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GByteArray) failed = g_byte_array_new ();
  g_autoptr (GError) error = NULL;

  for (guint row = 0; row < N_ROWS; row++)
    g_string_append_printf (text, "%s%c\n", keep (make_cells (random, N_COLUMNS)),
                            row % 11 == 0 ? '-' : '+');

  for (const FlRowPacker *packer = fl_row_packer_list (); packer->name != NULL; packer++)
    for (guint jobs = 1; jobs <= 5; jobs += 4)
      {
        g_autoptr (FlMatrix) matrix = read_matrix (
            text->str, (FlTextMatrixOptions){ N_COLUMNS, NULL, packer, jobs }, failed, NULL);
        guint n_wrong = 0;

        g_assert_cmpuint (fl_matrix_get_n_rows (matrix), ==, N_ROWS);
        for (gsize row = 0; row < N_ROWS; row++)
          {
            n_wrong += failed->data[row] != (row % 11 == 0);
            for (gsize column = 0; column < N_COLUMNS; column++)
              n_wrong += fl_bits_get (fl_matrix_get_row (matrix, row), column)
                         != (text->str[row * LINE + 2 * column] == '1');
          }
        g_assert_cmpuint (n_wrong, ==, 0);
      }

  text->str[(gsize) 776 * LINE + 40] = 'x';
  g_assert_null (
      read_matrix (text->str, (FlTextMatrixOptions){ N_COLUMNS, .jobs = 5 }, failed, &error));
  assert_fails (error, "matrix.txt:777: ");
}

static void
test_tolerates_editors (void)
{
  static const char *const texts[] = { "1 0 -\r\n0 1 +\r\n", "1 0 -\n0 1 +",
                                       "\ufeff1 0 -\n0 1 +\n\n", "1\t0\t- \n 0  1 +\n" };
  g_autoptr (GByteArray) failed = g_byte_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (FlMatrix) matrix = read_matrix (texts[i], (FlTextMatrixOptions){ 2 }, failed,
                                                 NULL);

      g_assert_cmpmem (failed->data, failed->len, "\1\0", 2);
      g_assert_cmpuint (fl_matrix_get_row (matrix, 0)[0], ==, 1);
      g_assert_cmpuint (fl_matrix_get_row (matrix, 1)[0], ==, 2);
    }
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "1 0 -\n1 +\n1 0 1 +\n", "spectra.csv" },
    { "1 0 -\n0 1", "cut off" },
    { "1 0 -\n0 x +\n", "x" },
  };
  g_autoptr (GByteArray) failed = g_byte_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_matrix (cases[i][0], (FlTextMatrixOptions){ 2 }, failed, &error));
      g_assert_true (g_str_has_prefix (error->message, "matrix.txt:2: "));
      assert_contains (error->message + strlen ("matrix.txt:2: "), cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/row-packer/each-gives-the-bits-of-the-text", test_packers_agree);
  test_add ("/row-packer/each-checks-every-byte", test_packers_check_every_byte);
  test_add ("/text-matrix/reads-the-same-with-any-packer-and-threads",
            test_every_path_reads_the_same);
  test_add ("/text-matrix/tolerates-what-editors-do", test_tolerates_editors);
  test_add ("/text-matrix/errors-name-the-line-and-the-cause", test_errors);

  return g_test_run ();
}
