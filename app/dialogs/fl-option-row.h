/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "dispatch/fl-command-line.h"

/* A row for any option of a command, made from its declaration. It emits "changed". */
#define FL_TYPE_OPTION_ROW (fl_option_row_get_type ())
G_DECLARE_FINAL_TYPE (FlOptionRow, fl_option_row, FL, OPTION_ROW, GtkListBoxRow)

/* The row starts with the values that the option has in @initial. */
GtkWidget *fl_option_row_new (const FlOption *option, FlCommandLine *initial);

const FlOption *fl_option_row_get_option (FlOptionRow *self);

/* Gives @command the option, unless the row is empty. */
gboolean fl_option_row_add_to (FlOptionRow *self, FlCommandLine *command, GError **error);
