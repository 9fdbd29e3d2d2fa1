/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"

#include "tables/fl-csv.h"

const char *
columns (const char *text, const char *names)
{
  g_auto (GStrv) wanted = g_strsplit (names, " ", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlCsv) table = fl_csv_parse (text, "output", (const char *const *) wanted, &error);
  GString *cells = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint row = 0; row < fl_csv_get_n_rows (table); row++)
    for (GStrv name = wanted; *name != NULL; name++)
      {
        const char *cell = fl_csv_get (table, row, *name);

        g_string_append_printf (cells, "%s%c", cell != NULL && *cell != '\0' ? cell : "-",
                                name[1] != NULL ? ' ' : '\n');
      }

  return keep (g_string_free (cells, FALSE));
}
