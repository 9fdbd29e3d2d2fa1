/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtksourceview/gtksource.h>

#include "analysis/fl-pair.h"
#include "charts/fl-heat.h"

/* Shows source with each line tinted by its score, and its number, rank and fault mark in the
 * gutter.
 *
 * It emits "line-picked" when the user puts the cursor on another line, and "rows-changed" when it
 * is given other contents. */
#define FL_TYPE_HEAT_VIEW (fl_heat_view_get_type ())
G_DECLARE_FINAL_TYPE (FlHeatView, fl_heat_view, FL, HEAT_VIEW, GtkSourceView)

/* What is drawn for one row of the view. */
typedef struct
{
  guint line; /* 0 for a blank row that keeps the view level with the other side of a pair */
  FlColor tint;
  double rank; /* NAN if there is no rank to show */
  gboolean faulty;
  gboolean changed;
} FlHeatRow;

/* Shows a whole file, or nothing for NULL. */
void fl_heat_view_set_listing (FlHeatView *self, FlListing *listing, const FlHeatScale *scale);

/* Shows a whole file, with the lines tinted that one test of the spectrum executed. */
void fl_heat_view_set_coverage (FlHeatView *self, FlListing *listing, guint test);

/* Shows one side of a pair, in the rows that align it with the other side, and marks the words
 * that differ. If @with_layout, a change of layout or of a comment is a difference too. */
void fl_heat_view_set_side (FlHeatView *self,
                            FlPair *pair,
                            guint side,
                            const FlHeatScale *scale,
                            gboolean with_layout);

guint fl_heat_view_get_n_rows (FlHeatView *self);
FlHeatRow fl_heat_view_get_row (FlHeatView *self, guint row);

/* Returns the line that has the cursor, or 0. */
guint fl_heat_view_get_line (FlHeatView *self);

/* Gives the lines of a whole file that have selected text, if there are several. */
gboolean fl_heat_view_get_selected_lines (FlHeatView *self, guint *first, guint *last);

/* Returns the row that has the cursor. */
guint fl_heat_view_get_cursor_row (FlHeatView *self);

/* Puts the cursor on a row, counted from 0, and scrolls there once the view is laid out. */
void fl_heat_view_show_row (FlHeatView *self, guint row);

/* The same for the nearest line to @line, if the view shows a whole file. */
void fl_heat_view_show_line (FlHeatView *self, guint line);

/* The gutter of a heat view: a fault's mark, the line's number, and its rank. */
#define FL_TYPE_HEAT_GUTTER (fl_heat_gutter_get_type ())
G_DECLARE_FINAL_TYPE (FlHeatGutter, fl_heat_gutter, FL, HEAT_GUTTER, GtkSourceGutterRenderer)

GtkSourceGutterRenderer *fl_heat_gutter_new (FlHeatView *view);

/* The heat of a whole file in a narrow strip, with its faults and the part that is in view. A
 * click or a drag scrolls there. */
#define FL_TYPE_HEAT_STRIP (fl_heat_strip_get_type ())
G_DECLARE_FINAL_TYPE (FlHeatStrip, fl_heat_strip, FL, HEAT_STRIP, GtkWidget)

/* @view must be in its scrolled window already. */
void fl_heat_strip_set_view (FlHeatStrip *self, FlHeatView *view);
