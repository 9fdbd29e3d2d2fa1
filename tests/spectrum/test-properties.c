/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What must hold of any ranking, on seeded random spectra. They are small, so that ties are many.
 */

#include <math.h>

#include "spectrum/fl-ranking.h"
#include "support.h"

#define ROUNDS 300
#define MOST 14

typedef struct
{
  guint n_tests;
  guint n_lines;
  gboolean failed[MOST];
  gboolean executed[MOST][MOST];
} Sample;

static Sample
draw (guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Sample sample = { g_rand_int_range (random, 1, MOST), g_rand_int_range (random, 1, MOST) };
  double density = g_rand_double (random);

  for (guint test = 0; test < sample.n_tests; test++)
    {
      sample.failed[test] = g_rand_int_range (random, 0, 3) == 0;
      for (guint line = 0; line < sample.n_lines; line++)
        sample.executed[test][line] = g_rand_double (random) < density;
    }

  return sample;
}

/* With a @seed other than 0, the same is said in another way: the tests are in another order and
 * among skipped ones, and each line is spread over two columns, with the last line first. */
static FlRanking *
rank (const Sample *sample, FlFormula *formula, guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (FlSpectrum) spectrum = fl_spectrum_new ();
  g_autoptr (FlElements) elements = NULL;
  guint scope = fl_spectrum_add_scope (spectrum, fl_spectrum_add_file (spectrum, "a.c"), "", "");
  guint n_lines = sample->n_lines;
  guint n_columns = seed != 0 ? 2 * n_lines : n_lines;
  FlMatrix *matrix = fl_matrix_new (0, n_columns, NULL);

  for (guint column = 0; column < n_columns; column++)
    fl_spectrum_add_probe (spectrum, scope, seed != 0 ? n_lines - column % n_lines : column + 1);

  for (guint row = 0; row < sample->n_tests; row++)
    {
      guint test = (row + seed) % sample->n_tests;
      guint8 *bits = fl_matrix_append_row (matrix, NULL);

      fl_spectrum_add_test (spectrum, &(FlTest){ text_printf ("t%u", test), "",
                                                 .outcome = !sample->failed[test] ? FL_OUTCOME_PASS
                                                            : seed != 0 ? FL_OUTCOME_TIMEOUT
                                                                        : FL_OUTCOME_FAIL });
      for (guint line = 0; line < n_lines; line++)
        if (sample->executed[test][line])
          fl_bits_set (bits, seed != 0 ? (1 + g_rand_boolean (random)) * n_lines - 1 - line : line);

      if (seed != 0 && g_rand_boolean (random))
        {
          fl_bits_set (fl_matrix_append_row (matrix, NULL), 0);
          fl_spectrum_add_test (spectrum, &(FlTest){ "s", "", .outcome = FL_OUTCOME_SKIP });
        }
    }

  fl_spectrum_take_matrix (spectrum, matrix);
  elements = fl_elements_new (spectrum, NULL);

  return fl_ranking_new (elements, formula);
}

/* A number that rises with a formula's score, without rounding. x/0 is above all else. */
typedef struct
{
  guint over;
  guint under;
} Fraction;

static Fraction
weigh (const Sample *sample, guint line, const char *formula)
{
  guint ef = 0, ep = 0, nf = 0, np = 0;

  for (guint test = 0; test < sample->n_tests; test++)
    if (sample->executed[test][line])
      ++*(sample->failed[test] ? &ef : &ep);
    else
      ++*(sample->failed[test] ? &nf : &np);

  if (ef == 0)
    return (Fraction){ 0, 1 };
  if (g_str_equal (formula, "ochiai"))
    return (Fraction){ ef * ef, (ef + nf) * (ef + ep) };
  if (g_str_equal (formula, "dstar"))
    return (Fraction){ ef * ef, ep + nf };
  if (g_str_equal (formula, "tarantula") && ep > 0)
    return (Fraction){ ef * (ep + np), ef * (ep + np) + ep * (ef + nf) };

  return (Fraction){ ef, ef + ep };
}

static void
test_exact_ranks (void)
{
  g_autoptr (GPtrArray) formulas = fl_formula_list_main ();

  for (guint seed = 0; seed < ROUNDS * formulas->len; seed++)
    {
      Sample sample = draw (seed);
      const char *name = fl_formula_get_name (formulas->pdata[seed % formulas->len]);
      g_autoptr (FlRanking) ranking = rank (&sample, formulas->pdata[seed % formulas->len], 0);

      for (guint line = 0; line < sample.n_lines; line++)
        {
          Fraction own = weigh (&sample, line, name);
          guint above = 0, level = 0, before = 0;

          for (guint rival = 0; rival < sample.n_lines; rival++)
            {
              Fraction other = weigh (&sample, rival, name);

              above += other.over * own.under > own.over * other.under;
              level += other.over * own.under == own.over * other.under;
              before += other.over * own.under == own.over * other.under && rival < line;
            }

          g_assert_cmpfloat (fl_ranking_get_rank (ranking, line, FL_TIES_BEST), ==, above + 1);
          g_assert_cmpfloat (fl_ranking_get_rank (ranking, line, FL_TIES_WORST), ==, above + level);
          g_assert_cmpuint (fl_ranking_get_element_at (ranking, above + before), ==, line);
        }
    }
}

static void
test_any_formula (void)
{
  g_autoptr (GPtrArray) formulas = fl_formula_list_built_in ();

  for (guint seed = 1; seed <= 30 * formulas->len; seed++)
    {
      Sample sample = draw (seed);
      g_autoptr (FlRanking) plain = rank (&sample, formulas->pdata[seed % formulas->len], 0);
      g_autoptr (FlRanking) other = rank (&sample, formulas->pdata[seed % formulas->len], seed);
      double sum = 0;

      for (guint line = 0; line < sample.n_lines; line++)
        {
          double average = fl_ranking_get_rank (plain, line, FL_TIES_AVERAGE);

          g_assert_false (isnan (fl_ranking_get_score (plain, line)));
          g_assert_cmpfloat (fl_ranking_get_score (other, line), ==,
                             fl_ranking_get_score (plain, line));
          g_assert_cmpfloat (fl_ranking_get_rank (other, line, FL_TIES_AVERAGE), ==, average);
          sum += average;
        }

      g_assert_cmpfloat (2 * sum, ==, sample.n_lines * (sample.n_lines + 1));
    }
}

/* Each set of places for the faults is a mask, whose lowest bit is the first of them. */
static void
test_expected_rank (void)
{
  for (guint size = 1; size <= 10; size++)
    for (guint n_faults = 1; n_faults <= size; n_faults++)
      {
        guint sum = 0, count = 0;

        for (guint mask = 1; mask < 1U << size; mask++)
          if ((guint) __builtin_popcount (mask) == n_faults)
            {
              sum += 5 + g_bit_nth_lsf (mask, -1);
              count++;
            }

        g_assert_cmpfloat_with_epsilon (
            fl_tie_get_rank ((FlTie){ 5, 4 + size }, FL_TIES_EXPECTED, n_faults),
            (double) sum / count, 1e-12);
      }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/properties/ranks-are-those-of-exact-arithmetic", test_exact_ranks);
  test_add ("/properties/no-formula-minds-how-a-spectrum-is-written", test_any_formula);
  test_add ("/properties/the-expected-rank-is-the-mean-over-all-orders", test_expected_rank);

  return g_test_run ();
}
