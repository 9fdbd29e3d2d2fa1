/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "stats/fl-sampling.h"
#include "stats/fl-statistics.h"
#include "support.h"

static void
test_sample_size (void)
{
  g_assert_cmpfloat_with_epsilon (fl_normal_find_quantile (0.025), 1.959963984540054, 1e-12);

  /* The paper's, and those of any table of sample sizes. */
  g_assert_cmpuint (fl_sampling_get_size (1361, 0.95, 0.05), ==, 300);
  g_assert_cmpuint (fl_sampling_get_size (100000000, 0.95, 0.05), ==, 385);
  g_assert_cmpuint (fl_sampling_get_size (1000, 0.99, 0.05), ==, 400);
  g_assert_cmpuint (fl_sampling_get_size (1, 0.95, 0.05), ==, 1);
  g_assert_cmpuint (fl_sampling_get_size (0, 0.95, 0.05), ==, 0);
}

static void
test_allocation (void)
{
  guint shares[3];

  /* The exact shares are 3.5, 1.33 and 2.17. */
  fl_sampling_allocate ((const guint[]){ 50, 19, 31 }, 3, 7, shares);
  g_assert_cmpmem (shares, sizeof shares, ((const guint[]){ 4, 1, 2 }), sizeof shares);

  fl_sampling_allocate ((const guint[]){ 1, 1, 1 }, 3, 2, shares);
  g_assert_cmpmem (shares, sizeof shares, ((const guint[]){ 1, 1, 0 }), sizeof shares);
}

static void
test_kappa (void)
{
  /* They agree on 35 of 50, and by chance would on 0.5 × 0.6 + 0.5 × 0.4. */
  FlKappa kappa = fl_kappa_compute ((const guint[]){ 20, 5, 10, 15 }, 2);

  g_assert_cmpfloat (kappa.observed, ==, 0.7);
  g_assert_cmpfloat (kappa.expected, ==, 0.5);
  g_assert_cmpfloat (kappa.kappa, ==, 0.4);
  g_assert_cmpfloat (fl_kappa_compute ((const guint[]){ 0, 2, 2, 0 }, 2).kappa, ==, -1);
  g_assert_true (isnan (fl_kappa_compute ((const guint[]){ 9, 0, 0, 0 }, 2).kappa));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/sampling/95-and-5-percent-of-1361-is-300", test_sample_size);
  test_add ("/sampling/shares-go-by-largest-remainder", test_allocation);
  test_add ("/kappa/is-agreement-beyond-chance", test_kappa);

  return g_test_run ();
}
