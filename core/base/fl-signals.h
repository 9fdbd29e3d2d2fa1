/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Between these two calls, Ctrl+C and requests to end are delayed, so that short work can finish or
 * clean up. A second signal ends the program at once. Signals that the program catches or ignores
 * are left alone. The calls may be nested within one thread. */
void fl_signals_hold (void);
void fl_signals_release (void);
