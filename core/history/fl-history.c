/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-history.h"

#include "base/fl-containers.h"

const char *const fl_event_kind_names[] = { "created", "modified", "moved", "support-changed",
                                            NULL };

gboolean
fl_event_is_restoration (const FlEvent *event)
{
  return event->kind == FL_EVENT_MODIFIED && event->text != NULL
         && g_str_equal (event->text, event->before);
}

static void
free_event (gpointer data)
{
  FlEvent *event = data;

  fl_commit_free (event->commit);
  g_free (event->path);
  g_free (event->text);
  g_free (event->before);
  g_ptr_array_unref (event->edits);
  g_free (event);
}

FlHistory *
fl_history_new (const char *test)
{
  FlHistory *self = g_atomic_rc_box_new0 (FlHistory);

  self->test = g_strdup (test);
  self->events = g_ptr_array_new_with_free_func (free_event);
  self->support = g_ptr_array_new_with_free_func (free_event);
  self->support_since = FL_TIME_NONE;

  return self;
}

FlHistory *
fl_history_ref (FlHistory *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_history (gpointer data)
{
  FlHistory *self = data;

  g_free (self->test);
  g_ptr_array_unref (self->events);
  g_ptr_array_unref (self->support);
  g_free (self->remark);
  g_free (self->in_fix);
  g_free (self->in_vbuggy);
}

void
fl_history_unref (FlHistory *self)
{
  g_atomic_rc_box_release_full (self, clear_history);
}

FlEvent *
fl_history_add (FlHistory *self, FlEventKind kind, FlCommit *commit)
{
  FlEvent *event = g_new0 (FlEvent, 1);

  event->kind = kind;
  event->commit = commit;
  event->edits = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_support_edit_free);
  g_ptr_array_add (kind == FL_EVENT_SUPPORT_CHANGED ? self->support : self->events, event);

  return event;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE ((*(FlEvent *const *) a)->commit->time, (*(FlEvent *const *) b)->commit->time);
}

void
fl_history_sort (FlHistory *self)
{
  gboolean created = FALSE;

  g_ptr_array_sort (self->events, compare_times);
  g_ptr_array_sort (self->support, compare_times);
  for (guint i = 0; i < self->events->len; i++)
    {
      FlEvent *event = self->events->pdata[i];

      if (event->kind != FL_EVENT_MOVED)
        {
          event->kind = created ? FL_EVENT_MODIFIED : FL_EVENT_CREATED;
          created = TRUE;
        }
    }
}
