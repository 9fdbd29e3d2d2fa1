#include "stats/fl-normal.h"

#include <math.h>

double
fl_normal_get_tail (double z)
{
  return erfc (z / G_SQRT2) / 2;
}

/* A hundred halvings exhaust a double. */
double
fl_normal_find_quantile (double tail)
{
  double low = -40;
  double high = 40;

  for (int i = 0; i < 100; i++)
    *(fl_normal_get_tail ((low + high) / 2) > tail ? &low : &high) = (low + high) / 2;

  return (low + high) / 2;
}
