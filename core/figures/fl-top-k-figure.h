#pragma once

#include "figures/fl-comparison-chart.h"

G_BEGIN_DECLS

/* For each formula and version, the share of bugs whose first rank is at most K. A choice is a
 * marked K on a curve, and stands for the bugs within it. */
#define FL_TYPE_TOP_K_FIGURE (fl_top_k_figure_get_type ())
G_DECLARE_FINAL_TYPE (FlTopKFigure, fl_top_k_figure, FL, TOP_K_FIGURE, FlComparisonChart)

FlFigure *fl_top_k_figure_new (FlComparison *comparison, FlGroup group);

G_END_DECLS
