#pragma once

#include "base/fl-csv.h"

G_BEGIN_DECLS

/* Like fl_csv_get(), but also "" for what programs write for no value, such as NA and null. */
const char *fl_csv_get_value (FlCsv *self, guint row, const char *name);

/* The number in each row under @name, or NaN where there is no value. Fails on one such as 1,234
 * unless the rest of the file shows that its mark is the decimal one. */
double *fl_csv_dup_numbers (FlCsv *self, const char *name, GError **error);

G_END_DECLS
