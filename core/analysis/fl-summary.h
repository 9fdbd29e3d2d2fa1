/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-timeline.h"
#include "tables/fl-table.h"

/* Returns sentences that sum up @timelines (element-type FlTimeline). The study has @n_all bugs. */
char *fl_summary_describe (GPtrArray *timelines, guint n_all);

/* Whether each bug whose history is in git has the time of its report and is mined. */
gboolean fl_summary_is_complete (GPtrArray *timelines);

/* The names of the bugs that have a warning. */
GStrv fl_summary_list_warned (GPtrArray *timelines, FlWarning warning);

/* A row for each warning that any bug has. */
FlTable *fl_tabulate_warnings (GPtrArray *timelines);
