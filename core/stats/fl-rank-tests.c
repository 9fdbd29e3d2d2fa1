/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "stats/fl-rank-tests.h"

#include <math.h>

#include "base/fl-containers.h"
#include "stats/fl-sampling.h"

#define MOST_EXACT 50
#define TOLERANCE 1e-9

typedef struct
{
  double value;
  gboolean counted; /* its rank is part of the statistic */
  guint doubled;    /* twice its rank, which is a whole number even in a tie */
} Item;

/* Whether two values tie in these tests. */
static gboolean
values_tie (double a, double b)
{
  return fabs (a - b) <= TOLERANCE * fmax (fabs (a), fabs (b));
}

static int
compare_items (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (((const Item *) a)->value, ((const Item *) b)->value);
}

/* Returns twice the sum of the ranks that count, and sets *@ties to the sum of t³ − t over the
 * ties. */
static guint64
rank_items (GArray *items, double *ties)
{
  Item *item = (Item *) items->data;
  guint64 sum = 0;

  g_array_sort (items, compare_items);
  *ties = 0;
  for (guint first = 0, end = 0; first < items->len; first = end)
    {
      while (end < items->len && (end == first || values_tie (item[first].value, item[end].value)))
        end++;

      *ties += pow (end - first, 3) - (end - first);
      for (guint i = first; i < end; i++)
        {
          item[i].doubled = first + 1 + end;
          sum += item[i].counted ? item[i].doubled : 0;
        }
    }

  return sum;
}

/* @ways has, for each doubled sum up to @most, how many assignments give it. */
static void
set_exact (FlRankTest *self, const double *ways, guint most, double observed, double mean)
{
  double total = 0, greater = 0, less = 0, further = 0;

  for (guint sum = 0; sum <= most; sum++)
    {
      total += ways[sum];
      greater += sum >= observed ? ways[sum] : 0;
      less += sum <= observed ? ways[sum] : 0;
      further += fabs (sum - mean) >= fabs (observed - mean) ? ways[sum] : 0;
    }

  self->exact = TRUE;
  self->p = further / total;
  self->p_greater = greater / total;
  self->p_less = less / total;
}

static void
set_normal (FlRankTest *self, double excess, double variance)
{
  if (variance <= 0)
    {
      self->p = self->p_greater = self->p_less = 1;
      return;
    }

  self->z = excess / sqrt (variance);
  self->p_greater = fl_normal_get_tail ((excess - 0.5) / sqrt (variance));
  self->p_less = fl_normal_get_tail ((-excess - 0.5) / sqrt (variance));
  self->p = fmin (1, 2 * fmin (self->p_greater, self->p_less));
}

FlRankTest
fl_test_signed_ranks (const double *first, const double *second, guint n_pairs)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_autofree double *ways = NULL;
  FlRankTest self = { 0 };
  double n, ties, mean;
  guint most;

  for (guint i = 0; i < n_pairs; i++)
    if (!values_tie (first[i], second[i]))
      g_array_append_vals (items, &(Item){ fabs (first[i] - second[i]), first[i] > second[i] }, 1);

  n = self.n = items->len;
  mean = n * (n + 1) / 4;
  self.statistic = (double) rank_items (items, &ties) / 2;
  self.effect = n > 0 ? self.statistic / mean - 1 : 0;
  set_normal (&self, self.statistic - mean, n * (n + 1) * (2 * n + 1) / 24 - ties / 48);
  if (self.n > MOST_EXACT)
    return self;

  most = self.n * (self.n + 1);
  ways = g_new0 (double, most + 1);
  ways[0] = 1;
  for (guint i = 0; i < items->len; i++)
    for (guint sum = most, rank = g_array_index (items, Item, i).doubled; sum >= rank; sum--)
      ways[sum] += ways[sum - rank];
  set_exact (&self, ways, most, 2 * self.statistic, 2 * mean);

  return self;
}

FlRankTest
fl_test_rank_sums (const double *first, guint n_first, const double *second, guint n_second)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_autofree double *ways = NULL;
  FlRankTest self = { n_first + n_second };
  double pairs = (double) n_first * n_second;
  double n = self.n;
  double ties, doubled;
  gsize width;

  for (guint i = 0; i < self.n; i++)
    g_array_append_vals (items,
                         &(Item){ i < n_first ? first[i] : second[i - n_first], i < n_first }, 1);

  doubled = (double) rank_items (items, &ties);
  self.statistic = (doubled - n_first * (n_first + 1.0)) / 2;
  self.effect = 2 * self.statistic / pairs - 1;
  set_normal (&self, self.statistic - pairs / 2, pairs / 12 * (n + 1 - ties / (n * (n - 1))));
  if (self.n > MOST_EXACT)
    return self;

  /* Row k has the sums of k items. */
  width = (gsize) self.n * (self.n + 1) + 1;
  ways = g_new0 (double, (n_first + 1) * width);
  ways[0] = 1;
  for (guint i = 0; i < items->len; i++)
    for (gsize k = n_first; k > 0; k--)
      for (gsize rank = g_array_index (items, Item, i).doubled, sum = rank; sum < width; sum++)
        ways[k * width + sum] += ways[(k - 1) * width + sum - rank];
  set_exact (&self, ways + n_first * width, width - 1, doubled, n_first * (n + 1));

  return self;
}

static int
compare_pointed (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (**(double *const *) a, **(double *const *) b);
}

void
fl_adjust_holm (double *p, guint count)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  double floor = 0;

  for (guint i = 0; i < count; i++)
    if (!isnan (p[i]))
      g_ptr_array_add (members, &p[i]);

  g_ptr_array_sort (members, compare_pointed);
  for (guint i = 0; i < members->len; i++)
    {
      double *member = members->pdata[i];

      floor = *member = fmax (floor, fmin (1, *member * (members->len - i)));
    }
}
