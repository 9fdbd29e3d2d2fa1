/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fl-bug-item.h"

/* Which bugs to list, and in what order. Its properties are:
 *
 *   text              to be found in the bug's name, tests or note
 *   names             the only bugs to list, or NULL
 *   group, knowledge  filters on the bug's history, where "group" follows "rule"
 *   evidence, change  filters on the result in the second version
 *   warned            a filter on whether the bug has warnings
 *   order             what to sort by
 *
 * Each filter is an enumeration that may be FL_FILTER_ANY. */
#define FL_TYPE_BUG_QUERY (fl_bug_query_get_type ())
G_DECLARE_FINAL_TYPE (FlBugQuery, fl_bug_query, FL, BUG_QUERY, GObject)

/* Sets each filter to FL_FILTER_ANY, and "names" to @names. */
void fl_bug_query_reset (FlBugQuery *self, GStrv names);

gboolean fl_bug_query_matches (FlBugQuery *self, FlBugItem *item);
int fl_bug_query_compare (FlBugQuery *self, FlBugItem *a, FlBugItem *b);
