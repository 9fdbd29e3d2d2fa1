/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-timeline.h"
#include "canvas/fl-time-scale.h"
#include "charts/fl-figure.h"

/* The least space between two labels, in ems. */
#define FL_TIMELINE_LABEL_GAP 0.45

/* A timeline as it is being drawn. The first row is the report's and the last the project's. The
 * tests' are between them. */
typedef struct
{
  const FlTimeline *whole;    /* with a lane for each test */
  const FlTimeline *timeline; /* with the lanes that the page has room for */
  FlCanvas *canvas;
  const FlViewport *viewport;
  FlTimeScale *scale;
  FlRect area;   /* of the lanes */
  double origin; /* where the scale's 0 is, which may be out of view */
  double row_height;
  double label_height; /* the part of a row above its lane, or 0 */
  guint n_rows;
  FlTime focus_span;
  double squeeze; /* taken off each lane's height, to fit the page */
} FlTimelinePlot;

/* Where a time lies. The second function keeps the result within the area. */
double fl_timeline_plot_get_x (const FlTimelinePlot *self, FlTime time);
double fl_timeline_plot_get_visible_x (const FlTimelinePlot *self, FlTime time);

/* Whether a marker at @x has room within the area. */
gboolean fl_timeline_plot_is_visible (const FlTimelinePlot *self, double x);

/* The middle of a row's lane. */
double fl_timeline_plot_get_y (const FlTimelinePlot *self, guint row);
guint fl_timeline_plot_get_row (const FlTimelinePlot *self, const FlMoment *moment);

/* Draws a line along a lane, unless either time is unknown. */
void fl_timeline_plot_draw_span (const FlTimelinePlot *self,
                                 guint row,
                                 FlTime start,
                                 FlTime end,
                                 FlPaint paint);

/* Draws a band across all lanes, or a line if @width is 0. It skips any labels above the lanes. */
void fl_timeline_plot_draw_upright (const FlTimelinePlot *self,
                                    double x,
                                    double width,
                                    FlPaint paint);
