/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "base/fl-time.h"

/* GLib reads ISO 8601 with a time of day. This file reads the rest: a day alone, and what people,
 * spreadsheets and programs write. g_date_set_parse() cannot serve, since it follows the locale,
 * and guesses the order of day and month. */

/* git, Java and date(1) put the year after the time of day. An offset outweighs a name after it. */
#define MOMENT                                                                                     \
  "^(?<date>.+?)(?:(?:(?<=\\d)[T:]|,? +(?:at )?)(?<hour>\\d\\d?)"                                  \
  "(?::(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,]\\d+)?)?|(?= *[ap]\\.?m))"                     \
  "(?: *(?<half>a|(?<pm>p))\\.?m\\b\\.?)?(?: +(?<year>\\d{4}))? *"                                 \
  "(?:(?:UTC|GMT)? ?(?:-|−|(?<east>[+]))(?<hours>\\d\\d?)(?::?(?<minutes>[0-5]\\d))?"            \
  "(?: ?(?:\\(.*\\)|\\[.*\\])| [a-z]{3,5})?|(?<zone>[a-z][\\w/+-]*))?(?: +(?<year>\\d{4}))?)?$"

#define DAY "(?<day>\\d\\d?)(?:st|nd|rd|th)?"
#define MONTH "[-/., ]*(?<month>[a-z]{3,})[-/., ]*"
#define YEAR "(?<year>\\d{4}|(?<short>\\d\\d))"
#define DATE                                                                                       \
  "^(?:(?<weekday>mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+)?(?:"                                   \
  "(?<year>\\d{4})(?<mark>[-/.]) ?(?<month>\\d\\d?)\\k<mark> ?(?<day>\\d\\d?)|"                    \
  "(?<year>(?:19|20)\\d\\d)(?<month>[01]\\d)(?<day>\\d\\d)|"                                       \
  "(?<one>\\d\\d?)(?<mark>[-/.]) ?(?<other>\\d\\d?)\\k<mark> ?" YEAR "|"                           \
  "(?<year>\\d{4})" MONTH DAY "|" DAY MONTH YEAR "|" MONTH DAY "[-/., ]+" YEAR ")$"

#define NUMERIC_DATE "(?<![\\d./-])\\d\\d?(?<mark>[-/.]) ?\\d\\d?\\k<mark> ?" YEAR "(?!\\d)"

#define HOW_TO_WRITE                                                                               \
  _ ("Write it year first, as in 2008-02-18 22:20:39; in a spreadsheet, give the cells the "       \
     "format yyyy-mm-dd hh:mm:ss.")

static GMatchInfo *
match (GRegex **cache, const char *pattern, const char *text)
{
  g_autoptr (GMatchInfo) info = NULL;
  GRegex *regex = fl_regex_get (cache, pattern, G_REGEX_CASELESS | G_REGEX_DUPNAMES);

  return g_regex_match (regex, text, 0, &info) ? g_steal_pointer (&info) : NULL;
}

/* Returns "" for a part that is not there. */
static char *
dup_part (GMatchInfo *info, const char *name)
{
  char *part = g_match_info_fetch_named (info, name);

  return part != NULL ? part : g_strdup ("");
}

static gboolean
has_part (GMatchInfo *info, const char *name)
{
  int start = -1;

  return g_match_info_fetch_named_pos (info, name, &start, NULL) && start >= 0;
}

static int
get_number (GMatchInfo *info, const char *name)
{
  g_autofree char *part = dup_part (info, name);

  return (int) g_ascii_strtoll (part, NULL, 10);
}

/* Returns the position, from 1, of the name that starts with @word, or 0. */
static int
find_word (const char *const *names, const char *word)
{
  for (int i = 0; *word != '\0' && names[i] != NULL; i++)
    if (g_ascii_strncasecmp (names[i], word, strlen (word)) == 0)
      return i + 1;

  return 0;
}

/* Settles 18/02/2008 and 02/18/2008. With a short year, 18/02/08 may also be a day in 2018. */
static gboolean
order_numbers (GMatchInfo *info, FlDateOrder *order, int *month, int *day, GError **error)
{
  int one = get_number (info, "one");
  int other = get_number (info, "other");

  if (*order != FL_DATE_ORDER_UNKNOWN)
    {
      *day = *order == FL_DATE_ORDER_DAY_FIRST ? one : other;
      *month = *order == FL_DATE_ORDER_DAY_FIRST ? other : one;
      if (*month <= 12)
        return TRUE;
    }

  *month = MIN (one, other);
  *day = MAX (one, other);

  if (*month >= 1 && *day <= 12 && one != other)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("“%s” is ambiguous: the day or the month may come first. %s"),
                    g_match_info_get_string (info), HOW_TO_WRITE);
  if (has_part (info, "short") && other <= 12 && get_number (info, "year") <= 31)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("“%s” is ambiguous: the year may come first or last. %s"),
                    g_match_info_get_string (info), HOW_TO_WRITE);

  if (one != other)
    *order = one > other ? FL_DATE_ORDER_DAY_FIRST : FL_DATE_ORDER_MONTH_FIRST;

  return TRUE;
}

/* Like the functions below, this sets @error only if there is a more exact reason than "not a
 * time". */
static FlTime
read_date (const char *text, FlDateOrder *order, GError **error)
{
  static const char *const months[] = { "January",  "February", "March",  "April",     "May",
                                        "June",     "July",     "August", "September", "October",
                                        "November", "December", NULL };
  static const char *const weekdays[] = { "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", NULL };
  static GRegex *regex;
  g_autoptr (GMatchInfo) info = match (&regex, DATE, text);

  g_autofree char *month_text = NULL;
  g_autofree char *weekday = NULL;
  g_autoptr (GDateTime) date = NULL;
  int year, month, day;

  if (info == NULL)
    return FL_TIME_NONE;

  month_text = dup_part (info, "month");
  weekday = dup_part (info, "weekday");
  year = get_number (info, "year");
  month = g_ascii_isalpha (*month_text) ? find_word (months, month_text)
                                        : get_number (info, "month");
  day = get_number (info, "day");

  if (has_part (info, "short"))
    year += year < 70 ? 2000 : 1900;
  if (*month_text == '\0' && !order_numbers (info, order, &month, &day, error))
    return FL_TIME_NONE;

  date = g_date_time_new_utc (year, month, day, 0, 0, 0);
  if (date != NULL && *weekday != '\0'
      && find_word (weekdays, weekday) != g_date_time_get_day_of_week (date))
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("“%s” has the wrong day of the week for its date."), text);
      return FL_TIME_NONE;
    }

  return date != NULL ? g_date_time_to_unix (date) : FL_TIME_NONE;
}

/* CST and IST are left out: each stands for several zones in which much software is written. */
static FlTime
apply_zone_name (FlTime time, const char *name, GError **error)
{
  static const struct
  {
    const char *name;
    int hours;
  } zones[] = {
    { "Z", 0 },    { "UT", 0 },   { "UTC", 0 },   { "GMT", 0 },   { "EST", -5 },  { "EDT", -4 },
    { "CDT", -5 }, { "MST", -7 }, { "MDT", -6 },  { "PST", -8 },  { "PDT", -7 },  { "WET", 0 },
    { "WEST", 1 }, { "BST", 1 },  { "CET", 1 },   { "CEST", 2 },  { "EET", 2 },   { "EEST", 3 },
    { "JST", 9 },  { "KST", 9 },  { "AEST", 10 }, { "AEDT", 11 }, { "NZST", 12 }, { "NZDT", 13 },
  };
  g_autoptr (GTimeZone) zone = NULL;
  g_autofree char *excerpt = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (zones); i++)
    if (g_ascii_strcasecmp (name, zones[i].name) == 0)
      return time - zones[i].hours * FL_HOUR;

  zone = fl_time_zone_new (name);
  if (zone != NULL)
    return fl_time_read_in_zone (time, zone);

  excerpt = fl_text_excerpt (name);
  g_set_error (
      error, FL_ERROR, FL_ERROR_INVALID,
      _ ("the time zone “%s” is unknown or ambiguous. Write an offset such as -06:00, or a "
         "name such as America/Chicago."),
      excerpt);
  return FL_TIME_NONE;
}

static FlTime
read_moment (GMatchInfo *info, FlDateOrder *order, FlTimeForm *form, GError **error)
{
  g_autofree char *start = dup_part (info, "date");
  g_autofree char *year = dup_part (info, "year");
  g_autofree char *zone = dup_part (info, "zone");
  g_autofree char *date_text = g_strchomp (g_strjoin (" ", start, year, NULL));
  FlTime time = read_date (date_text, order, error);
  FlTime offset = get_number (info, "hours") * FL_HOUR + get_number (info, "minutes") * FL_MINUTE;
  int hour = get_number (info, "hour");
  int minute = get_number (info, "minute");
  int second = get_number (info, "second");

  *form = !has_part (info, "hour")                    ? FL_TIME_FORM_DAY
          : has_part (info, "hours") || *zone != '\0' ? FL_TIME_FORM_ZONED
                                                      : FL_TIME_FORM_ZONELESS;
  if (time == FL_TIME_NONE || hour > 23 || minute > 59 || second > 60 || offset >= FL_DAY
      || (has_part (info, "half") && (hour < 1 || hour > 12)))
    return FL_TIME_NONE;

  if (has_part (info, "half"))
    hour = hour % 12 + (has_part (info, "pm") ? 12 : 0);
  time += hour * FL_HOUR + minute * FL_MINUTE + MIN (second, 59);

  return *zone != '\0' ? apply_zone_name (time, zone, error)
                       : time + (has_part (info, "east") ? -offset : offset);
}

static FlTime
read_iso_8601 (const char *text, FlTimeForm *form)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (text, NULL);
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();

  *form = time != NULL ? FL_TIME_FORM_ZONED : FL_TIME_FORM_ZONELESS;
  if (time == NULL)
    time = g_date_time_new_from_iso8601 (text, utc);

  return time != NULL ? g_date_time_to_unix (time) : FL_TIME_NONE;
}

static FlTime
read_informal (const char *text, FlDateOrder *order, FlTimeForm *form, GError **error)
{
  static GRegex *regex;
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  /* This makes plain spaces of those that do not break, such as the one before a browser's PM. */
  g_autofree char *plain = g_strstrip (g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC));
  g_autofree char *excerpt = fl_text_excerpt (text);
  g_autoptr (GMatchInfo) info = match (&regex, MOMENT, g_strdelimit (plain, "\t", ' '));
  g_autoptr (GError) cause = NULL;
  FlTime time = info != NULL ? read_moment (info, order, form, &cause) : FL_TIME_NONE;

  if (time == FL_TIME_NONE)
    time = read_iso_8601 (plain, form);
  if (time != FL_TIME_NONE)
    return time;

  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (g_regex_match_simple ("^\\d{5}([.,]\\d+)?$", plain, 0, 0))
    g_set_error (
        error, FL_ERROR, FL_ERROR_INVALID,
        _ ("“%s” is a spreadsheet’s count of days, which may start in 1900 or in 1904. %s"),
        excerpt, HOW_TO_WRITE);
  else
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("“%s” is not a time. %s"), excerpt,
                 HOW_TO_WRITE);

  return FL_TIME_NONE;
}

FlTime
fl_time_parse_in_order (const char *text, FlDateOrder *order, FlTimeForm *form, GError **error)
{
  FlTimeForm found;
  FlTime time = read_iso_8601 (text, &found);

  if (time == FL_TIME_NONE)
    time = read_informal (text, order, &found, error);
  if (form != NULL)
    *form = found;

  return time;
}

FlTime
fl_time_parse (const char *text, FlTimeForm *form, GError **error)
{
  FlDateOrder order = FL_DATE_ORDER_UNKNOWN;

  return fl_time_parse_in_order (text, &order, form, error);
}

char *
fl_date_dup_form (const char *text)
{
  static GRegex *regex;
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GMatchInfo) info = match (&regex, NUMERIC_DATE, valid);
  g_autofree char *mark = info != NULL ? dup_part (info, "mark") : NULL;

  if (info == NULL)
    return NULL;

  return g_strjoin (mark, "1", "1", has_part (info, "short") ? "11" : "1111", NULL);
}

FlTime
fl_time_parse_beside (const char *text, const char *other, FlTimeForm *form, GError **error)
{
  g_autofree char *own_form = fl_date_dup_form (text);
  g_autofree char *other_form = other != NULL ? fl_date_dup_form (other) : NULL;
  FlDateOrder order = FL_DATE_ORDER_UNKNOWN;

  if (own_form != NULL && g_strcmp0 (own_form, other_form) == 0
      && fl_time_parse_in_order (other, &order, NULL, NULL) == FL_TIME_NONE)
    order = FL_DATE_ORDER_UNKNOWN;

  return fl_time_parse_in_order (text, &order, form, error);
}
