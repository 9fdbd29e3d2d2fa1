/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dispatch/fl-invocation.h"

/* For commands that tabulate the timelines of a study's bugs. */

/* Returns the timelines of the selected bugs that are in @group, and warns if some need mining. It
 * goes on past a bug that cannot be read, and then returns the others and sets @error.
 * (element-type FlTimeline) */
GPtrArray *fl_invocation_load_timelines (FlInvocation *self, FlGroup group, GError **error);

/* As fl_invocation_return_table(), for a table that was made from @timelines. It adds a note if
 * some of their tests are only proposals. */
gboolean fl_invocation_return_timeline_table (FlInvocation *self,
                                              GPtrArray *timelines,
                                              FlTable *table,
                                              GError **error);

/* Does both for the bugs in --group, with the table that @tabulate makes. */
gboolean fl_invocation_tabulate_timelines (FlInvocation *self,
                                           FlTable *(*tabulate) (GPtrArray *timelines),
                                           GError **error);
