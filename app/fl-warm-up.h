/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The first widget of a kind takes far longer to make than the next, and all of them together would
 * hold up the window. Each call does one piece of that work ahead, until it returns FALSE. */
gboolean fl_warm_up_step (void);
