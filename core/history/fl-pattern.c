/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-pattern.h"

#include <glib/gi18n.h>

const char *const fl_rule_names[] = { "paper", "strict", NULL };

FlTime
fl_dates_get_window_end (const FlDates *self)
{
  if (self->resolved != FL_TIME_NONE)
    return self->resolved + self->resolved_is_day;

  return self->fixed != FL_TIME_NONE ? self->fixed + 1 : FL_TIME_NONE;
}

gboolean
fl_dates_is_fix (const FlDates *self, const FlCommit *commit)
{
  for (GStrv id = self->fix_ids; id != NULL && *id != NULL; id++)
    if (fl_commit_ids_match (*id, commit->id))
      return TRUE;

  return FALSE;
}

gboolean
fl_dates_in_window (const FlDates *self, FlRule rule, const FlCommit *commit)
{
  if (self->reported == FL_TIME_NONE)
    return FALSE;
  if (rule == FL_RULE_STRICT)
    return fl_commit_get_arrival (commit) >= self->reported || fl_dates_is_fix (self, commit);

  return self->reported < commit->time && commit->time < fl_dates_get_window_end (self);
}

gboolean
fl_dates_arrived_late (const FlDates *self, const FlCommit *commit)
{
  return commit->time < self->reported && self->reported <= fl_commit_get_arrival (commit);
}

gboolean
fl_dates_is_report_after_fix (const FlDates *self)
{
  FlTime arrival = self->fix != NULL ? fl_commit_get_arrival (self->fix) : FL_TIME_NONE;

  return arrival != FL_TIME_NONE && arrival < self->reported;
}

FlPattern
fl_pattern_classify (const FlHistory *history, const FlDates *dates, FlRule rule)
{
  gboolean created = FALSE;
  gboolean modified = FALSE;
  gboolean revised = FALSE;

  if (history->events->len == 0 || dates->reported == FL_TIME_NONE
      || (rule == FL_RULE_PAPER && fl_dates_get_window_end (dates) == FL_TIME_NONE))
    return FL_PATTERN_UNKNOWN;

  for (guint i = 0; i < history->events->len; i++)
    {
      const FlEvent *event = fl_history_get (history, i);

      if (event->kind == FL_EVENT_CREATED && history->cut
          && fl_dates_in_window (dates, FL_RULE_STRICT, event->commit))
        return FL_PATTERN_UNKNOWN;
      if (fl_dates_in_window (dates, rule, event->commit))
        {
          created |= event->kind == FL_EVENT_CREATED;
          modified |= event->kind == FL_EVENT_MODIFIED;
          revised |= event->kind == FL_EVENT_MODIFIED && !fl_event_is_restoration (event);
        }
    }

  /* A new test that is rolled back and then landed again was written once, and never changed. */
  if (created)
    return revised ? FL_PATTERN_CREATED_AND_MODIFIED : FL_PATTERN_CREATED;

  return modified ? FL_PATTERN_MODIFIED : FL_PATTERN_UNTOUCHED;
}

gboolean
fl_pattern_is_touched (FlPattern pattern)
{
  return pattern != FL_PATTERN_UNKNOWN && pattern != FL_PATTERN_UNTOUCHED;
}

const FlEvent *
fl_pattern_find_event (const FlHistory *history, const FlDates *dates, FlRule rule)
{
  const FlEvent *found = NULL;

  for (guint i = 0; i < history->events->len && (found == NULL || found->kind != FL_EVENT_CREATED);
       i++)
    if (fl_history_get (history, i)->kind != FL_EVENT_MOVED
        && fl_dates_in_window (dates, rule, fl_history_get (history, i)->commit))
      found = fl_history_get (history, i);

  return found;
}

const char *
fl_pattern_describe (FlPattern pattern)
{
  switch (pattern)
    {
    case FL_PATTERN_CREATED:
      return _ ("Written in the window");
    case FL_PATTERN_CREATED_AND_MODIFIED:
      return _ ("Written and changed in the window");
    case FL_PATTERN_MODIFIED:
      return _ ("Older, but changed in the window");
    case FL_PATTERN_UNTOUCHED:
      return _ ("Neither written nor changed in the window");
    default:
      return _ ("Not known");
    }
}
