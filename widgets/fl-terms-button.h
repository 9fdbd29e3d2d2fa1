/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A button that explains the terms of the glossary which occur in its property "text". It is hidden
 * if there are none. */
#define FL_TYPE_TERMS_BUTTON (fl_terms_button_get_type ())
G_DECLARE_FINAL_TYPE (FlTermsButton, fl_terms_button, FL, TERMS_BUTTON, AdwBin)
