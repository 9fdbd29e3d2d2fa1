/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The ways to begin, and the recent studies. */
#define FL_TYPE_WELCOME (fl_welcome_get_type ())
G_DECLARE_FINAL_TYPE (FlWelcome, fl_welcome, FL, WELCOME, GtkBox)
