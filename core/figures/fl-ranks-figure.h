#pragma once

#include "figures/fl-comparison-chart.h"

G_BEGIN_DECLS

/* Box plots of first ranks, by formula and version. A choice is a box, which stands for the bugs
 * from its first quartile to its third, or the bugs at one outlying rank. */
#define FL_TYPE_RANKS_FIGURE (fl_ranks_figure_get_type ())
G_DECLARE_FINAL_TYPE (FlRanksFigure, fl_ranks_figure, FL, RANKS_FIGURE, FlComparisonChart)

FlFigure *fl_ranks_figure_new (FlComparison *comparison, FlGroup group);

G_END_DECLS
