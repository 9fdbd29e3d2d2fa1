/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-timeline.h"

/* A row for each bug. Each @timelines in this file is (element-type FlTimeline). */
FlTable *fl_tabulate_bugs (GPtrArray *timelines);

/* A row for each triggering test, with its patterns. */
FlTable *fl_tabulate_patterns (GPtrArray *timelines);

/* The numbers of tests and bugs with each pattern, under each rule. */
FlTable *fl_tabulate_pattern_summary (GPtrArray *timelines);

/* The numbers of tests and bugs with each kind of knowledge. */
FlTable *fl_tabulate_knowledge_summary (GPtrArray *timelines);

/* A row for each triggering test, with its knowledge and the change that gave it. */
FlTable *fl_tabulate_knowledge (GPtrArray *timelines);

/* A row for each event of one bug, in order of time. */
FlTable *fl_tabulate_timeline (const FlTimeline *timeline);
