/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-series.h"
#include "charts/fl-figure.h"

/* A chart of horizontal stacked bars, with the same rows in each of one or more panels. Each
 * segment of a bar is a choice. */

/* A panel or a series. */
typedef struct
{
  const char *name;  /* for tables */
  const char *label; /* for people */
  const char *tag;   /* a short form to write on a segment, or NULL */
  FlSeries look;
} FlBarKey;

/* The layout of a bar chart. It must be static. Labels are translated when they are drawn. */
typedef struct
{
  const FlBarKey *panels; /* NULL for a single one without a heading */
  guint n_panels;
  const FlBarKey *series;
  guint n_series;
  gboolean shares; /* each bar is 100%; otherwise its length is its count */

  /* The names of the table's columns. */
  const char *panel_column;
  const char *row_column;
  const char *series_column;
  const char *count_column;

  const char *total_heading;
} FlBarPlan;

/* Where a segment is. */
typedef struct
{
  guint panel;
  guint row;
  guint series;
} FlBarPlace;

FlFigure *fl_bar_chart_new (const FlBarPlan *plan);

/* Adds a row and returns its index. A row without a @name is the total of the others, and is set
 * apart. */
guint fl_bar_chart_add_row (FlFigure *chart, const char *name, const char *label);

/* Counting in this row does nothing. */
#define FL_BAR_NO_ROW G_MAXUINT

/* Adds a row for each project of @timelines, in order of name, and if there are several one for
 * all. Returns a new array with the row of each timeline, and sets *@total_row. */
guint *fl_bar_chart_add_projects (FlFigure *chart, GPtrArray *timelines, guint *total_row);

/* Adds 1 to a segment, for @bug. Count everything of one bug before the next bug. */
void fl_bar_chart_count (FlFigure *chart, FlBarPlace place, const char *bug);

/* Call this when all is counted. It makes a choice of each segment: @name gives its title, and
 * @describe its count out of a whole, which is the row with shares, and otherwise the panel. */
void fl_bar_chart_finish (FlFigure *chart,
                          char *(*name) (FlBarPlace place, const char *row),
                          char *(*describe) (guint count, guint whole, const char *percent));

/* The usual @describe, for bars that count tests or bugs. */
char *fl_bar_chart_describe_tests (guint count, guint whole, const char *percent);
char *fl_bar_chart_describe_bugs (guint count, guint whole, const char *percent);
