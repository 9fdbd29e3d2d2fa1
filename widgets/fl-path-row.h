#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* An entry for a path, with a button that browses for it. The property "action" says for what. */
#define FL_TYPE_PATH_ROW (fl_path_row_get_type ())
G_DECLARE_FINAL_TYPE (FlPathRow, fl_path_row, FL, PATH_ROW, AdwEntryRow)

/* An absolute path, with ~ expanded; NULL if nothing is typed. */
char *fl_path_row_dup_path (FlPathRow *self);

/* Asks for a path, and calls @func with it and @owner unless the user cancels or @owner goes. @name
 * (nullable) is what to propose for a new file. */
typedef void (*FlPathFunc) (gpointer owner, const char *path);
void fl_choose_path (GtkWidget *owner,
                     const char *title,
                     GtkFileChooserAction action,
                     const char *name,
                     FlPathFunc func);

/* Calls @go_on with @object, unless the path, which must be filled in, is a file that the user does
 * not agree to replace. */
void fl_path_row_confirm (FlPathRow *self, GCallback go_on, gpointer object);

G_END_DECLS
