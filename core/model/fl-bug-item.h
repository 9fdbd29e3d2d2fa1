/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "analysis/fl-comparison.h"
#include "analysis/fl-timeline.h"

/* One bug of a loaded study, with its timeline. It has the properties "name", "title", "note" and
 * "ranks". Only its outcome, and with that "ranks", ever changes, and only in the main thread. */
#define FL_TYPE_BUG_ITEM (fl_bug_item_get_type ())
G_DECLARE_FINAL_TYPE (FlBugItem, fl_bug_item, FL, BUG_ITEM, GObject)

/* The bug's result in each of the two versions that are compared. */
typedef struct
{
  FlEvidence evidence[2];
  double ranks[2]; /* NAN where there is none */
} FlBugOutcome;

/* Reads the bug's timeline. Takes over @stamp, which is from fl_bug_dup_stamp(). */
FlBugItem *fl_bug_item_new (FlStudy *study, const FlBug *bug, char *stamp);

FlStudy *fl_bug_item_get_study (FlBugItem *self);
const FlBug *fl_bug_item_get_bug (FlBugItem *self);
const char *fl_bug_item_get_name (FlBugItem *self);
const char *fl_bug_item_get_title (FlBugItem *self); /* as fl_bug_dup_title() gives it */
const char *fl_bug_item_get_stamp (FlBugItem *self);

/* If the timeline could not be read, it is NULL and the problem says why. */
FlTimeline *fl_bug_item_get_timeline (FlBugItem *self);
const char *fl_bug_item_get_problem (FlBugItem *self);

const FlBugOutcome *fl_bug_item_get_outcome (FlBugItem *self);
void fl_bug_item_set_outcome (FlBugItem *self, const FlBugOutcome *outcome);

/* Whether a triggering test was written or changed after the report, by the strict rule. */
gboolean fl_bug_item_is_informed (FlBugItem *self);

/* Texts for the list of bugs. Each may be "". */
char *fl_bug_item_dup_patterns (FlBugItem *self, FlRule rule); /* "P1 P4" */
char *fl_bug_item_dup_summary (FlBugItem *self);  /* the title, the triggering test, or "3 tests" */
char *fl_bug_item_dup_ranks (FlBugItem *self);    /* "7.5 → 32" */
char *fl_bug_item_dup_warnings (FlBugItem *self); /* a sentence for each warning */
