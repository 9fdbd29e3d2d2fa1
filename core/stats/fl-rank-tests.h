/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Tests that assume nothing of how values are distributed. Values within a relative 1e-9 tie, and
 * share their mean rank. With up to 50 values a p-value is exact, given the ties. With more it is
 * from the normal distribution, corrected for ties and for continuity. */

typedef struct
{
  guint n;          /* the values that were ranked */
  double statistic; /* V or U, as R's wilcox.test() gives them */
  double z;         /* the statistic in standard deviations from its mean, uncorrected */
  double p;         /* two-sided */
  double p_greater; /* one-sided, for the first sample's being greater */
  double p_less;
  double effect; /* the rank-biserial correlation, from -1 to 1; positive if the first is greater */
  gboolean exact;
} FlRankTest;

/* Wilcoxon's signed-rank test of @first − @second. Pairs that are equal are left out. If all are,
 * the p-values are 1 and the effect is 0. */
FlRankTest fl_test_signed_ranks (const double *first, const double *second, guint n_pairs);

/* The Mann–Whitney test of two independent samples, of which neither is empty. Its effect is also
 * known as Cliff's delta. */
FlRankTest fl_test_rank_sums (const double *first,
                              guint n_first,
                              const double *second,
                              guint n_second);

/* Applies Holm's correction to a family of p-values, in place. A NAN does not count, and stays as
 * it is. */
void fl_adjust_holm (double *p, guint count);
