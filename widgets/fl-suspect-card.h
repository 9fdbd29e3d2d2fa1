/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Explains the rank of the FlSuspect in its property "suspect": the counts, the formula worked out,
 * and the tests that ran it. NULL stands for a line that is not executable. */
#define FL_TYPE_SUSPECT_CARD (fl_suspect_card_get_type ())
G_DECLARE_FINAL_TYPE (FlSuspectCard, fl_suspect_card, FL, SUSPECT_CARD, GtkBox)
