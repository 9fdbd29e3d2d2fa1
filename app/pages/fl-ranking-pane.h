/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/fl-case.h"

/* Lists the suspects of its property "case", whose version must have a ranking, and explains the
 * selected one. It chooses the level in its property "view-options". When the user selects a
 * suspect, it emits "chosen" with that suspect's file and best line. */
#define FL_TYPE_RANKING_PANE (fl_ranking_pane_get_type ())
G_DECLARE_FINAL_TYPE (FlRankingPane, fl_ranking_pane, FL, RANKING_PANE, GtkBox)

/* Selects the suspect that holds a line, and emits nothing. */
void fl_ranking_pane_show_line (FlRankingPane *self, const char *file, guint line);

/* Chooses the suspect that is @step places on. */
void fl_ranking_pane_step (FlRankingPane *self, int step);

/* Returns NULL if there is no ranking at the chosen level. */
FlTable *fl_ranking_pane_tabulate (FlRankingPane *self);
