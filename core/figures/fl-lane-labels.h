/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-timeline.h"
#include "charts/fl-figure.h"

/* The text beside a timeline. The first row is the report's and the last the project's. */
typedef struct
{
  const FlTimeline *timeline;
  FlCanvas *canvas;
  double width;   /* of the page */
  double first_y; /* the middle of the first row's text */
  double row_height;
} FlLaneLabels;

/* Draws the rows' names on the left, each at most @room wide. Each function here returns the width
 * that it takes. */
double fl_lane_labels_draw_names (const FlLaneLabels *self, double room);

/* Draws the tests' patterns and knowledge in columns on the right. */
double fl_lane_labels_draw_findings (const FlLaneLabels *self);

/* Draws the same as a phrase for each test, for a page that is too narrow for columns. */
double fl_lane_labels_draw_phrases (const FlLaneLabels *self);
