/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "stats/fl-statistics.h"

#include <math.h>
#include <stdlib.h>

#include "base/fl-containers.h"

double
fl_values_get_mean (const double *values, guint count)
{
  double sum = 0;

  for (guint i = 0; i < count; i++)
    sum += values[i];

  return count > 0 ? sum / count : NAN;
}

FlBox
fl_box_summarize (const double *values, guint count)
{
  g_autofree double *known = g_new (double, count + 1);
  FlBox box = { NAN, NAN, NAN, NAN, NAN, NAN };
  double reach;

  for (guint i = 0; i < count; i++)
    if (!isnan (values[i]))
      known[box.count++] = values[i];
  if (box.count == 0)
    return box;

  box.mean = fl_values_get_mean (known, box.count);
  box.first_quartile = fl_quantile (known, box.count, 0.25);
  box.median = fl_quantile (known, box.count, 0.5);
  box.third_quartile = fl_quantile (known, box.count, 0.75);
  reach = 1.5 * (box.third_quartile - box.first_quartile);

  for (guint i = 0; i < box.count; i++)
    if (known[i] >= box.first_quartile - reach && known[i] <= box.third_quartile + reach)
      {
        box.low = fmin (box.low, known[i]);
        box.high = fmax (box.high, known[i]);
      }

  return box;
}

/* GRand's integers depend on an environment variable. */
static guint64
draw (guint64 *state)
{
  guint64 bits = *state += 0x9e3779b97f4a7c15;

  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;

  return bits ^ bits >> 31;
}

static int
compare_values (const void *a, const void *b)
{
  return FL_COMPARE (*(const double *) a, *(const double *) b);
}

double
fl_quantile (double *values, guint count, double share)
{
  double place = share * (count - 1);
  guint below = (guint) place;

  qsort (values, count, sizeof *values, compare_values);

  return values[below] + (place - below) * (values[MIN (below + 1, count - 1)] - values[below]);
}

static FlInterval
find_interval (const FlBootstrap *self, double *estimates)
{
  return (FlInterval){ fl_quantile (estimates, self->n_resamples, (1 - self->confidence) / 2),
                       fl_quantile (estimates, self->n_resamples, (1 + self->confidence) / 2) };
}

void
fl_bootstrap_means (const FlBootstrap *self,
                    const double *values,
                    const double *baseline,
                    guint count,
                    FlInterval *mean,
                    FlInterval *ratio)
{
  g_autofree double *means = g_new0 (double, self->n_resamples);
  g_autofree double *ratios = g_new0 (double, self->n_resamples);
  guint64 state = self->seed;

  g_return_if_fail (count > 0 && self->n_resamples > 0);

  for (guint i = 0; i < self->n_resamples; i++)
    {
      double sum = 0, baseline_sum = 0;

      for (guint j = 0; j < count; j++)
        {
          guint drawn = draw (&state) % count;

          sum += values[drawn];
          baseline_sum += baseline[drawn];
        }

      means[i] = sum / count;
      ratios[i] = sum / baseline_sum;
    }

  *mean = find_interval (self, means);
  *ratio = find_interval (self, ratios);
}

/* The z within which a normal variable lies with the probability @confidence. */
static double
find_z (double confidence)
{
  double low = 0, high = 10;

  for (guint i = 0; i < 60; i++)
    *(erf ((low + high) / 2 / G_SQRT2) < confidence ? &low : &high) = (low + high) / 2;

  return low;
}

FlInterval
fl_share_find_interval (guint count, guint total, double confidence)
{
  double z = find_z (confidence);
  double middle, reach;

  if (total == 0)
    return (FlInterval){ NAN, NAN };

  middle = (count + z * z / 2) / (total + z * z);
  reach = z * sqrt ((double) count * (total - count) / total + z * z / 4) / (total + z * z);

  return (FlInterval){ count > 0 ? middle - reach : 0, count < total ? middle + reach : 1 };
}

FlInterval
fl_shares_find_difference (double share, FlInterval own, double other_share, FlInterval other)
{
  return (FlInterval){ share - other_share - hypot (share - own.low, other.high - other_share),
                       share - other_share + hypot (own.high - share, other_share - other.low) };
}

FlKappa
fl_kappa_compute (const guint *counts, guint n_categories)
{
  FlKappa self = { .observed = NAN, .expected = NAN, .kappa = NAN };
  double by_chance = 0;
  double n_pairs;

  for (gsize i = 0; i < n_categories; i++)
    {
      guint first = 0, second = 0;

      for (gsize j = 0; j < n_categories; j++)
        {
          first += counts[i * n_categories + j];
          second += counts[j * n_categories + i];
        }

      self.n_items += first;
      self.n_agreed += counts[i * n_categories + i];
      by_chance += (double) first * second;
    }

  if (self.n_items == 0)
    return self;

  n_pairs = (double) self.n_items * self.n_items;
  self.observed = (double) self.n_agreed / self.n_items;
  self.expected = by_chance / n_pairs;
  if (by_chance < n_pairs)
    self.kappa = ((double) self.n_agreed * self.n_items - by_chance) / (n_pairs - by_chance);

  return self;
}
