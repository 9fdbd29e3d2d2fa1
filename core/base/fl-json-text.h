/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Returns @text in a form that json-glib reads faithfully, or fails on what it would misread: it
 * recurses without a limit, keeps only one of several objects, drops the backslashes of C:\work,
 * and turns half a surrogate pair into invalid UTF-8. @path stands for the text in messages. Only
 * nesting past the limit gives FL_ERROR_UNSUPPORTED. */
char *fl_json_text_prepare (const char *text, const char *path, GError **error);
