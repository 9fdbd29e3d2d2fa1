#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  guint n_resamples;
  double confidence; /* a fraction */
  guint64 seed;
} FlBootstrap;

#define FL_BOOTSTRAP_DEFAULT                                                                       \
  {                                                                                                \
    10000, 0.95, 1                                                                                 \
  }

typedef struct
{
  double low;
  double high;
} FlInterval;

/* Percentile intervals for the mean of @values, and for its ratio to the mean of @baseline, whose
 * values are paired with them and are drawn with them. The same seed gives the same on any machine:
 * draws are SplitMix64's outputs modulo @count. */
void fl_bootstrap_means (const FlBootstrap *self,
                         const double *values,
                         const double *baseline,
                         guint count,
                         FlInterval *mean,
                         FlInterval *ratio);

/* Sorts @values, and interpolates between them as R's quantile() does by default. */
double fl_quantile (double *values, guint count, double share);

G_END_DECLS
