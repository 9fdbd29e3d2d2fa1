#pragma once

#include "base/fl-time.h"

G_BEGIN_DECLS

/* How a date such as 05.01.2017 is written, with its order left open: "1.1.1111". Returns NULL
 * unless @text has a date that is all numbers and ends with the year. */
char *fl_date_dup_form (const char *text);

/* As fl_time_parse(), but a date that could be read in either order takes that of @other, if that
 * is written in the same form and can be read in only one. @other is optional. */
FlTime fl_time_parse_beside (const char *text, const char *other, FlTimeForm *form, GError **error);

G_END_DECLS
