/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-canvas.h"

typedef enum
{
  FL_MARKER_CIRCLE,
  FL_MARKER_DIAMOND,
  FL_MARKER_TRIANGLE,
  FL_MARKER_CHEVRON,
  FL_MARKER_PLUS,
  FL_MARKER_SQUARE,
  FL_MARKER_STAR,
  FL_MARKER_POINTER, /* a triangle that points to the right */
  FL_MARKER_SWATCH,
} FlMarker;

/* Draws a marker about as tall as a capital letter. */
void fl_marker_draw (FlCanvas *canvas, FlMarker marker, FlPoint center, FlPaint paint);

/* Draws a marker @scale times as large. */
void fl_marker_draw_scaled (FlCanvas *canvas,
                            FlMarker marker,
                            FlPoint center,
                            double scale,
                            FlPaint paint);

/* A key to a figure. Its entries flow from left to right, and on to further lines. */
typedef struct
{
  FlCanvas *canvas; /* on which to draw an entry; it draws nothing if the legend is hidden */
  gboolean is_hidden;
  double top;
  double left;
  double right;
  FlPoint next; /* the middle of the next entry's left edge */
} FlLegend;

FlLegend fl_legend_start (FlCanvas *canvas, double x, double y, double width);

/* The same for entries that are hidden with another @part than the legend. */
FlLegend fl_legend_start_part (FlCanvas *canvas, FlPart part, double x, double y, double width);

/* Makes room for an entry that the caller draws, and returns the middle of its left edge. */
FlPoint fl_legend_reserve (FlLegend *self, double width);
void fl_legend_add (FlLegend *self, FlMarker marker, FlPaint paint, const char *label);

/* The entry for a line with markers on it. */
void fl_legend_add_line (FlLegend *self,
                         FlPaint line,
                         FlMarker marker,
                         FlPaint paint,
                         const char *label);

/* A note wraps if it is wider than the legend. */
void fl_legend_add_note (FlLegend *self, const char *note);

/* The style of the legend's labels. */
FlTextStyle fl_legend_get_style (const FlLegend *self);

/* Returns the y below the legend. */
double fl_legend_finish (const FlLegend *self);
