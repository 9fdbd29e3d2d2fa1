/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/fl-heat.h"

#include <math.h>

#include "canvas/fl-restyling.h"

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

static FlColor
lighten (FlColor color, double strength)
{
  return (FlColor){ 1 - strength * (1 - color.red), 1 - strength * (1 - color.green),
                    1 - strength * (1 - color.blue), 1 };
}

/* The ramp ends in @top, or in a lighter shade of it if black text could not be read on that. */
static FlColor
get_authors_tint (FlColor top, double position)
{
  while (fl_color_get_contrasting (top).red > 0)
    top = lighten (top, 0.8);

  return lighten (top, 0.15 + 0.85 * CLAMP (position, 0, 1));
}

/* Without hue, the ramp starts darker, to leave a lightness of its own to the score 0. */
FlColor
fl_heat_ramp_get_tint (double position, const FlTheme *theme)
{
  if (!theme->grey && theme->restyling != NULL && theme->restyling->colors[FL_COLOR_HEAT].alpha > 0)
    return get_authors_tint (theme->restyling->colors[FL_COLOR_HEAT], position);

  return theme->grey ? fl_color_from_grey (0.87 - 0.31 * CLAMP (position, 0, 1))
                     : fl_heat_ramp (position, theme->dark);
}

FlColor
fl_heat_scale_get_tint (const FlHeatScale *self, double score, const FlTheme *theme)
{
  if (isnan (score))
    return (FlColor){ 0 };
  if (self->reversed)
    return fl_heat_ramp_get_tint ((self->high - score) / (self->high - self->low), theme);
  if (score == 0 && self->low == 0)
    return theme->grey ? fl_color_from_grey (0.95)
                       : fl_color_from_oklch (theme->dark ? 0.29 : 0.95, 0.012, 255);

  return fl_heat_ramp_get_tint (
      self->high > self->low ? (score - self->low) / (self->high - self->low) : score > 0, theme);
}

FlColor
fl_heat_scale_get_color (const FlHeatScale *self, double score, gboolean dark)
{
  FlTheme theme = fl_theme_get (dark);

  return fl_heat_scale_get_tint (self, score, &theme);
}
