/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lists the bugs of its property "session", with a search, filters and an order. It emits "chosen"
 * with the FlBugItem that the user selects. The session's bug is selected only while "active". */
#define FL_TYPE_BUG_LIST (fl_bug_list_get_type ())
G_DECLARE_FINAL_TYPE (FlBugList, fl_bug_list, FL, BUG_LIST, GtkBox)

void fl_bug_list_start_search (FlBugList *self);

/* Chooses the bug that is @step places on. */
void fl_bug_list_step (FlBugList *self, int step);

/* Lists only the bugs with these @names (nullable), and clears every other filter. */
void fl_bug_list_set_names (FlBugList *self, const char *title, GStrv names);

/* Returns the names of the listed bugs, or NULL if all bugs are listed. */
GStrv fl_bug_list_dup_listed (FlBugList *self);
