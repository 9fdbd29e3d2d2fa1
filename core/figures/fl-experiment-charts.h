/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "charts/fl-box-chart.h"
#include "exhibits/fl-dataset.h"

/* What several figures of experiments share. */

/* Adds a panel with a box for each suite. */
void fl_box_chart_add_suites (FlFigure *chart,
                              const FlSbflScoreSamples *samples,
                              const FlSbflScoreGroup *group,
                              FlMeasure measure,
                              const char *name,
                              const char *title);

void fl_chart_note_whiskers (FlFigure *chart);

/* Gives a chart of soft assertions its title, its notes and any obstacle, and returns it. */
FlFigure *fl_chart_finish_soft (FlFigure *chart, const FlSoftResults *results, const char *title);
