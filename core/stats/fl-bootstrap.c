#include "stats/fl-bootstrap.h"

#include <math.h>
#include <stdlib.h>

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
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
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
