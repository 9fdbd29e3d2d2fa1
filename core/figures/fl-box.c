#include "figures/fl-box.h"

#include <math.h>

#include "stats/fl-bootstrap.h"
#include "study/fl-comparison.h"

FlBox
fl_box_summarize (const double *values, guint count)
{
  g_autofree double *sorted = g_memdup2 (values, count * sizeof *values);
  FlBox box = { NAN, NAN, NAN, NAN, NAN, fl_values_get_mean (values, count) };
  double reach;

  if (count == 0)
    return box;

  box.first_quartile = fl_quantile (sorted, count, 0.25);
  box.median = fl_quantile (sorted, count, 0.5);
  box.third_quartile = fl_quantile (sorted, count, 0.75);
  reach = 1.5 * (box.third_quartile - box.first_quartile);

  for (guint i = 0; i < count; i++)
    if (values[i] >= box.first_quartile - reach && values[i] <= box.third_quartile + reach)
      {
        box.low = fmin (box.low, values[i]);
        box.high = fmax (box.high, values[i]);
      }

  return box;
}
