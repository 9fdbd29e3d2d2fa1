#include "stats/fl-box.h"

#include <math.h>

#include "stats/fl-bootstrap.h"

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
