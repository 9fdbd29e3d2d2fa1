/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-marker.h"
#include "study/fl-version.h"

/* The looks that tell series apart, named for their usual colours. In grey, each has a hatching of
 * its own. */
typedef enum
{
  FL_SERIES_BLUE,
  FL_SERIES_VERMILION,
  FL_SERIES_GREEN,
  FL_SERIES_PURPLE,
  FL_SERIES_ORANGE,
  FL_SERIES_SKY,
  FL_N_SERIES,
  FL_SERIES_BLANK = FL_N_SERIES, /* for what is not known */
} FlSeries;

/* A version looks the same in every figure. */
FlSeries fl_series_for_version (FlVersion version);

/* These give the paint of a bar, of a line, and of the markers on a line. */
FlPaint fl_series_get_area (FlSeries self, const FlTheme *theme);
FlPaint fl_series_get_line (FlSeries self, const FlTheme *theme);
FlPaint fl_series_get_point (FlSeries self, const FlTheme *theme);
FlMarker fl_series_get_marker (FlSeries self);
