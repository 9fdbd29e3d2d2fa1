/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "scenario.h"

/* The scenario's test changes on 2020-03-11 at noon in UTC, so it has pattern 3 if the report is
 * open then, and otherwise pattern 4. */
static const char *
get_pattern (void)
{
  return columns (csv ("patterns study"), "pattern");
}

static const char *
get_times (void)
{
  return columns (csv ("bugs study"), "reported resolved");
}

/* Imports a bug for each of @cells, which are the times of their reports and resolutions. */
static Outcome
import_times (const char *const *cells)
{
  g_autoptr (GString) list = g_string_new ("bug;fix;reported;resolved\n");

  for (guint i = 0; cells[i] != NULL; i++)
    g_string_append_printf (list, "P-%u;eaebcadbee54;%s\n", i + 1, cells[i]);
  write_file ("bugs.csv", list->str);

  return cli ("import csv study --from bugs.csv");
}

#define IMPORT_TIMES(...) import_times ((const char *const[]){ __VA_ARGS__, NULL })

static void
test_day_lasts (void)
{
  make_scenario_study ();
  write_file ("bugs.csv", "bug,reported,resolved\nCalc-1,2020-03-01,2020-03-11\n");
  cli_ok ("import csv study --from bugs.csv");
  g_assert_cmpstr (get_times (), ==, "2020-03-01T00:00:00Z 2020-03-11T23:59:59Z\n");
  g_assert_cmpstr (get_pattern (), ==, "3\n");

  cli_ok ("add study --bug Calc-1 --resolved 2020-03-10");
  g_assert_cmpstr (get_pattern (), ==, "4\n");
  cli_ok ("add study --bug Calc-1 --resolved '11 March 2020'");
  g_assert_cmpstr (get_pattern (), ==, "3\n");

  /* Auckland was 13 hours ahead, so its day had ended an hour before the change. */
  cli_ok ("settings study --project Calc --set report-zone=Pacific/Auckland");
  g_assert_cmpstr (get_times (), ==, "2020-02-29T11:00:00Z 2020-03-11T10:59:59Z\n");
  g_assert_cmpstr (get_pattern (), ==, "4\n");
}

static void
test_midnight_stays (void)
{
  make_scenario_study ();
  cli_ok ("add study --bug Calc-1 --resolved '2020-03-11 00:00:00'");
  g_assert_cmpstr (get_times (), ==, "2020-03-01T12:00:00Z 2020-03-11T00:00:00Z\n");
  cli_ok ("add study --bug Calc-1 --resolved 2020-03-12T00:00:00Z");
  g_assert_cmpstr (get_times (), ==, "2020-03-01T12:00:00Z 2020-03-12T00:00:00Z\n");
}

static void
test_same_day (void)
{
  g_assert_cmpint (IMPORT_TIMES ("2020-03-01 15:00;2020-03-01").status, ==, 0);
  g_assert_cmpstr (get_times (), ==, "2020-03-01T15:00:00Z 2020-03-01T23:59:59Z\n");
  assert_contains (IMPORT_TIMES ("2020-03-01 15:00;2020-02-29").err,
                   "bugs.csv:2: P-1 is resolved before it is reported");

  /* It was still 29 February in Los Angeles until 08:00 in UTC. */
  cli_ok ("settings study --project P --set report-zone=America/Los_Angeles");
  g_assert_cmpint (IMPORT_TIMES ("2020-03-01T07:00Z;2020-02-29").status, ==, 0);
}

static void
test_column_of_midnights (void)
{
  IMPORT_TIMES ("2020-03-01 00:00:00;2020-03-02 00:00:00", "2020-03-03 09:00;2020-03-04 00:00:00");
  g_assert_cmpstr (get_times (), ==,
                   "2020-03-01T00:00:00Z 2020-03-02T23:59:59Z\n"
                   "2020-03-03T09:00:00Z 2020-03-04T23:59:59Z\n");

  IMPORT_TIMES ("2020-03-01;2020-03-02 00:00:00", "2020-03-03;2020-03-04 10:00:00");
  g_assert_cmpstr (get_times (), ==,
                   "2020-03-01T00:00:00Z 2020-03-02T00:00:00Z\n"
                   "2020-03-03T00:00:00Z 2020-03-04T10:00:00Z\n");
}

static void
test_zone_applies_to_add (void)
{
  make_scenario_study ();
  cli_ok ("add study --bug Calc-1 --reported 2020-03-01T12:00Z --resolved '2020-03-11 08:30'");
  g_assert_cmpstr (get_pattern (), ==, "4\n");

  cli_ok ("settings study --project Calc --set report-zone=America/New_York");
  g_assert_cmpstr (get_times (), ==, "2020-03-01T12:00:00Z 2020-03-11T12:30:00Z\n");
  g_assert_cmpstr (get_pattern (), ==, "3\n");
}

static void
test_earlier_study (void)
{
#define BUG(id, origin, resolved)                                                                  \
  "{ \"id\": \"" id "\", \"claims\": { \"" origin "\": { \"resolved\": \"" resolved "\" } } }"
  static const char *const bugs[] = {
    BUG ("1", "csv", "2020-03-11T00:00:00"),
    BUG ("2", "user", "2020-03-11T00:00:00Z"),
    BUG ("3", "csv", "2020-03-11T00:00:00Z"),
    BUG ("4", "user", "2020-03-11T06:30:00Z"),
    NULL,
  };
  const char *expected = "- 2020-03-11T23:59:59Z\n- 2020-03-11T23:59:59Z\n"
                         "- 2020-03-11T00:00:00Z\n- 2020-03-11T06:30:00Z\n";

  write_file ("study/study.faultline",
              text_printf ("{ \"format\": 1, \"projects\": [{ \"name\": \"P\", \"bugs\": [%s] }] }",
                           keep (g_strjoinv (",", (GStrv) bugs))));
  g_assert_cmpstr (get_times (), ==, expected);

  cli_ok ("settings study --project P --set report-zone=UTC");
  g_assert_cmpstr (get_times (), ==, expected);
}

static void
test_one_date_settles_its_column (void)
{
  IMPORT_TIMES ("02.03.2023 12:19;4/5/23 1:00 PM", "29.12.2022 08:41;1/13/23 9:00 AM");
  g_assert_cmpstr (get_times (), ==,
                   "2023-03-02T12:19:00Z 2023-04-05T13:00:00Z\n"
                   "2022-12-29T08:41:00Z 2023-01-13T09:00:00Z\n");
}

static void
test_doubtful_column (void)
{
  assert_contains (IMPORT_TIMES ("29.12.2022;", "02.03.2023;", "12.30.2022;").err,
                   "bugs.csv:4: “29.12.2022” on line 2 has the day first, but “12.30.2022” on line "
                   "4 has the month first");

  /* A date that is the same in both orders, has its year first or does not exist settles nothing.
   */
  assert_contains (IMPORT_TIMES ("04.04.2022;", "2022-12-29;", "02.03.2023;", "31.02.2023;").err,
                   "bugs.csv:4: “02.03.2023” is ambiguous");
  assert_contains (IMPORT_TIMES ("29.12.22;", "02.03.23;").err,
                   "bugs.csv:2: “29.12.22” is ambiguous: the year may come first or last");
  g_assert_false (g_file_test ("study/study.faultline", G_FILE_TEST_EXISTS));
}

static void
test_other_column_settles (void)
{
  assert_contains (IMPORT_TIMES ("05/01/2017;14.02.2017").err, "“05/01/2017” is ambiguous");
  assert_contains (IMPORT_TIMES ("05.01.2017;2017-02-14").err, "“05.01.2017” is ambiguous");

  IMPORT_TIMES ("05.01.2017;14.02.2017");
  g_assert_cmpstr (get_times (), ==, "2017-01-05T00:00:00Z 2017-02-14T23:59:59Z\n");
  IMPORT_TIMES ("1/13/2017;2/3/2017");
  g_assert_cmpstr (get_times (), ==, "2017-01-13T00:00:00Z 2017-02-03T23:59:59Z\n");
}

static void
test_other_option_settles (void)
{
  make_scenario_study ();
  cli_ok ("add study --bug Calc-1 --reported 05.01.2020 --resolved 14.03.2020");
  g_assert_cmpstr (get_times (), ==, "2020-01-05T00:00:00Z 2020-03-14T23:59:59Z\n");
  cli_ok ("add study --bug Calc-1 --reported 1/13/2020 --resolved 4/3/2020");
  g_assert_cmpstr (get_times (), ==, "2020-01-13T00:00:00Z 2020-04-03T23:59:59Z\n");
  assert_contains (cli ("add study --bug Calc-1 --reported 05/01/2020 --resolved 14.03.2020").err,
                   "is ambiguous");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/times/a-resolution-given-as-a-day-lasts-until-its-end", test_day_lasts);
  test_add ("/times/a-time-given-as-midnight-stays-midnight", test_midnight_stays);
  test_add ("/times/a-report-can-be-resolved-on-its-own-day", test_same_day);
  test_add ("/times/a-column-of-midnights-holds-days", test_column_of_midnights);
  test_add ("/times/the-report-zone-applies-to-add", test_zone_applies_to_add);
  test_add ("/times/an-earlier-study-has-its-days-read-as-days", test_earlier_study);
  test_add ("/times/one-date-settles-the-order-of-its-column", test_one_date_settles_its_column);
  test_add ("/times/a-column-in-doubt-is-refused", test_doubtful_column);
  test_add ("/times/one-column-settles-another-of-its-form", test_other_column_settles);
  test_add ("/times/one-time-of-add-settles-the-other", test_other_option_settles);

  return g_test_run ();
}
