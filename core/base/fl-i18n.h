/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Takes the locale from the environment, and finds Faultline's translations. */
void fl_i18n_init (void);
