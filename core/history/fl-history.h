/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-commit.h"
#include "test-code/fl-support-edit.h"

typedef enum
{
  FL_EVENT_CREATED,
  FL_EVENT_MODIFIED,
  FL_EVENT_MOVED,           /* to another name, class or file, and not changed otherwise */
  FL_EVENT_SUPPORT_CHANGED, /* not the test, but something that it depends on */
} FlEventKind;

extern const char *const fl_event_kind_names[];

/* Something that a commit did to a test. An event from published data has only a kind and a commit,
 * and one that changed the test's support has only those and its edits. */
typedef struct
{
  FlEventKind kind;
  FlCommit *commit;
  char *path; /* of the test's file after the commit */
  guint line;
  char *text;       /* of the method after the commit */
  char *before;     /* of the method when it last existed before the commit, or "" */
  GPtrArray *edits; /* FlSupportEdit */
} FlEvent;

/* Whether the event only put back, as it was, a test that had been taken out. */
gboolean fl_event_is_restoration (const FlEvent *event);

/* What happened to one test, up to a bug's fix. */
typedef struct
{
  char *test;
  GPtrArray *events; /* FlEvent, the earliest first; none if the test was not found */
  gboolean cut;      /* a shallow clone ends at its first event, so it may be older */
  char *remark;      /* why it was not found, or why it may be the wrong one; or NULL */

  /* The events that changed its support, the earliest first. They are known for the fix, and for
   * the commits that arrived from @support_since on; for none if that is FL_TIME_NONE. */
  GPtrArray *support;
  FlTime support_since;

  /* The method as it is in the fix, and as it was in vBuggy; NULL where it is not there. */
  char *in_fix;
  char *in_vbuggy;
} FlHistory;

FlHistory *fl_history_new (const char *test);
FlHistory *fl_history_ref (FlHistory *self);
void fl_history_unref (FlHistory *self);

/* Appends an event to the list for its kind. It takes over @commit. */
FlEvent *fl_history_add (FlHistory *self, FlEventKind kind, FlCommit *commit);

/* Puts the events in order of time, keeping that of simultaneous ones. The earliest that is no
 * move becomes the creation, and the others modifications. */
void fl_history_sort (FlHistory *self);

static inline const FlEvent *
fl_history_get (const FlHistory *self, guint index)
{
  return self->events->pdata[index];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlHistory, fl_history_unref)
