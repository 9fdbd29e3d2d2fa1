/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* None of these depends on the locale. Infinity is written "inf". */

/* The shortest text that reads back as exactly @value. */
char *fl_number_format_exact (double value);

/* @value with @decimals places. */
char *fl_number_format_fixed (double value, int decimals);

/* @value with at most @decimals places and no trailing zeros: 7.5, 32. */
char *fl_number_format_short (double value, int decimals);

/* @value to two significant figures: 0.20, 0.00098, 3.1e-12. */
char *fl_number_format_probability (double value);

/* Reads a number with a decimal point or a decimal comma, and perhaps thousands separators or a
 * percent sign. A lone point or comma is the decimal one. */
gboolean fl_number_parse (const char *text, double *value);

/* Whether the one mark in @text may set off thousands, as in 1,234 and 1.234. */
gboolean fl_number_may_be_grouped (const char *text);

/* Reads a whole number from 1 up, as a line number is. A spreadsheet's 12.0, 12,00 and 1.2E+01 are
 * all 12, but 12.000 may be 12000, and is refused. */
gboolean fl_number_parse_line (const char *text, guint *value);
