/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-encoding.h"
#include "base/fl-json.h"
#include "base/fl-number.h"
#include "support.h"

#define DECODE(literal) keep (fl_text_decode (literal, sizeof (literal) - 1))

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
  g_assert_cmpstr (DECODE ("\xc3\xa9 \xe9\x80 \xe8\xe9"), ==, "é é€ èé");
  g_assert_cmpstr (DECODE ("a\0b"), ==, "a\ufffdb");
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
test_numbers_as_written (void)
{
  static const char *const spellings[] = { "1234.5",   "1234,5",     "1,234.5",
                                           "1.234,50", "1 234,5",    "1\u202f234,5",
                                           "1'234.5",  "1,2345E+03", "123450%" };
  static const char *const others[] = { "", "about 1", "1,23,4", "1,234,5", "12 34", "0,123.4" };
  double value;

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_assert_true (fl_number_parse (spellings[i], &value));
      g_assert_cmpfloat (value, ==, 1234.5);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (fl_number_parse (others[i], &value));
}

static void
test_line_numbers (void)
{
  static const char *const spellings[] = { "812", "812.0", "812,00", "8.12E+02" };
  static const char *const others[] = { "",      "0",       "-1",         "812.",
                                        "812.5", "812.000", "1,812",      "8.1E+02",
                                        "0x32C", "81200%",  "99999999999" };
  guint line;

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_assert_true (fl_number_parse_line (spellings[i], &line));
      g_assert_cmpuint (line, ==, 812);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (fl_number_parse_line (others[i], &line));
}

static void
test_json_whole_numbers (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlJsonReader) reader = fl_json_reader_new_from_text ("{\"a\": 3.0, \"b\": 3.5}",
                                                                  "a.json", NULL);

  g_assert_cmpint (fl_json_get_integer (reader, fl_json_get_root (reader), "a"), ==, 3);
  g_assert_cmpint (fl_json_get_integer (reader, fl_json_get_root (reader), "b"), ==, 0);
  g_assert_false (fl_json_reader_finish (reader, &error));
  assert_fails (error, "member “b”");
}

static void
test_json_escapes (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlJsonReader) reader = fl_json_reader_new_from_text (
      "{\"a\": \"\\ud83d\\ude00 \\ud83d \\ude00 \\u0000 \\\\ud83d \\u00e9\"}", "a.json", &error);

  g_assert_no_error (error);
  g_assert_cmpstr (fl_json_get_string (reader, fl_json_get_root (reader), "a"), ==,
                   "\U0001f600 \ufffd \ufffd \ufffd \\ud83d é");

  g_assert_null (fl_json_reader_new_from_text ("{\n\"a\": \"C:\\work\"}", "a.json", &error));
  assert_fails (error, "a.json:2: a backslash");
}

static void
test_json_errors_name_the_line (void)
{
  g_autoptr (GError) error = NULL;

  write_file ("a.json", "{\n\"a\": [1,\n");
  g_assert_null (fl_json_reader_new ("a.json", &error));
  assert_fails (error, "a.json:3: ");

  write_file ("a.json", "{\"a\": \"}{\"}\n{\"a\": 2}\n");
  g_assert_null (fl_json_reader_new ("a.json", &error));
  assert_fails (error, "a.json:2: a second JSON object");

  write_file ("a.json", "{\"a\": 1}\n\n[2]\n");
  g_assert_null (fl_json_reader_new ("a.json", &error));
  assert_fails (error, "a.json:3: a second JSON object");

  write_file ("a.json", keep (g_strnfill (100000, '[')));
  g_assert_null (fl_json_reader_new ("a.json", &error));
  assert_fails (error, "nested");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/text/decodes-files-as-people-save-them", test_decodes_as_people_save);
  test_add ("/number/reads-back-exactly", test_numbers_read_back);
  test_add ("/number/reads-decimal-commas-and-thousands", test_numbers_as_written);
  test_add ("/number/a-line-is-whole-and-exact", test_line_numbers);
  test_add ("/json/a-whole-number-may-have-a-point", test_json_whole_numbers);
  test_add ("/json/escapes-lose-nothing", test_json_escapes);
  test_add ("/json/errors-name-the-line", test_json_errors_name_the_line);

  return g_test_run ();
}
