/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/fl-history.h"

/* Which events count as made with knowledge of the bug. */
typedef enum
{
  FL_RULE_PAPER,  /* those after the report and before its resolution */
  FL_RULE_STRICT, /* those that reached the main line from the report on, and those of the fix */
  FL_N_RULES,
} FlRule;

extern const char *const fl_rule_names[];

/* The values are the numbers that the study gives them. */
typedef enum
{
  FL_PATTERN_UNKNOWN,
  FL_PATTERN_CREATED,
  FL_PATTERN_CREATED_AND_MODIFIED,
  FL_PATTERN_MODIFIED,
  FL_PATTERN_UNTOUCHED,
  FL_N_PATTERNS,
} FlPattern;

/* A bug's dates. Any may be FL_TIME_NONE. */
typedef struct
{
  FlTime reported;
  FlTime resolved;
  FlTime fixed;             /* when the fix was written */
  GStrv fix_ids;            /* a benchmark and a clone can know one commit by different ids */
  const FlCommit *fix;      /* NULL if it is not known */
  gboolean resolved_is_day; /* the resolution is a day's last second, which is in the window */
} FlDates;

/* The first time after the paper's window: the resolution, or else just after the fix. */
FlTime fl_dates_get_window_end (const FlDates *self);

gboolean fl_dates_is_fix (const FlDates *self, const FlCommit *commit);
gboolean fl_dates_in_window (const FlDates *self, FlRule rule, const FlCommit *commit);

/* Whether @commit was written before the report, but reached the main line only after it. */
gboolean fl_dates_arrived_late (const FlDates *self, const FlCommit *commit);

/* Whether the fix had reached the main line before the report was made. */
gboolean fl_dates_is_report_after_fix (const FlDates *self);

/* The pattern is unknown without events, without the dates that the rule needs, or if a shallow
 * clone hides what happened in the window. */
FlPattern fl_pattern_classify (const FlHistory *history, const FlDates *dates, FlRule rule);

/* Whether the pattern is 1, 2 or 3: the test was created or modified in the window. */
gboolean fl_pattern_is_touched (FlPattern pattern);

/* The event that gives a test its pattern: the creation, if that is in the window, or else the last
 * change that is; or NULL. */
const FlEvent *fl_pattern_find_event (const FlHistory *history, const FlDates *dates, FlRule rule);

/* Returns a short, translated description. */
const char *fl_pattern_describe (FlPattern pattern);
