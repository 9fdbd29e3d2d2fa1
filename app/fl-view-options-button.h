/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Names the chosen formula of its property "session", and has a menu of all that affects ranks. */
#define FL_TYPE_VIEW_OPTIONS_BUTTON (fl_view_options_button_get_type ())
G_DECLARE_FINAL_TYPE (FlViewOptionsButton, fl_view_options_button, FL, VIEW_OPTIONS_BUTTON, AdwBin)
