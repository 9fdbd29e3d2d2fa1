#pragma once

#include <gtk/gtk.h>

#include "model/fl-session.h"

G_BEGIN_DECLS

/* The session's bugs, with a search. Choosing one selects it in the session. */
#define FL_TYPE_BUG_LIST (fl_bug_list_get_type ())
G_DECLARE_FINAL_TYPE (FlBugList, fl_bug_list, FL, BUG_LIST, GtkBox)

/* Call it once. @session must outlive the list. */
void fl_bug_list_set_session (FlBugList *self, FlSession *session);
void fl_bug_list_start_search (FlBugList *self);

G_END_DECLS
