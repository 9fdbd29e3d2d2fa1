/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/fl-suspect-list.h"

/* Lists the suspects of a ranking. Its property "selected" is an FlSuspect or NULL. When the user
 * selects one, it emits "chosen" with that suspect. */
#define FL_TYPE_SUSPECT_VIEW (fl_suspect_view_get_type ())
G_DECLARE_FINAL_TYPE (FlSuspectView, fl_suspect_view, FL, SUSPECT_VIEW, AdwBin)

/* @suspects may be NULL. */
void fl_suspect_view_set_suspects (FlSuspectView *self, FlSuspectList *suspects);

/* Selects the suspect that holds a line, and emits nothing. */
void fl_suspect_view_show_line (FlSuspectView *self, const char *file, guint line);

/* Chooses the suspect that is @step places on. */
void fl_suspect_view_step (FlSuspectView *self, int step);
