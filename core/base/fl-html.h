/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Returns the text of a piece of HTML, with a line for each paragraph, row or item. */
char *fl_html_dup_text (const char *html);
