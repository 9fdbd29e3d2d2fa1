#include "stats/fl-kappa.h"

#include <math.h>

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
