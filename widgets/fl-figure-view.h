/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "charts/fl-figure.h"

/* Draws its "figure" as wide as the view, with a tooltip for each region. The property "selected"
 * is the id of the region that was clicked or reached with the arrow keys. A click or Enter also
 * emits "activated". With the property "fills", the figure is also made as tall as the view.
 *
 * A figure with an axis is panned by dragging. It is zoomed with Ctrl and the wheel, or with the
 * actions figure.zoom-in, figure.zoom-out and figure.zoom-reset. */
#define FL_TYPE_FIGURE_VIEW (fl_figure_view_get_type ())
G_DECLARE_FINAL_TYPE (FlFigureView, fl_figure_view, FL, FIGURE_VIEW, GtkWidget)

/* @figure may be NULL. The regions with ids below @n_choices can be selected. */
void fl_figure_view_set_figure (FlFigureView *self, FlFigure *figure, guint n_choices);

FlFigure *fl_figure_view_get_figure (FlFigureView *self);

guint fl_figure_view_get_selected (FlFigureView *self);
void fl_figure_view_set_selected (FlFigureView *self, guint id);

/* Multiplies the zoom, about the selected region if that is in view. */
void fl_figure_view_zoom (FlFigureView *self, double factor);
