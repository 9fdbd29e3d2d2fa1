/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "analysis/fl-listing.h"

/* Marks a line as faulty or unmarks it, or goes back to the faulty lines that were found by mining.
 * It is hidden where no line can be marked. */
#define FL_TYPE_FAULT_BAR (fl_fault_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlFaultBar, fl_fault_bar, FL, FAULT_BAR, GtkBox)

/* Sets the line that has the cursor. @listing is NULL while no source is shown. */
void fl_fault_bar_set_line (FlFaultBar *self, FlListing *listing, guint line);
