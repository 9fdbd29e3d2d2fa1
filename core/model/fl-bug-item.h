#pragma once

#include <glib-object.h>

#include "study/fl-timeline.h"

G_BEGIN_DECLS

/* A bug in a list. Its properties are texts for people:
 *
 *   name       Cli-8
 *   patterns   under the paper's rule: "P3", "P1 P4", or "" if they are not known
 *   summary    its triggering test, or how many it has
 *   warnings   a sentence for each, or ""
 *
 * and the flag "informed", which says that the strict rule finds a test written or changed. */
#define FL_TYPE_BUG_ITEM (fl_bug_item_get_type ())
G_DECLARE_FINAL_TYPE (FlBugItem, fl_bug_item, FL, BUG_ITEM, GObject)

/* Reads the bug's timeline. If that cannot be read, the item has a problem instead. */
FlBugItem *fl_bug_item_new (FlStudy *study, const FlBug *bug);

FlStudy *fl_bug_item_get_study (FlBugItem *self);
const FlBug *fl_bug_item_get_bug (FlBugItem *self);

/* One of these two is NULL. */
FlTimeline *fl_bug_item_get_timeline (FlBugItem *self);
const char *fl_bug_item_get_problem (FlBugItem *self);

G_END_DECLS
