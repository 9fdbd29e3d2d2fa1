/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-knowledge.h"

#include "base/fl-text.h"
#include "test-code/fl-test-text.h"

const char *const fl_knowledge_names[] = { "direct", "indirect", "undetermined", "none", NULL };

const char *const fl_ground_names[] = {
  "created",          "modified",       "support-changed", "unchanged", "no-report-time",
  "report-after-fix", "test-not-found", "history-cut",     "not-mined", NULL
};

/* Whether an event of the test's own created it, or changed what it does. */
static gboolean
is_substantial (const FlEvent *event)
{
  return event->kind == FL_EVENT_CREATED
         || (event->kind == FL_EVENT_MODIFIED && event->text != NULL
             && fl_test_texts_differ (fl_traced_syntax_for_path (event->path), event->before,
                                      event->text));
}

static FlVerdict
undetermined (FlGround ground)
{
  return (FlVerdict){ FL_KNOWLEDGE_UNDETERMINED, ground };
}

FlVerdict
fl_knowledge_judge (const FlHistory *history, const FlDates *dates, gboolean found)
{
  const FlEvent *change = NULL;
  gboolean hidden = FALSE;

  if (dates->reported == FL_TIME_NONE)
    return undetermined (FL_GROUND_NO_REPORT_TIME);
  if (fl_dates_is_report_after_fix (dates))
    return undetermined (FL_GROUND_REPORT_AFTER_FIX);
  if (!found)
    return undetermined (FL_GROUND_TEST_NOT_FOUND);

  for (guint i = 0; i < history->events->len; i++)
    {
      const FlEvent *event = fl_history_get (history, i);

      if (!fl_dates_in_window (dates, FL_RULE_STRICT, event->commit) || !is_substantial (event))
        continue;
      if (event->kind != FL_EVENT_CREATED)
        change = event;
      else if (history->cut)
        hidden = TRUE;
      else
        return (FlVerdict){ FL_KNOWLEDGE_DIRECT, FL_GROUND_CREATED, event };
    }

  if (change != NULL)
    return (FlVerdict){ FL_KNOWLEDGE_DIRECT, FL_GROUND_MODIFIED, change };
  if (hidden)
    return undetermined (FL_GROUND_HISTORY_CUT);

  for (guint i = history->support->len; i-- > 0;)
    if (fl_dates_in_window (dates, FL_RULE_STRICT,
                            ((FlEvent *) history->support->pdata[i])->commit))
      return (FlVerdict){ FL_KNOWLEDGE_INDIRECT, FL_GROUND_SUPPORT_CHANGED,
                          history->support->pdata[i] };

  if (history->support_since == FL_TIME_NONE || history->support_since > dates->reported)
    return undetermined (FL_GROUND_NOT_MINED);

  return (FlVerdict){ FL_KNOWLEDGE_NONE, FL_GROUND_UNCHANGED };
}

char *
fl_event_dup_subjects (const FlEvent *event)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < event->edits->len; i++)
    {
      FlSupportEdit *edit = event->edits->pdata[i];

      if (!fl_strings_contain (names, edit->name))
        g_ptr_array_add (names, edit->name);
    }

  return names->len > 0 ? g_strjoinv ("; ", (char **) names->pdata) : NULL;
}

static void
append_place (GString *places, const char *path, const char *lines)
{
  g_string_append_printf (places, "%s%s%s%s", places->len > 0 ? ";" : "", path,
                          *lines != '\0' ? ":" : "", lines);
}

char *
fl_event_dup_places (const FlEvent *event)
{
  GString *places = g_string_new (NULL);

  if (event->text != NULL)
    {
      g_autofree char *lines = fl_list_changed_lines (fl_traced_syntax_for_path (event->path),
                                                      event->line, event->before, event->text);
      g_autofree char *first = g_strdup_printf ("%u", event->line);

      append_place (places, event->path, *lines != '\0' ? lines : first);
    }

  for (guint i = 0; i < event->edits->len; i++)
    append_place (places, ((FlSupportEdit *) event->edits->pdata[i])->path,
                  ((FlSupportEdit *) event->edits->pdata[i])->lines);

  return g_string_free (places, places->len == 0);
}
