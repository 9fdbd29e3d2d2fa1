/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The user's settings. A program that is not installed finds the schema in its build folder. */
GSettings *fl_preferences_get (void);

/* Puts a study first among the recent ones. */
void fl_preferences_remember (const char *path);
