/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "study/fl-study.h"

/* Whether collecting can still find the triggering tests of a bug, and if not, why. */
typedef enum
{
  FL_TRIGGER_SEARCH_OPEN,         /* collecting can find them */
  FL_TRIGGER_SEARCH_NO_RUN,       /* the bug is not in git, or its vD4J was attached */
  FL_TRIGGER_SEARCH_LEFT_OUT,     /* the file of a proposed test does not compile on vD4J */
  FL_TRIGGER_SEARCH_INCONCLUSIVE, /* vD4J was run, and showed no triggering test */
} FlTriggerSearchState;

/* For a bug that has only proposed tests, or none. This changes nothing. */
FlTriggerSearchState fl_trigger_search_get_state (FlStudy *study, const FlBug *bug);

/* For each of @bugs whose tests nobody has named, takes as triggering tests those that failed on
 * the collected vD4J and passed on the fix, and says what changed. It runs no test. Returns the
 * updated study. */
FlStudy *fl_trigger_search_run (FlStudy *study,
                                GPtrArray *bugs,
                                const FlProgress *progress,
                                GCancellable *cancellable,
                                GError **error);

/* Calls fl_trigger_search_run(), and then fl_mine(). */
gboolean fl_trigger_search_and_mine (FlStudy *study,
                                     GPtrArray *bugs,
                                     guint jobs,
                                     const FlProgress *progress,
                                     GCancellable *cancellable,
                                     GError **error);
