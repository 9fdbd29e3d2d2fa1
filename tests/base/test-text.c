#include "base/fl-csv.h"
#include "base/fl-json.h"
#include "base/fl-number.h"
#include "base/fl-text.h"
#include "base/fl-time.h"
#include "support.h"

#define DECODE(literal) keep (fl_text_decode (literal, sizeof (literal) - 1))

static const char *const columns[] = { "file", "line", NULL };

static void
test_decodes_as_people_save (void)
{
  g_assert_cmpstr (DECODE ("caf\xc3\xa9\r\nb\rc"), ==, "café\nb\nc");
  g_assert_cmpstr (DECODE ("\xef\xbb\xbf"
                           "caf\xc3\xa9"),
                   ==, "café");
  g_assert_cmpstr (DECODE ("caf\xe9 \x80"), ==, "café €");
  g_assert_cmpstr (DECODE ("\xff\xfe"
                           "a\0\xe9\0"),
                   ==, "aé");
  g_assert_cmpstr (DECODE ("a\0b"), ==, "a\ufffdb");
}

static void
test_reads_times (void)
{
  static const char *const spellings[] = { "2008-05-08T06:40:58Z", "2008-05-08 6:40:58",
                                           "2008-05-08 08:40:58 +0200",
                                           "2008-05-08T01:40:58.000-05:00" };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    g_assert_cmpint (fl_time_parse (spellings[i], NULL, NULL), ==, 1210228858);
  g_assert_cmpstr (keep (fl_time_to_iso (fl_time_parse ("2020-02-29", NULL, NULL))), ==,
                   "2020-02-29T00:00:00Z");
  g_assert_cmpstr (keep (fl_time_describe_span (80 * FL_DAY - 1)), ==, "79 days");

  g_assert_cmpint (fl_time_parse ("2021-02-29", NULL, &error), ==, FL_TIME_NONE);
  assert_fails (error, "2021-02-29");
  g_assert_cmpint (fl_time_parse ("03/04/2020", NULL, &error), ==, FL_TIME_NONE);
  assert_fails (error, "03/04/2020");
}

static void
test_numbers_read_back (void)
{
  g_assert_cmpstr (keep (fl_number_format_exact (0.1)), ==, "0.1");
  g_assert_cmpfloat (g_ascii_strtod (keep (fl_number_format_exact (1 / 3.0)), NULL), ==, 1 / 3.0);
  g_assert_cmpstr (keep (fl_number_format_short (30.5, 2)), ==, "30.5");
  g_assert_cmpstr (keep (fl_number_format_short (100, 2)), ==, "100");
}

static void
test_csv_dialects (void)
{
  static const char *const texts[] = {
    "file,line\n\"a, \"\"b\"\"\",7\n",
    "Faults\n\nLine;File\n7;\"a, \"\"b\"\"\"\n;\n",
    "\tfile\t line \n0\t\"a, \"\"b\"\"\"\t7",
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
test_json_errors_name_the_line (void)
{
  g_autoptr (GError) error = NULL;

  write_file ("a.json", "{\n\"a\": [1,\n");
  g_assert_null (fl_json_reader_new ("a.json", &error));
  assert_fails (error, "a.json:3: ");

  write_file ("a.json", keep (g_strnfill (100000, '[')));
  g_assert_null (fl_json_reader_new ("a.json", &error));
  assert_fails (error, "nested");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/text/decodes-files-as-people-save-them", test_decodes_as_people_save);
  test_add ("/time/reads-iso-8601-and-its-relatives", test_reads_times);
  test_add ("/number/reads-back-exactly", test_numbers_read_back);
  test_add ("/csv/reads-commas-semicolons-and-tabs", test_csv_dialects);
  test_add ("/csv/errors-name-the-line", test_csv_errors_name_the_line);
  test_add ("/json/errors-name-the-line", test_json_errors_name_the_line);

  return g_test_run ();
}
