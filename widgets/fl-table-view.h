/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tables/fl-table.h"

/* Shows an FlTable with its lead and its note, in columns that sort. Activating a row that starts
 * with a bug activates the action win.show-bug, and then emits "bug-shown". Its properties are:
 *
 *   figure  an FlFigure whose numbers are the table. They are tabulated once the view is shown.
 *   whole   makes the view as tall as its rows, for a short table on a page that scrolls */
#define FL_TYPE_TABLE_VIEW (fl_table_view_get_type ())
G_DECLARE_FINAL_TYPE (FlTableView, fl_table_view, FL, TABLE_VIEW, GtkBox)

/* Takes over @table, which may be NULL. */
void fl_table_view_take (FlTableView *self, FlTable *table);
FlTable *fl_table_view_get_table (FlTableView *self);
