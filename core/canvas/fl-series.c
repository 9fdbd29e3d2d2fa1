/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-series.h"

typedef struct
{
  double grey;
  FlHatch hatch;
  FlDash dash;
  FlMarker marker;
} Look;

static const Look looks[] = {
  [FL_SERIES_BLUE] = { 0.82, FL_HATCH_NONE, FL_DASH_EVEN, FL_MARKER_CIRCLE },
  [FL_SERIES_VERMILION] = { 1, FL_HATCH_RISING, FL_DASH_LONG, FL_MARKER_TRIANGLE },
  [FL_SERIES_GREEN] = { 1, FL_HATCH_LEVEL, FL_DASH_DOTS, FL_MARKER_SQUARE },
  [FL_SERIES_PURPLE] = { 1, FL_HATCH_RISING | FL_HATCH_FALLING, FL_DASH_LONG_AND_SHORT,
                         FL_MARKER_DIAMOND },
  [FL_SERIES_ORANGE] = { 0.62, FL_HATCH_FALLING, FL_DASH_EVEN, FL_MARKER_PLUS },
  [FL_SERIES_SKY] = { 1, FL_HATCH_FALLING, FL_DASH_LONG, FL_MARKER_STAR },
  [FL_SERIES_BLANK] = { 1, FL_HATCH_NONE, FL_DASH_DOTS, FL_MARKER_CHEVRON },
};

FlSeries
fl_series_for_version (FlVersion version)
{
  static const FlSeries series[FL_N_VERSIONS] = {
    [FL_VERSION_FIXED] = FL_SERIES_PURPLE,
    [FL_VERSION_VD4J] = FL_SERIES_BLUE,
    [FL_VERSION_VBUGGY] = FL_SERIES_VERMILION,
    [FL_VERSION_VBLIND] = FL_SERIES_GREEN,
  };

  return series[version];
}

static FlColor
get_color (FlSeries self, const FlTheme *theme)
{
  static const FlColor blanks[] = { FL_RGB (0xdcdce0), FL_RGB (0x55555b) };

  if (theme->grey)
    return theme->ink;

  return self == FL_SERIES_BLANK ? blanks[theme->dark] : theme->series[self];
}

FlPaint
fl_series_get_area (FlSeries self, const FlTheme *theme)
{
  if (theme->grey)
    return (FlPaint){ fl_color_from_grey (looks[self].grey), theme->ink, 0.7,
                      .hatch = looks[self].hatch };

  return (FlPaint){ get_color (self, theme) };
}

/* Lines are dashed in colour too, so that one shows through another that it coincides with. */
FlPaint
fl_series_get_line (FlSeries self, const FlTheme *theme)
{
  return (FlPaint){ .stroke = get_color (self, theme),
                    .width = 1.7,
                    .dashed = self != FL_SERIES_BLUE,
                    .dash = looks[self].dash };
}

FlPaint
fl_series_get_point (FlSeries self, const FlTheme *theme)
{
  return (FlPaint){ self == FL_SERIES_BLUE ? get_color (self, theme) : theme->paper,
                    get_color (self, theme), 1.3 };
}

FlMarker
fl_series_get_marker (FlSeries self)
{
  return looks[self].marker;
}
