#pragma once

#include "figures/fl-figure.h"

G_BEGIN_DECLS

/* The share of bugs with each verdict, by project. @timelines holds FlTimeline. */
FlFigure *fl_knowledge_figure_new (GPtrArray *timelines);

G_END_DECLS
