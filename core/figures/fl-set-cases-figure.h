#pragma once

#include "figures/fl-chart.h"
#include "regression/fl-isolation.h"

G_BEGIN_DECLS

/* A bar for each of the nine cases, with its share of some regressions. */
#define FL_TYPE_SET_CASES_FIGURE (fl_set_cases_figure_get_type ())
G_DECLARE_FINAL_TYPE (FlSetCasesFigure, fl_set_cases_figure, FL, SET_CASES_FIGURE, FlChart)

/* @isolations must not be empty. */
FlFigure *fl_set_cases_figure_new (GPtrArray *isolations);

G_END_DECLS
