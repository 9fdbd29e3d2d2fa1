/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "support.h"
#include "tables/fl-csv-values.h"

static const char *const columns[] = { "file", "line", NULL };

static void
test_csv_dialects (void)
{
  static const char *const texts[] = {
    "file,line\n\"a, \"\"b\"\"\",7\n",
    "Faults\n\nLine;File\n7;\"a, \"\"b\"\"\"\n;\n",
    "\tfile\t line \n0\t\"a, \"\"b\"\"\"\t7",
    "sep=|\nfile|line\na, \"b\"|7\n",
    "Faults, by file\nfile;line\n\u00a0a, \"b\"\u200b;=\"7\"\n",
    "file,line\n\"a, \"\"b\"\"\",7\n\ufefffile,line\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (FlCsv) csv = fl_csv_parse (texts[i], "f.csv", columns, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (fl_csv_get_n_rows (csv), ==, 1);
      g_assert_cmpstr (fl_csv_get (csv, 0, "file"), ==, "a, \"b\"");
      g_assert_cmpstr (fl_csv_get (csv, 0, "line"), ==, "7");
    }
}

static void
test_csv_errors_name_the_line (void)
{
  static const char *const texts[] = { "file,line\na,1\nb\n", "file,line\na,1\nb,2,3\n",
                                       "file,line\na,1\n\"b,2\n" };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_assert_null (fl_csv_parse (texts[i], "f.csv", columns, &error));
      assert_fails (error, "f.csv:3: ");
    }
}

static void
test_names_match_loosely (void)
{
  g_autoptr (FlCsv) csv = fl_csv_parse ("File,Line,TestMethod,Report URL\na,1,m,u\n", "f.csv",
                                        columns, NULL);

  g_assert_cmpstr (fl_csv_get (csv, 0, "test_method"), ==, "m");
  g_assert_cmpstr (fl_csv_get (csv, 0, "report|report.url"), ==, "u");
  g_assert_false (fl_csv_has_column (csv, "test"));
}

static void
test_twin_columns_must_agree (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fl_csv_parse ("file,line,Line\na,1,1\nb,2,3\n", "f.csv", columns, &error));
  assert_fails (error, "f.csv:3: columns 2 and 3 are both named “line”");
}

static void
test_names_a_workbook (void)
{
  static const char start[] = "PK\3\4\24\0\6\0";
  g_autoptr (GError) error = NULL;

  write_bytes ("f.csv", start, sizeof start);
  g_assert_null (fl_csv_load ("f.csv", columns, &error));
  assert_fails (error, "f.csv: this is a workbook");
}

static double *
read_scores (const char *text, GError **error)
{
  g_autoptr (FlCsv) csv = fl_csv_parse (text, "f.csv",
                                        (const char *const[]){ "name", "score", NULL }, NULL);

  return fl_csv_dup_numbers (csv, "score", error);
}

static void
test_a_column_shows_its_decimal_mark (void)
{
  static const char *const texts[] = {
    "name,score\na,1.125\nb,2\nc,\n",
    "name;score\na;1,125\nb;2,0\nc;NA\n",
    "name;score\na;1.125\nb;2.0\nc;NaN\n",
    "name\tscore\na\t1,125\nb\t2,000\nc\t#N/A\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree double *scores = read_scores (texts[i], NULL);

      g_assert_nonnull (scores);
      g_assert_cmpfloat (scores[0], ==, 1.125);
      g_assert_cmpfloat (scores[1], ==, 2);
      g_assert_true (isnan (scores[2]));
    }
}

static void
test_refuses_what_may_be_thousands (void)
{
  static const char *const texts[] = {
    "name,score\na,999\nb,\"1,000\"\n",   "name;score\na;999\nb;1.000\n",
    "name\tscore\na\t999\nb\t1.000\n",    "name;score\na;0,5\nb;1.125\n",
    "name;score\na;1,000,000\nb;1,125\n",
  };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_assert_null (read_scores (texts[i], &error));
      assert_contains (error->message, "f.csv:3: ");
      assert_fails (error, "is ambiguous");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/csv/reads-commas-semicolons-and-tabs", test_csv_dialects);
  test_add ("/csv/errors-name-the-line", test_csv_errors_name_the_line);
  test_add ("/csv/names-match-whatever-their-case-and-spacing", test_names_match_loosely);
  test_add ("/csv/columns-of-one-name-must-agree", test_twin_columns_must_agree);
  test_add ("/csv/a-workbook-is-called-one", test_names_a_workbook);
  test_add ("/csv/a-column-shows-its-decimal-mark", test_a_column_shows_its_decimal_mark);
  test_add ("/csv/refuses-what-may-be-thousands", test_refuses_what_may_be_thousands);

  return g_test_run ();
}
