/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "figures/fl-timeline-plot.h"

/* An arrow leads from where a commit was written to where it reached the main line. */
void fl_timeline_plot_draw_late_arrivals (const FlTimelinePlot *self);

/* The markers of a crowd are spread over the lane's height. The earliest is drawn last, on top. */
void fl_timeline_plot_draw_moments (const FlTimelinePlot *self);

/* Names the report's and the project's moments where they are, as far as there is room. Returns the
 * bit 1 << kind for each that needs no entry in the legend. */
guint fl_timeline_plot_draw_moment_labels (const FlTimelinePlot *self);
