/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-history-tables.h"
#include "dispatch/fl-command.h"

static gboolean
run (FlInvocation *invocation, GError **error)
{
  g_autoptr (FlTimeline) timeline = fl_timeline_load (invocation->study, invocation->bugs->pdata[0],
                                                      error);

  if (timeline == NULL)
    return FALSE;

  if (timeline->warnings & 1U << FL_WARNING_NOT_IN_GIT)
    fl_progress_warn (invocation->progress, "%s", fl_warning_describe (FL_WARNING_NOT_IN_GIT));
  if (timeline->warnings & 1U << FL_WARNING_TESTS_PROPOSED)
    fl_progress_warn (invocation->progress, "%s", fl_warning_describe (FL_WARNING_TESTS_PROPOSED));

  for (guint i = 0; i < timeline->lanes->len; i++)
    {
      const FlLane *lane = fl_timeline_get_lane (timeline, i);

      if (lane->remark != NULL)
        fl_progress_warn (invocation->progress, "%s", lane->remark);
      else if (lane->history->cut)
        fl_progress_warn (
            invocation->progress,
            _ ("%s may be older than its first event, which is where the shallow clone ends."),
            lane->test);
      else if (lane->source == FL_EVENTS_NONE && !(lane->warnings & 1U << FL_WARNING_NOT_IN_GIT))
        fl_progress_warn (invocation->progress, _ ("%s has no events yet. “mine” finds them."),
                          lane->test);
    }

  return fl_invocation_return_table (invocation, fl_tabulate_timeline (timeline), error);
}

const FlCommand fl_timeline_command = {
  .name = "timeline",
  .section = FL_SECTION_READ,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("List one bug’s report, test changes and fix in order of time"),
  .takes = FL_TAKES_BUG | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_ONE_BUG | FL_NEEDS_STUDY,
  .run = run,
};
