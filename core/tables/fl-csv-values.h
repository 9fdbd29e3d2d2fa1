/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-time.h"
#include "tables/fl-csv.h"

/* Like fl_csv_get(), but also "" for what programs write for no value, such as NA and null. */
const char *fl_csv_get_value (FlCsv *self, guint row, const char *name);

/* The number in each row under @name, or NaN where there is no value. Fails on one such as 1,234
 * unless the rest of the file shows that its mark is the decimal one. */
double *fl_csv_dup_numbers (FlCsv *self, const char *name, GError **error);

/* For a file that should be about one bug, version and formula. If it is about several bugs, keeps
 * the rows of @bug (nullable), which is PROJECT-ID. Fails if what is left is still about several.
 */
gboolean fl_csv_keep_bug (FlCsv *self, const char *bug, GError **error);

/* A column of times, with what its cells together show about how to read each. */
typedef struct
{
  const char *name;
  FlDateOrder order;
  gboolean has_only_days; /* with or without the 00:00:00 that spreadsheets add to a day */
} FlTimeColumn;

/* Fills in @column for the column @name, which the file need not have. Fails if one of its dates
 * has the day first and another the month. */
gboolean fl_csv_scan_times (FlCsv *self, const char *name, FlTimeColumn *column, GError **error);

/* Where only one of two scanned columns shows whether the day or the month comes first, gives its
 * order to the other, if the dates of both are written in one form. */
void fl_csv_share_date_order (FlCsv *self, FlTimeColumn *one, FlTimeColumn *other);

/* Reads the cell of @row, and sets *@time to FL_TIME_NONE if it has no value. @form is optional.
 * An error does not name the row. */
gboolean fl_csv_get_time (FlCsv *self,
                          guint row,
                          const FlTimeColumn *column,
                          FlTime *time,
                          FlTimeForm *form,
                          GError **error);
