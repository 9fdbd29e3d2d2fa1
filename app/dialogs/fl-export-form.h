/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dialogs/fl-form.h"
#include "model/fl-view-command.h"

/* Writes a figure or a table to a file or to the clipboard. */
#define FL_TYPE_EXPORT_FORM (fl_export_form_get_type ())
G_DECLARE_FINAL_TYPE (FlExportForm, fl_export_form, FL, EXPORT_FORM, FlForm)

/* Returns fl_session_make_export() for the window of @from, to which a page adds its own options.
 */
FlCommandLine *fl_export_form_begin (gpointer from, const char *exhibit);

/* Exports what a page has @shown, and proposes the caption's name for the file. The form takes over
 * @command, and makes the exhibit anew from that. It exports @shown itself if there is no command
 * or no study, or as the numbers of a figure that comes with a table.
 *
 * Returns FALSE, and shows nothing, if there is neither a figure nor a table. */
gboolean fl_export_form_open (gpointer from, FlExhibit shown, FlCommandLine *command);

/* Opens the form with all the options of @command, which it takes over. That is the "export" of a
 * figure that the study keeps. */
void fl_export_form_edit (FlWindow *window, FlCommandLine *command);
