/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-canvas.h"

typedef enum
{
  FL_AXIS_COUNT,
  FL_AXIS_PERCENT,
  FL_AXIS_SHARE, /* from 0 to 1 */
  FL_AXIS_RANK,  /* logarithmic, from 1 */
  FL_AXIS_TIME,  /* seconds before and after an event, logarithmic both ways */
} FlAxisKind;

/* Maps values to positions. The caller sets where the two ends are, in either order. */
typedef struct
{
  FlAxisKind kind;
  double low;
  double high;
  double start;
  double end;
} FlAxis;

/* Each of these axes covers the values that it is given, and ends on or a little beyond a round
 * one. */
FlAxis fl_axis_for_counts (double most);
FlAxis fl_axis_for_percents (void);
FlAxis fl_axis_for_shares (void);
FlAxis fl_axis_for_ranks (double worst);
FlAxis fl_axis_for_times (double earliest, double latest);

double fl_axis_map (const FlAxis *self, double value);

/* Returns (element-type double) round values in rising order, whose positions are at least @spacing
 * apart. */
GArray *fl_axis_list_ticks (const FlAxis *self, double spacing);
char *fl_axis_format (const FlAxis *self, double value);

/* The width of the widest label. A horizontal axis needs half of that beyond its end. */
double fl_axis_measure_label (const FlAxis *self, FlCanvas *canvas);

/* The room that the labels of a vertical axis need to the left of the plot. */
double fl_axis_measure_margin (const FlAxis *self, FlCanvas *canvas);

/* Draws the grid lines of a vertical axis across @plot, with labels to the left if @labelled. */
void fl_axis_draw_left (const FlAxis *self, FlCanvas *canvas, FlRect plot, gboolean labelled);

/* Draws the grid lines of a horizontal axis with labels below @plot, and returns the y below those.
 * */
double fl_axis_draw_below (const FlAxis *self, FlCanvas *canvas, FlRect plot);

/* Says what an axis measures, centred under @plot if there is room. Returns the y below it. */
double fl_axis_draw_title (FlCanvas *canvas, FlRect plot, double y, const char *title);
