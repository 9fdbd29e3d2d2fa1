/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-pair.h"
#include "charts/fl-figure.h"

/* The fault's rank in two versions, with a line for each formula, on a logarithmic axis. */

/* Returns NULL if neither version has a rank. */
FlFigure *fl_slope_figure_new (FlPair *pair);

/* Draws the slopes within another figure, and returns the y below them. */
double fl_slope_figure_draw_at (FlFigure *figure,
                                FlCanvas *canvas,
                                double x,
                                double y,
                                double width);
