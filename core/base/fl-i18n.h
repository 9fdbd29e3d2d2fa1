#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Takes the locale from the environment, and finds Faultline's translations. */
void fl_i18n_init (void);

G_END_DECLS
