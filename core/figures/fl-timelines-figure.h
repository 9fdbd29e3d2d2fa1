#pragma once

#include "figures/fl-chart.h"

G_BEGIN_DECLS

/* A row for each bug, with its tests' events and its fix by their time from the report. A choice
 * is a bug. */
#define FL_TYPE_TIMELINES_FIGURE (fl_timelines_figure_get_type ())
G_DECLARE_FINAL_TYPE (FlTimelinesFigure, fl_timelines_figure, FL, TIMELINES_FIGURE, FlChart)

/* @timelines holds FlTimeline. Those without a report time are left out, and a note says so. */
FlFigure *fl_timelines_figure_new (GPtrArray *timelines);

G_END_DECLS
