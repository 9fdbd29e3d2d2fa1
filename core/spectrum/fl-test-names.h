#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The names in a list that a user wrote. Methods can be parted by spaces, commas, semicolons or
 * bars. Titles can hold all of those, so they are one to a line, or quoted in square brackets. */
GStrv fl_test_names_split (const char *text);

/* The same, after fl_test_name_tidy(). */
GStrv fl_test_names_parse (const char *text, GError **error);

G_END_DECLS
