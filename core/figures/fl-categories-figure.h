#pragma once

#include "figures/fl-figure.h"
#include "history/fl-pattern.h"

G_BEGIN_DECLS

/* The paper's Table 4 as bars, over the tests that have a label or were touched under @rule. A
 * choice stands for the bugs that have such a test. @timelines holds FlTimeline. */
FlFigure *fl_categories_figure_new (GPtrArray *timelines, FlRule rule);

G_END_DECLS
