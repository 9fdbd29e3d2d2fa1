/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "support.h"
#include "tables/fl-table-writer.h"

static const char *
write_row (FlTableFormat format, const char *text, double score)
{
  g_autoptr (FlTable) table = fl_table_new (NULL);

  fl_table_add_columns (
      table,
      (const FlColumn[]){ { "name", FL_COLUMN_TEXT }, { "score", FL_COLUMN_SCORE }, { NULL } });
  fl_table_add_text (table, text);
  fl_table_add_real (table, score);

  return keep (fl_table_write (table, format, NULL));
}

static const char *
without_space (const char *text)
{
  GString *tight = g_string_new (text);

  g_string_replace (tight, " ", "", 0);
  g_string_replace (tight, "\n", "", 0);

  return keep (g_string_free (tight, FALSE));
}

static void
test_csv (void)
{
  assert_contains (write_row (FL_TABLE_FORMAT_CSV, "f(a,\"b\")", 2 / 3.0),
                   "\n\"f(a,\"\"b\"\")\",0.6666666666666666");
  assert_contains (write_row (FL_TABLE_FORMAT_CSV, NULL, INFINITY), "\n,inf");
  assert_contains (write_row (FL_TABLE_FORMAT_CSV, "=1+1", -1), "\n'=1+1,-1");
}

static void
test_json (void)
{
  g_assert_cmpstr (without_space (write_row (FL_TABLE_FORMAT_JSON, "a\"\\", INFINITY)), ==,
                   "[{\"name\":\"a\\\"\\\\\",\"score\":\"inf\"}]");
  g_assert_cmpstr (without_space (write_row (FL_TABLE_FORMAT_JSON, NULL, NAN)), ==,
                   "[{\"name\":null,\"score\":null}]");
}

static void
test_text_stays_text (void)
{
  assert_contains (write_row (FL_TABLE_FORMAT_LATEX, "a_b$c#d%e&", 1), "a\\_b\\$c\\#d\\%e\\&");
  g_assert_null (strstr (write_row (FL_TABLE_FORMAT_LATEX, "\\input{x}", 1), "\\input"));
  assert_contains (write_row (FL_TABLE_FORMAT_MARKDOWN, "a|*b*", 1), "a\\|\\*b\\*");
  g_assert_null (strchr (write_row (FL_TABLE_FORMAT_TEXT, "\033[2J", 1), '\033'));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/table/csv-is-quoted-exact-and-safe-in-a-spreadsheet", test_csv);
  test_add ("/table/json-has-null-and-inf", test_json);
  test_add ("/table/text-stays-text-in-latex-markdown-and-a-terminal", test_text_stays_text);

  return g_test_run ();
}
