/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-time.h"
#include "support.h"

static const char *
reread (const char *text, FlTimeForm expected)
{
  g_autoptr (GError) error = NULL;
  FlTimeForm form;
  FlTime time = fl_time_parse (text, &form, &error);

  g_assert_no_error (error);
  g_assert_cmpint (form, ==, expected);

  return keep (fl_time_to_iso (time));
}

static void
test_reads_zones (void)
{
  static const char *const spellings[] = {
    "2008-05-18T18:40:58Z",
    "20080518T184058Z",
    "2008-05-18 20:40:58 +0200",
    "2008-05-18T13:40:58.000-05:00",
    "2008-05-19 00:10:58 UTC+5:30",
    "2008-05-18T20:40:58+02:00[Europe/Berlin]",
    "2008-05-18 14:40:58 America/New_York",
    "Sun May 18 20:40:58 2008 +0200",
    "Sun May 18 11:40:58 PDT 2008",
    "Sun, 18 May 2008 18:40:58 GMT",
    "Sun May 18 2008 20:40:58 GMT+0200 (Central European Summer Time)",
  };

  g_assert_cmpint (fl_time_parse ("2008-05-08T06:40:58Z", NULL, NULL), ==, 1210228858);
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    g_assert_cmpstr (reread (spellings[i], FL_TIME_FORM_ZONED), ==, "2008-05-18T18:40:58Z");
}

static void
test_reads_days (void)
{
  static const char *const spellings[] = {
    "2008-05-18", "2008/5/18",   "2008.05.18",     "20080518",
    "18/05/2008", "5/18/2008",   "5/18/08",        "18.05.2008",
    "18-May-08",  "18 MAY 2008", "May 18th, 2008", "Sunday, May 18, 2008",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_assert_cmpstr (reread (spellings[i], FL_TIME_FORM_DAY), ==, "2008-05-18T00:00:00Z");
      g_assert_cmpstr (reread (text_printf ("%s 6:40:58", spellings[i]), FL_TIME_FORM_ZONELESS), ==,
                       "2008-05-18T06:40:58Z");
    }
  g_assert_cmpstr (reread ("04/04/2008", FL_TIME_FORM_DAY), ==, "2008-04-04T00:00:00Z");
  g_assert_cmpstr (reread ("2020-02-29", FL_TIME_FORM_DAY), ==, "2020-02-29T00:00:00Z");
}

static void
test_reads_twelve_hours (void)
{
  g_assert_cmpstr (reread ("18/May/08 6:40 PM", FL_TIME_FORM_ZONELESS), ==, "2008-05-18T18:40:00Z");
  g_assert_cmpstr (reread ("5/18/2008, 12:05:00\u202fAM", FL_TIME_FORM_ZONELESS), ==,
                   "2008-05-18T00:05:00Z");
  g_assert_cmpstr (reread ("May 18, 2008 at 12 p.m.", FL_TIME_FORM_ZONELESS), ==,
                   "2008-05-18T12:00:00Z");
}

static void
test_refuses_doubt (void)
{
  static const char *const cases[][2] = {
    { "03/04/2008", "“03/04/2008” is ambiguous: the day or the month" },
    { "3.4.2008 10:00", "“3.4.2008” is ambiguous: the day or the month" },
    { "18/05/08", "the year may come first or last" },
    { "2008-05-18 10:00 CST", "“CST” is unknown or ambiguous" },
    { "39586.5", "count of days" },
    { "Mon, 18 May 2008", "wrong day of the week" },
    { "2021-02-29", "“2021-02-29” is not a time" },
    { "2008-05-18 13:00 PM", "is not a time" },
    { "May 2008", "is not a time" },
    { "", "is not a time" },
  };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (fl_time_parse (cases[i][0], NULL, &error), ==, FL_TIME_NONE);
      assert_fails (error, cases[i][1]);
    }
}

static const char *
get_end_of_day (const char *day, const char *zone)
{
  return keep (
      fl_time_to_iso (fl_time_get_end (fl_time_parse (day, NULL, NULL), FL_TIME_FORM_DAY, zone)));
}

static void
test_days_end (void)
{
  g_assert_cmpstr (get_end_of_day ("2020-03-07", NULL), ==, "2020-03-07T23:59:59Z");
  g_assert_cmpstr (get_end_of_day ("2020-03-07", "America/New_York"), ==, "2020-03-08T04:59:59Z");

  /* The first of these days had 23 hours. The second had 25, and went through its last twice. */
  g_assert_cmpstr (get_end_of_day ("2020-03-08", "America/New_York"), ==, "2020-03-09T03:59:59Z");
  g_assert_cmpstr (get_end_of_day ("2018-02-17", "America/Sao_Paulo"), ==, "2018-02-18T02:59:59Z");
}

static void
test_spans_round_down (void)
{
  g_assert_cmpstr (keep (fl_time_describe_span (80 * FL_DAY - 1)), ==, "79 days");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/time/reads-zones-as-programs-write-them", test_reads_zones);
  test_add ("/time/reads-any-date-that-has-one-meaning", test_reads_days);
  test_add ("/time/reads-a-twelve-hour-clock", test_reads_twelve_hours);
  test_add ("/time/refuses-what-is-ambiguous-or-impossible", test_refuses_doubt);
  test_add ("/time/a-day-ends-at-midnight-in-its-zone", test_days_end);
  test_add ("/time/spans-are-rounded-down", test_spans_round_down);

  return g_test_run ();
}
