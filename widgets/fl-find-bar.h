/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

/* Finds text in a source view, ignoring letter case. Enter goes to the next match. */
#define FL_TYPE_FIND_BAR (fl_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlFindBar, fl_find_bar, FL, FIND_BAR, AdwBin)

/* Adds a view to search. The search goes on in the next view when one has no further match. */
void fl_find_bar_add_view (FlFindBar *self, GtkSourceView *view);
void fl_find_bar_open (FlFindBar *self);
