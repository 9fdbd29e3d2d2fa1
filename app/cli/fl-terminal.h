/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"

/* Text is written as UTF-8, whatever the locale. */

/* Writes a result to standard output. */
gboolean fl_terminal_print (const char *text, GError **error);

/* Writes a line to standard error. Control characters in it, which may come from a file or a
 * repository, are made harmless. */
void fl_terminal_say (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* From now on Ctrl+C and SIGTERM cancel this, so that work can clear up after itself. */
GCancellable *fl_terminal_catch_interrupt (void);

/* Warnings go to standard error. So does a bar with the time left, if that is a terminal. */
const FlProgress *fl_terminal_get_progress (void);
