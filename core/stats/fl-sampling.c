/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "stats/fl-sampling.h"

#include <math.h>

double
fl_normal_get_tail (double z)
{
  return erfc (z / G_SQRT2) / 2;
}

/* By bisection. A hundred steps reach the precision of a double. */
double
fl_normal_find_quantile (double tail)
{
  double low = -40;
  double high = 40;

  for (int i = 0; i < 100; i++)
    *(fl_normal_get_tail ((low + high) / 2) > tail ? &low : &high) = (low + high) / 2;

  return (low + high) / 2;
}

guint
fl_sampling_get_size (guint population, double confidence, double margin)
{
  double z = fl_normal_find_quantile ((1 - confidence) / 2);
  double unlimited = z * z / (4 * margin * margin);

  if (population == 0)
    return 0;

  return (guint) fmin (ceil (unlimited / (1 + (unlimited - 1) / population)), population);
}

void
fl_sampling_allocate (const guint *sizes, guint n_strata, guint total, guint *shares)
{
  g_autofree guint64 *remainders = g_new0 (guint64, n_strata);
  guint64 population = 0;
  guint given = 0;

  for (guint i = 0; i < n_strata; i++)
    population += sizes[i];
  total = MIN (total, population);

  for (guint i = 0; i < n_strata; i++)
    {
      shares[i] = (guint64) sizes[i] * total / MAX (population, 1);
      remainders[i] = (guint64) sizes[i] * total % MAX (population, 1);
      given += shares[i];
    }

  for (; given < total; given++)
    {
      guint best = 0;

      for (guint i = 1; i < n_strata; i++)
        best = remainders[i] > remainders[best] ? i : best;

      shares[best]++;
      remainders[best] = 0;
    }
}
