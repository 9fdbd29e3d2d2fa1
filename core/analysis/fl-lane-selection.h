/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-timeline.h"

/* Whether @name is that of @test, perhaps without its package or its class. */
gboolean fl_test_is_selected_by (const char *test, const char *name);

/* Returns the timeline with only the lanes that @tests select. Fails for a name that selects none.
 */
FlTimeline *fl_timeline_select_tests (FlTimeline *self, const char *const *tests, GError **error);

/* Returns the timeline with one lane for all tests that have the same history. If that makes more
 * than @most lanes, it has the first of each pattern, and then those of the most tests. */
FlTimeline *fl_timeline_merge_lanes (FlTimeline *self, guint most);
