/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "dispatch/fl-command-line.h"

/* Shows what an export will be: a figure at its true size, or the start of a table's text. It emits
 * "drafted" with the FlDraft of each command that it has run to the end, even if that failed. */
#define FL_TYPE_PREVIEW (fl_preview_get_type ())
G_DECLARE_FINAL_TYPE (FlPreview, fl_preview, FL, PREVIEW, GtkBox)

/* Takes over @command, which is an "export". @exhibit is as in FlDraft. */
void fl_preview_show (FlPreview *self, FlCommandLine *command, const FlExhibit *exhibit);
void fl_preview_show_problem (FlPreview *self, const char *problem);

/* Shows @remark below the preview, until that changes. */
void fl_preview_show_remark (FlPreview *self, const char *remark);
