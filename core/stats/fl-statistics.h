/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a box plot shows. Quartiles are those of R's quantile(). */
typedef struct
{
  /* This and @high are the furthest values within 1.5 interquartile ranges of the box. */
  double low;
  double first_quartile;
  double median;
  double third_quartile;
  double high;
  double mean;
  guint count;
} FlBox;

/* Returns NAN if @count is 0. */
double fl_values_get_mean (const double *values, guint count);

/* Values that are NAN are left out. If no value is left, all numbers of the box are NAN. */
FlBox fl_box_summarize (const double *values, guint count);

typedef struct
{
  guint n_resamples;
  double confidence; /* a fraction */
  guint64 seed;
} FlBootstrap;

#define FL_DEFAULT_CONFIDENCE 0.95

#define FL_BOOTSTRAP_DEFAULT                                                                       \
  {                                                                                                \
    10000, FL_DEFAULT_CONFIDENCE, 1                                                                \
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

/* Wilson's score interval for the share that @count is of @total. Both ends are NAN if that is 0.
 */
FlInterval fl_share_find_interval (guint count, guint total, double confidence);

/* Newcombe's interval for the difference between two independent shares, from their Wilson
 * intervals. */
FlInterval fl_shares_find_difference (double share,
                                      FlInterval own,
                                      double other_share,
                                      FlInterval other);

/* Sorts @values, and interpolates between them as R's quantile() does by default. */
double fl_quantile (double *values, guint count, double share);

/* How far two raters agree. The three shares are NAN without items, and kappa is also if both put
 * every item into one category, since chance then explains everything. */
typedef struct
{
  guint n_items;
  guint n_agreed;
  double observed;
  double expected;
  double kappa;
} FlKappa;

/* Cohen's kappa. @counts has a row for each of the first rater's categories, and a column for each
 * of the second's. */
FlKappa fl_kappa_compute (const guint *counts, guint n_categories);
