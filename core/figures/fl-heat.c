#include "figures/fl-heat.h"

#include <math.h>

void
fl_heat_scale_include (FlHeatScale *self, FlRanking *ranking)
{
  guint count = ranking != NULL ? fl_elements_get_count (fl_ranking_get_elements (ranking)) : 0;

  for (guint i = 0; i < count; i++)
    {
      double score = fl_ranking_get_score (ranking, i);

      self->infinite |= isinf (score) > 0;
      if (isfinite (score))
        {
          self->low = MIN (self->low, score);
          self->high = MAX (self->high, score);
        }
    }
}

FlColor
fl_heat_ramp (double position, gboolean dark)
{
  double t = CLAMP (position, 0, 1);

  if (dark)
    return fl_color_from_oklch (0.30 + 0.21 * t, 0.035 + 0.125 * t, 95 - 65 * t);

  return fl_color_from_oklch (0.975 - 0.245 * t, 0.045 + 0.115 * t, 102 - 67 * t);
}

FlColor
fl_heat_scale_get_color (const FlHeatScale *self, double score, gboolean dark)
{
  if (isnan (score))
    return (FlColor){ 0 };
  if (score == 0 && self->low == 0)
    return fl_color_from_oklch (dark ? 0.29 : 0.95, 0.012, 255);

  return fl_heat_ramp (
      self->high > self->low ? (score - self->low) / (self->high - self->low) : score > 0, dark);
}
