#pragma once

#include <gtk/gtk.h>

#include "model/fl-session.h"

G_BEGIN_DECLS

/* The session's bugs, with a search, filters and an order. It emits "chosen" with an FlBugItem. */
#define FL_TYPE_BUG_LIST (fl_bug_list_get_type ())
G_DECLARE_FINAL_TYPE (FlBugList, fl_bug_list, FL, BUG_LIST, GtkBox)

/* Call it once. @session must outlive the list. */
void fl_bug_list_set_session (FlBugList *self, FlSession *session);

/* Whether the session's bug is shown as selected. */
void fl_bug_list_set_active (FlBugList *self, gboolean active);

void fl_bug_list_start_search (FlBugList *self);

/* Chooses the bug that is @step places on. */
void fl_bug_list_step (FlBugList *self, int step);

/* Lists only these, in place of any other filter. */
void fl_bug_list_set_names (FlBugList *self, const char *title, GStrv names);

/* NULL if all are listed. */
GStrv fl_bug_list_dup_listed (FlBugList *self);

G_END_DECLS
