#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* None of these depends on the locale. Infinity is written "inf". */

/* The shortest text that reads back as exactly @value. */
char *fl_number_format_exact (double value);

/* @value with @decimals places. */
char *fl_number_format_fixed (double value, int decimals);

/* @value with at most @decimals places and no trailing zeros: 7.5, 32. */
char *fl_number_format_short (double value, int decimals);

/* @value to two significant figures: 0.20, 0.00098, 3.1e-12. */
char *fl_number_format_probability (double value);

/* Reads a whole number from 1 up, as a line number is. A spreadsheet's "12.0" is 12. */
gboolean fl_number_parse_line (const char *text, guint *value);

G_END_DECLS
