/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Opens a file with the editor command of the preferences, or else in the desktop's text editor. A
 * failure is shown in the window of @from. */
void fl_editor_open (GtkWidget *from, const char *path, guint line);
