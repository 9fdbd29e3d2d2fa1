#pragma once

#include "figures/fl-figure.h"

G_BEGIN_DECLS

/* The share of triggering tests with each pattern, by project and under both rules. A choice stands
 * for the bugs that have such a test. @timelines holds FlTimeline. */
FlFigure *fl_patterns_figure_new (GPtrArray *timelines);

G_END_DECLS
