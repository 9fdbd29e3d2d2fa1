/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-axis.h"
#include "canvas/fl-series.h"
#include "charts/fl-figure.h"

/* A chart of horizontal box plots, in panels that share one axis. If the values are the ranks of
 * bugs, each box is a choice that stands for the bugs between its quartiles, and so is each
 * outlying rank. */

/* The layout of a box chart. Its strings must be static. */
typedef struct
{
  FlAxisKind axis; /* of ranks or of shares */
  const char *axis_title;
  const char *mean_label;

  /* The names of the table's columns. */
  const char *panel_column;
  const char *series_column;
  const char *count_column;
} FlBoxPlan;

/* Names are for tables, and titles for people. */
typedef struct
{
  const char *panel_name;
  const char *panel_title;
  const char *series_name;
  const char *series_title;
  FlSeries look;
  const double *values; /* one that is NAN is left out */
  guint count;
  const char *const *bugs; /* the bug of each value, or NULL */
} FlBoxRow;

FlFigure *fl_box_chart_new (const FlBoxPlan *plan);

/* A chart of first ranks with a panel for each formula. @series names the column of its table that
 * tells the boxes of a panel apart. */
FlFigure *fl_box_chart_new_for_ranks (const char *series);

/* The rows of a panel must come together. */
void fl_box_chart_add (FlFigure *figure, const FlBoxRow *row);
