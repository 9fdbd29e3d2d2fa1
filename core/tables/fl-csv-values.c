/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tables/fl-csv-values.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "base/fl-number.h"
#include "base/fl-text.h"
#include "base/fl-time.h"

#define PROJECT "project|project_id|project_name"
#define BUG "bug|bug_id|bug_name"

const char *
fl_csv_get_value (FlCsv *self, guint row, const char *name)
{
  static const char *const blanks[] = { "-",   "NA",   "N/A",  "#N/A",    "NaN",
                                        "NaT", "null", "None", "unknown", NULL };
  const char *cell = fl_csv_get (self, row, name);

  return fl_names_find (blanks, cell) < 0 ? cell : "";
}

static gboolean
check_one_value (FlCsv *self, const char *name, GError **error)
{
  const char *first = "";

  for (guint row = 0; row < fl_csv_get_n_rows (self); row++)
    {
      const char *cell = fl_csv_get_value (self, row, name);

      if (*first == '\0')
        first = cell;
      else if (*cell != '\0' && fl_names_compare (cell, first) != 0)
        {
          g_autofree char *own = fl_text_excerpt (cell);
          g_autofree char *other = fl_text_excerpt (first);

          return fl_fail_at (error, fl_csv_get_path (self), fl_csv_get_line (self, row),
                             _ ("this row is for “%s”, but an earlier one is for “%s”. Give each "
                                "a file of its own."),
                             own, other);
        }
    }

  return TRUE;
}

/* A row names its bug as PROJECT-ID, or by its id with or without a project. */
static gboolean
is_for_bug (FlCsv *self, guint row, const char *bug)
{
  const char *cell = fl_csv_get_value (self, row, BUG);
  const char *project = fl_csv_get_value (self, row, PROJECT);
  g_autofree char *joined = g_strjoin ("-", project, cell, NULL);

  return fl_names_compare (cell, bug) == 0
         || (*project != '\0' ? fl_names_compare (joined, bug) == 0
                              : fl_names_compare (joined, strrchr (bug, '-')) == 0);
}

static gboolean
keep_rows_of_bug (FlCsv *self, const char *bug, GError **error)
{
  g_autofree gboolean *wanted = g_new (gboolean, fl_csv_get_n_rows (self));

  for (guint row = 0; row < fl_csv_get_n_rows (self); row++)
    {
      if (*fl_csv_get_value (self, row, BUG) == '\0')
        return fl_fail_at (error, fl_csv_get_path (self), fl_csv_get_line (self, row),
                           _ ("this row names no bug."));
      wanted[row] = is_for_bug (self, row, bug);
    }
  fl_csv_keep_rows (self, wanted);

  return fl_csv_get_n_rows (self) > 0
         || fl_fail_at (error, fl_csv_get_path (self), 0,
                        _ ("this file is about several bugs, but has no row for %s."), bug);
}

gboolean
fl_csv_keep_bug (FlCsv *self, const char *bug, GError **error)
{
  gboolean is_mixed = !check_one_value (self, PROJECT, NULL) || !check_one_value (self, BUG, NULL);
  gboolean can_choose = bug != NULL && strchr (bug, '-') != NULL;

  return (is_mixed && can_choose
              ? keep_rows_of_bug (self, bug, error)
              : check_one_value (self, PROJECT, error) && check_one_value (self, BUG, error))
         && check_one_value (self, "version", error)
         && check_one_value (self, "formula|technique", error);
}

/* The marks that are safely taken for decimal ones in 1,234 and 1.234. */
static const char *
find_decimal_marks (FlCsv *self, const char *name)
{
  gboolean point = FALSE;
  gboolean comma = FALSE;
  gboolean whole = FALSE;

  for (guint row = 0; row < fl_csv_get_n_rows (self); row++)
    {
      const char *cell = fl_csv_get_value (self, row, name);
      const char *first = strpbrk (cell, ".,");

      if (first == NULL)
        whole |= *cell != '\0';
      else if (!fl_number_may_be_grouped (cell))
        {
          /* The first of several marks sets off thousands. */
          gboolean is_decimal = strpbrk (first + 1, ".,") == NULL;

          point |= (*first == '.') == is_decimal;
          comma |= (*first == ',') == is_decimal;
        }
    }

  if (point || comma)
    return !comma ? "." : !point ? "," : "";

  /* Numbers that all have the doubtful form keep their order under either reading. */
  return !whole ? ".," : fl_csv_get_delimiter (self) == ',' ? "." : "";
}

double *
fl_csv_dup_numbers (FlCsv *self, const char *name, GError **error)
{
  g_autofree double *numbers = g_new (double, fl_csv_get_n_rows (self) + 1);
  const char *marks = find_decimal_marks (self, name);

  for (guint row = 0; row < fl_csv_get_n_rows (self); row++)
    {
      const char *cell = fl_csv_get_value (self, row, name);
      gboolean doubtful = fl_number_may_be_grouped (cell) && strpbrk (cell, marks) == NULL;
      g_autofree char *excerpt = NULL;

      numbers[row] = NAN;
      if (*cell == '\0' || (!doubtful && fl_number_parse (cell, &numbers[row])))
        continue;

      excerpt = fl_text_excerpt (cell);
      fl_set_error_at (
          error, fl_csv_get_path (self), fl_csv_get_line (self, row),
          doubtful ? _ (
              "“%s” is ambiguous: its mark may set off decimals or "
              "thousands. Save the column without thousands separators, or with four decimals.")
                   : _ ("“%s” is not a number."),
          excerpt);
      return NULL;
    }

  return g_steal_pointer (&numbers);
}

static gboolean
fail_mixed_orders (FlCsv *self, const char *name, guint day_row, guint month_row, GError **error)
{
  g_autofree char *day_first = fl_text_excerpt (fl_csv_get (self, day_row, name));
  g_autofree char *month_first = fl_text_excerpt (fl_csv_get (self, month_row, name));

  return fl_fail_at (
      error, fl_csv_get_path (self), fl_csv_get_line (self, MAX (day_row, month_row)),
      _ ("“%s” on line %u has the day first, but “%s” on line %u has the month "
         "first. Write all dates of the column in one order."),
      day_first, fl_csv_get_line (self, day_row), month_first, fl_csv_get_line (self, month_row));
}

static gboolean
find_date_order (FlCsv *self, FlTimeColumn *column, GError **error)
{
  guint settling_row = 0;

  for (guint row = 0; row < fl_csv_get_n_rows (self); row++)
    {
      const char *cell = fl_csv_get_value (self, row, column->name);
      FlDateOrder order = FL_DATE_ORDER_UNKNOWN;

      if (*cell == '\0' || fl_time_parse_in_order (cell, &order, NULL, NULL) == FL_TIME_NONE
          || order == FL_DATE_ORDER_UNKNOWN || order == column->order)
        continue;

      if (column->order == FL_DATE_ORDER_DAY_FIRST)
        return fail_mixed_orders (self, column->name, settling_row, row, error);
      if (column->order == FL_DATE_ORDER_MONTH_FIRST)
        return fail_mixed_orders (self, column->name, row, settling_row, error);

      column->order = order;
      settling_row = row;
    }

  return TRUE;
}

/* One time may fall on midnight, but several different ones, and no others, are days. */
static gboolean
has_only_days (FlCsv *self, const FlTimeColumn *column)
{
  FlTime previous = FL_TIME_NONE;
  gboolean has_several = FALSE;

  for (guint row = 0; row < fl_csv_get_n_rows (self); row++)
    {
      FlTime time;
      FlTimeForm form;

      if (!fl_csv_get_time (self, row, column, &time, &form, NULL) || time == FL_TIME_NONE
          || form == FL_TIME_FORM_DAY)
        continue;
      if (form == FL_TIME_FORM_ZONED || time % FL_DAY != 0)
        return FALSE;

      has_several |= previous != FL_TIME_NONE && previous != time;
      previous = time;
    }

  return has_several;
}

gboolean
fl_csv_scan_times (FlCsv *self, const char *name, FlTimeColumn *column, GError **error)
{
  *column = (FlTimeColumn){ .name = name };
  if (!find_date_order (self, column, error))
    return FALSE;
  column->has_only_days = has_only_days (self, column);

  return TRUE;
}

static void
add_date_forms (FlCsv *self, const FlTimeColumn *column, GHashTable *forms)
{
  for (guint row = 0; row < fl_csv_get_n_rows (self); row++)
    {
      char *form = fl_date_dup_form (fl_csv_get_value (self, row, column->name));

      if (form != NULL)
        g_hash_table_add (forms, form);
    }
}

void
fl_csv_share_date_order (FlCsv *self, FlTimeColumn *one, FlTimeColumn *other)
{
  FlTimeColumn *in_doubt = one->order == FL_DATE_ORDER_UNKNOWN ? one : other;
  const FlTimeColumn *settled = in_doubt == one ? other : one;
  g_autoptr (GHashTable) forms = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (in_doubt->order != FL_DATE_ORDER_UNKNOWN || settled->order == FL_DATE_ORDER_UNKNOWN)
    return;

  add_date_forms (self, one, forms);
  add_date_forms (self, other, forms);
  if (g_hash_table_size (forms) == 1)
    {
      in_doubt->order = settled->order;
      in_doubt->has_only_days = has_only_days (self, in_doubt);
    }
}

gboolean
fl_csv_get_time (FlCsv *self,
                 guint row,
                 const FlTimeColumn *column,
                 FlTime *time,
                 FlTimeForm *form,
                 GError **error)
{
  const char *cell = fl_csv_get_value (self, row, column->name);
  FlDateOrder order = column->order;

  *time = FL_TIME_NONE;
  if (*cell == '\0')
    return TRUE;

  *time = fl_time_parse_in_order (cell, &order, form, error);
  if (form != NULL && column->has_only_days)
    *form = FL_TIME_FORM_DAY;

  /* Programs and spreadsheets write the start of their calendar for a date that they lack. */
  if (*time != FL_TIME_NONE && *time < FL_DAY)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("“%s” only stands in for a missing date. Leave the cell empty."), cell);

  return *time != FL_TIME_NONE;
}
