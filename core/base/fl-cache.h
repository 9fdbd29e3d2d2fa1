/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Removes the entries of Faultline's cache that have long been unused, and that no process holds.
 * Call it when adding an entry. It does its work at most once an hour. */
void fl_cache_prune (void);

/* Notes that the file or folder @path of the cache is used now. */
void fl_cache_touch (const char *path);

/* As fl_cache_touch(), and protects the entry from removal until the returned descriptor is closed.
 * Returns -1 if there is no such entry. */
int fl_cache_hold (const char *path);

/* Whether the file or folder has been neither changed nor, if it is a file, read for @seconds. */
gboolean fl_cache_is_unused (const char *path, gint64 seconds);

/* How long an entry that is cheap to make again may stay unused before it is removed. */
#define FL_CACHE_SECONDS (30LL * 24 * 3600)
