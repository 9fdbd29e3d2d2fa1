/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* An entry for a path, with a button that opens a file chooser. The property "action" is the
 * GtkFileChooserAction of that chooser. */
#define FL_TYPE_PATH_ROW (fl_path_row_get_type ())
G_DECLARE_FINAL_TYPE (FlPathRow, fl_path_row, FL, PATH_ROW, AdwEntryRow)

/* Returns the absolute path, with ~ expanded, or NULL if nothing is typed. */
char *fl_path_row_dup_path (FlPathRow *self);

/* Opens a file chooser, and calls @func with the path, unless the user cancels or @owner is
 * destroyed first. @name (nullable) is proposed as the name of a new file. */
typedef void (*FlPathFunc) (gpointer owner, const char *path);
void fl_choose_path (GtkWidget *owner,
                     const char *title,
                     GtkFileChooserAction action,
                     const char *name,
                     FlPathFunc func);

/* Calls @go_on with @object. If the path is an existing file, it first asks whether to replace
 * that. The entry must not be empty. */
void fl_path_row_confirm (FlPathRow *self, GCallback go_on, gpointer object);
