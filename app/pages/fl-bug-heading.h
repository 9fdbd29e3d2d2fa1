/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Stands above each page of a bug. It shows the finding and the note of the case in its property
 * "session", and how many tests the user has left out. */
#define FL_TYPE_BUG_HEADING (fl_bug_heading_get_type ())
G_DECLARE_FINAL_TYPE (FlBugHeading, fl_bug_heading, FL, BUG_HEADING, GtkBox)
