#pragma once

#include "figures/fl-chart.h"
#include "regression/fl-isolation.h"

G_BEGIN_DECLS

#define FL_SET_CASES_FIGURE_NAME "regression-cases"

/* A bar for each of the nine cases, with its share of some regressions. */
#define FL_TYPE_SET_CASES_FIGURE (fl_set_cases_figure_get_type ())
G_DECLARE_FINAL_TYPE (FlSetCasesFigure, fl_set_cases_figure, FL, SET_CASES_FIGURE, FlChart)

/* @isolations must not be empty. */
FlFigure *fl_set_cases_figure_new (GPtrArray *isolations);

const char *fl_set_cases_figure_get_title (void);

G_END_DECLS
