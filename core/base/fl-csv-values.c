#include "base/fl-csv-values.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "base/fl-number.h"
#include "base/fl-text.h"

const char *
fl_csv_get_value (FlCsv *self, guint row, const char *name)
{
  static const char *const blanks[] = { "-",   "NA",   "N/A",  "#N/A",    "NaN",
                                        "NaT", "null", "None", "unknown", NULL };
  const char *cell = fl_csv_get (self, row, name);

  return fl_names_find (blanks, cell) < 0 ? cell : "";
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
