/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "figures/fl-timeline-plot.h"

/* Draws the axis of time. Evenly spaced ticks would mislead on a folded axis, so the moments are
 * dated, as far as there is room. Returns the y below the dates. */
double fl_timeline_plot_draw_axis (const FlTimelinePlot *self);
