/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-theme.h"

#include <math.h>

#include "canvas/fl-restyling.h"

FlColor
fl_color_fade (FlColor color, double alpha)
{
  color.alpha *= alpha;

  return color;
}

FlColor
fl_color_from_grey (double level)
{
  return (FlColor){ level, level, level, 1 };
}

static double
decode (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

/* By WCAG 2's ratio of contrast. */
FlColor
fl_color_get_contrasting (FlColor ground)
{
  double luminance = 0.05 + 0.2126 * decode (ground.red) + 0.7152 * decode (ground.green)
                     + 0.0722 * decode (ground.blue);

  return fl_color_from_grey (1.05 / luminance > luminance / 0.05);
}

static double
encode (double linear)
{
  linear = CLAMP (linear, 0, 1);

  return linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow (linear, 1 / 2.4) - 0.055;
}

/* The coefficients are those of Björn Ottosson's definition of Oklab. */
FlColor
fl_color_from_oklch (double lightness, double chroma, double hue)
{
  double a = chroma * cos (hue * G_PI / 180);
  double b = chroma * sin (hue * G_PI / 180);
  double l = pow (lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
  double m = pow (lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
  double s = pow (lightness - 0.0894841775 * a - 1.2914855480 * b, 3);

  return (FlColor){
    encode (4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
    encode (-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
    encode (-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s),
    1,
  };
}

static void
assign_roles (FlTheme *self)
{
  self->report = self->series[0];
  self->informed = self->series[1];
  self->fix = self->series[2];
}

/* The series have Okabe and Ito's colours, which stay apart under each common kind of colour
 * blindness. */
FlTheme
fl_theme_get (gboolean dark)
{
  static const FlTheme themes[] = {
    { "Sans",
      "Monospace",
      8,
      FALSE,
      FL_RGB (0xffffff),
      FL_RGB (0x1f1f23),
      FL_RGB (0x66666e),
      FL_RGB (0xd4d4d9),
      { FL_RGB (0x0072b2), FL_RGB (0xd55e00), FL_RGB (0x009e73), FL_RGB (0xcc79a7),
        FL_RGB (0xf0b429), FL_RGB (0x8ecdf0) } },
    { "Sans",
      "Monospace",
      8,
      TRUE,
      FL_RGB (0x1e1e1e),
      FL_RGB (0xf0f0f2),
      FL_RGB (0xa6a6ad),
      FL_RGB (0x48484d),
      { FL_RGB (0x4a9fe0), FL_RGB (0xe8782e), FL_RGB (0x35c29a), FL_RGB (0xdb9ac0),
        FL_RGB (0xf5cb5c), FL_RGB (0xb0dcf5) } },
  };
  FlTheme theme = themes[dark != FALSE];

  assign_roles (&theme);

  return theme;
}

FlTheme
fl_theme_get_grey (void)
{
  FlTheme theme = fl_theme_get (FALSE);

  theme.grey = TRUE;
  theme.ink = theme.informed = theme.fix = fl_color_from_grey (0.1);
  theme.muted = theme.report = fl_color_from_grey (0.4);
  theme.rule = fl_color_from_grey (0.83);

  return theme;
}

void
fl_theme_restyle (FlTheme *self, const FlRestyling *restyling)
{
  self->restyling = restyling;
  if (self->grey)
    return;

  for (guint i = 0; i < FL_N_SERIES_COLORS; i++)
    if (restyling->colors[i].alpha > 0)
      self->series[i] = restyling->colors[i];
  assign_roles (self);
}
