/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-theme.h"
#include "spectrum/fl-ranking.h"

/* The scores at the two ends of the colour scale. It starts as zeros. */
typedef struct
{
  double low;
  double high;
  gboolean infinite; /* some scores are infinite, and have the colour of the high end */
  gboolean reversed; /* the low end is the hot one */
} FlHeatScale;

/* A low rScore is what needs attention. */
#define FL_HEAT_SCALE_RSCORES                                                                      \
  {                                                                                                \
    0, 1, .reversed = TRUE                                                                         \
  }

/* Widens the scale to the finite scores of @ranking, which may be NULL. */
void fl_heat_scale_include (FlHeatScale *self, FlRanking *ranking);

/* The tint for a score: none for NAN, a neutral grey for 0, and otherwise one from the ramp. */
FlColor fl_heat_scale_get_color (const FlHeatScale *self, double score, gboolean dark);

/* The colour at a @position from 0 to 1. Lightness changes evenly, so the ramp reads in grey and to
 * colour-blind people. It always contrasts with the ink, so code stays legible. */
FlColor fl_heat_ramp (double position, gboolean dark);

/* Like fl_heat_scale_get_color() and fl_heat_ramp(), for a theme, which may be grey. */
FlColor fl_heat_scale_get_tint (const FlHeatScale *self, double score, const FlTheme *theme);
FlColor fl_heat_ramp_get_tint (double position, const FlTheme *theme);
