#pragma once

#include "figures/fl-comparison-chart.h"

G_BEGIN_DECLS

/* A line for each compared bug through its first rank in each version. A choice is a bug. */
#define FL_TYPE_RANK_CHANGE_FIGURE (fl_rank_change_figure_get_type ())
G_DECLARE_FINAL_TYPE (FlRankChangeFigure,
                      fl_rank_change_figure,
                      FL,
                      RANK_CHANGE_FIGURE,
                      FlComparisonChart)

/* @formula is an index in the criteria. */
FlFigure *fl_rank_change_figure_new (FlComparison *comparison, FlGroup group, guint formula);

G_END_DECLS
