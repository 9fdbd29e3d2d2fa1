/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-assessment.h"
#include "canvas/fl-marker.h"
#include "charts/fl-figure.h"
#include "charts/fl-heat.h"

/* The key to a heatmap: its colour scale, its marks, its formula and its tie rule. */

/* @assessment must have a ranking. @with_changes adds the mark of a line that differs between two
 * versions, or that is polluted. */
FlFigure *fl_heat_legend_new (const FlHeatScale *scale,
                              const FlAssessment *assessment,
                              gboolean with_changes);

FlFigure *fl_heat_legend_new_for_rscores (void);

/* Draws the legend within another figure, and returns the y below it. */
double fl_heat_legend_draw_at (FlFigure *figure, FlCanvas *canvas, double y, double width);

/* Adds only the colour scale to another legend. */
void fl_heat_legend_add_scale (FlFigure *figure, FlLegend *legend);
