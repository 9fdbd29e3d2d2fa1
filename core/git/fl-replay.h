/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Makes a bare repository at @path from a text in which each commit is a line
 * "Commit: TIME SUMMARY" and then a unified diff. The same text gives the same ids. */
gboolean fl_replay (const char *history, const char *author, const char *path, GError **error);
