/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define FL_TYPE_HELP_WINDOW (fl_help_window_get_type ())
G_DECLARE_FINAL_TYPE (FlHelpWindow, fl_help_window, FL, HELP_WINDOW, AdwWindow)

/* Shows the manual at a @place such as "inspect-a-bug.md#timeline". Each @parent has one help
 * window, which is used again while it is open. */
void fl_help_window_open (GtkWindow *parent, const char *place);
