#pragma once

#include <adwaita.h>

#include "model/fl-session.h"

G_BEGIN_DECLS

/* Names the formula, and has a menu of all the choices that bear on ranks. */
#define FL_TYPE_LENS_BUTTON (fl_lens_button_get_type ())
G_DECLARE_FINAL_TYPE (FlLensButton, fl_lens_button, FL, LENS_BUTTON, AdwBin)

void fl_lens_button_set_session (FlLensButton *self, FlSession *session);

G_END_DECLS
