/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The expected values are from R 4.2.2: exact p-values from coin 1.4.2's wilcoxsign_test() with
 * zero.method = "Wilcoxon" and its wilcox_test(), and all else from wilcox.test(), p.adjust() and
 * quantile(). A Series is ((0:(n - 1)) * step) %% modulus + offset. */

#include <math.h>

#include "stats/fl-rank-tests.h"
#include "stats/fl-statistics.h"
#include "support.h"

typedef struct
{
  guint n;
  guint step;
  guint modulus;
  double offset;
} Series;

typedef struct
{
  Series first;
  Series second;
  guint n;
  double statistic;
  double p;
  double p_greater;
  double p_less;
} Case;

static double *
make_series (Series series)
{
  double *values = g_new0 (double, series.n);

  for (guint i = 0; i < series.n; i++)
    values[i] = i * series.step % series.modulus + series.offset;

  return values;
}

static void
check (const Case *expected, FlRankTest result)
{
  g_assert_cmpuint (result.n, ==, expected->n);
  g_assert_cmpint (result.exact, ==, expected->n <= 50);
  g_assert_cmpfloat (result.statistic, ==, expected->statistic);
  g_assert_cmpfloat_with_epsilon (result.p, expected->p, 1e-12);
  g_assert_cmpfloat_with_epsilon (result.p_greater, expected->p_greater, 1e-12);
  g_assert_cmpfloat_with_epsilon (result.p_less, expected->p_less, 1e-12);
}

static void
test_signed_ranks (void)
{
  static const Case cases[] = {
    { { 12, 37, 101, 0.25 }, { 12, 53, 89 }, 12, 32, 0.6220703125, 0.71533203125, 0.31103515625 },
    { { 20, 3, 7 }, { 20, 5, 6 }, 16, 81, 0.530517578125, 0.2652587890625, 0.746566772460938 },
    { { 50, 7, 23, 2 },
      { 50, 5, 19 },
      48,
      886.5,
      0.00175646957726627,
      0.000878234788633137,
      0.999138388796137 },
    { { 200, 7, 23 },
      { 200, 5, 19 },
      191,
      11693,
      0.000959959862457297,
      0.000479979931228649,
      0.99952225346369 },
  };

  for (const Case *c = cases; c < cases + G_N_ELEMENTS (cases); c++)
    {
      g_autofree double *first = make_series (c->first);
      g_autofree double *second = make_series (c->second);
      FlRankTest result = fl_test_signed_ranks (first, second, c->first.n);

      check (c, result);
      g_assert_cmpfloat_with_epsilon (result.effect, 4 * c->statistic / (c->n * (c->n + 1)) - 1,
                                      1e-12);
      g_assert_cmpfloat (fl_test_signed_ranks (first, first, c->first.n).p, ==, 1);
    }
}

static void
test_rank_sums (void)
{
  static const Case cases[] = {
    { { 11, 37, 101, 0.25 },
      { 14, 53, 89 },
      25,
      79,
      0.935764795620766,
      0.467882397810383,
      0.553426885628393 },
    { { 10, 3, 7 },
      { 25, 5, 6, 2 },
      35,
      80.5,
      0.110427354276729,
      0.947409800825361,
      0.0544238145330863 },
    { { 60, 7, 23 },
      { 45, 5, 19 },
      105,
      1619.5,
      0.0812141861894235,
      0.0406070930947118,
      0.959955181679245 },
  };

  for (const Case *c = cases; c < cases + G_N_ELEMENTS (cases); c++)
    {
      g_autofree double *first = make_series (c->first);
      g_autofree double *second = make_series (c->second);
      FlRankTest result = fl_test_rank_sums (first, c->first.n, second, c->second.n);

      check (c, result);
      g_assert_cmpfloat_with_epsilon (result.effect,
                                      2 * c->statistic / (c->first.n * c->second.n) - 1, 1e-12);
    }
}

static void
test_holm (void)
{
  static const double expected[] = { 0.04, 0.09, 0.09, 0.025, 0.9 };
  double p[] = { NAN, 0.01, 0.04, 0.03, 0.005, 0.9 };

  fl_adjust_holm (p, G_N_ELEMENTS (p));
  g_assert_true (isnan (p[0]));
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpfloat_with_epsilon (p[i + 1], expected[i], 1e-15);
}

static void
test_quantiles (void)
{
  g_autofree double *values = make_series ((Series){ 10, 37, 101 });

  g_assert_cmpfloat_with_epsilon (fl_quantile (values, 10, 0.025), 2.25, 1e-12);
  g_assert_cmpfloat_with_epsilon (fl_quantile (values, 10, 0.5), 42, 1e-12);
  g_assert_cmpfloat_with_epsilon (fl_quantile (values, 10, 0.975), 91.75, 1e-12);
}

/* R draws other numbers, so 200,000 of its resamples agree only to within chance. */
static void
test_bootstrap (void)
{
  g_autofree double *values = make_series ((Series){ 30, 37, 101, 1 });
  g_autofree double *baseline = make_series ((Series){ 30, 53, 89, 1 });
  FlInterval mean, ratio, again, unused;

  fl_bootstrap_means (&(FlBootstrap){ 200000, 0.95, 1 }, values, baseline, 30, &mean, &ratio);
  g_assert_cmpfloat_with_epsilon (mean.low, 38.867, 0.15);
  g_assert_cmpfloat_with_epsilon (mean.high, 59.7, 0.15);
  g_assert_cmpfloat_with_epsilon (ratio.low, 0.8148, 0.005);
  g_assert_cmpfloat_with_epsilon (ratio.high, 1.4337, 0.005);

  fl_bootstrap_means (&(FlBootstrap){ 200000, 0.95, 1 }, values, baseline, 30, &unused, &again);
  g_assert_cmpfloat (again.low, ==, ratio.low);
  fl_bootstrap_means (&(FlBootstrap){ 200000, 0.95, 2 }, values, baseline, 30, &unused, &again);
  g_assert_cmpfloat (again.low, !=, ratio.low);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/inference/signed-ranks-equal-r", test_signed_ranks);
  test_add ("/inference/rank-sums-equal-r", test_rank_sums);
  test_add ("/inference/holm-equals-r", test_holm);
  test_add ("/inference/quantiles-equal-r", test_quantiles);
  test_add ("/inference/the-bootstrap-is-seeded-and-agrees-with-r", test_bootstrap);

  return g_test_run ();
}
