/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-time.h"

#include <glib/gi18n.h>

FlTime
fl_time_read_in_zone (FlTime time, GTimeZone *zone)
{
  int interval = time != FL_TIME_NONE ? g_time_zone_adjust_time (zone, G_TIME_TYPE_DAYLIGHT, &time)
                                      : -1;

  return interval >= 0 ? time - g_time_zone_get_offset (zone, interval) : time;
}

/* GLib also takes a file's path, and POSIX's "UTC+2", which is two hours behind UTC. */
GTimeZone *
fl_time_zone_new (const char *name)
{
  return g_regex_match_simple ("^([-+]\\d\\d(:?\\d\\d)?|UTC|[A-Za-z]+(/[A-Za-z][\\w+-]*)+)$", name,
                               G_REGEX_RAW, 0)
             ? g_time_zone_new_identifier (name)
             : NULL;
}

FlTime
fl_time_get_start (FlTime time, FlTimeForm form, const char *zone)
{
  g_autoptr (GTimeZone) local = form != FL_TIME_FORM_ZONED && zone != NULL
                                    ? g_time_zone_new_identifier (zone)
                                    : NULL;

  return local != NULL ? fl_time_read_in_zone (time, local) : time;
}

/* A day on which the clocks change does not have 24 hours, so its end is found from the next. */
FlTime
fl_time_get_end (FlTime time, FlTimeForm form, const char *zone)
{
  if (form == FL_TIME_FORM_DAY && time != FL_TIME_NONE)
    return fl_time_get_start (time + FL_DAY, form, zone) - 1;

  return fl_time_get_start (time, form, zone);
}

char *
fl_time_format (FlTime time, const char *format)
{
  g_autoptr (GDateTime) date = time != FL_TIME_NONE ? g_date_time_new_from_unix_utc (time) : NULL;

  return date != NULL ? g_date_time_format (date, format) : NULL;
}

char *
fl_time_to_iso (FlTime time)
{
  g_autoptr (GDateTime) date = time != FL_TIME_NONE ? g_date_time_new_from_unix_utc (time) : NULL;

  return date != NULL ? g_date_time_format_iso8601 (date) : NULL;
}

char *
fl_time_describe_span (FlTime span)
{
  guint n;

  span = ABS (span);

  if (span >= 731 * FL_DAY)
    {
      n = span / (FL_DAY * 1461 / 4);
      /* Translators: spans of time stand alone, and in “… after the report” and “… left”. */
      return g_strdup_printf (ngettext ("%u year", "%u years", n), n);
    }
  if (span >= 2 * FL_DAY)
    {
      n = span / FL_DAY;
      return g_strdup_printf (ngettext ("%u day", "%u days", n), n);
    }
  if (span >= 2 * FL_HOUR)
    {
      n = span / FL_HOUR;
      return g_strdup_printf (ngettext ("%u hour", "%u hours", n), n);
    }
  if (span >= FL_MINUTE)
    {
      n = span / FL_MINUTE;
      return g_strdup_printf (ngettext ("%u minute", "%u minutes", n), n);
    }

  n = span;
  return g_strdup_printf (ngettext ("%u second", "%u seconds", n), n);
}
