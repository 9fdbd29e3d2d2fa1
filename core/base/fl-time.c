#include "base/fl-time.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"

/* Rewrites @text in the strict form that GDateTime reads, or returns NULL. */
static char *
normalize (const char *text)
{
  static GRegex *pattern;
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) groups = NULL;
  int fields[6] = { 0 };
  const char *zone = "";
  guint n_groups;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern,
                       g_regex_new ("^(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)"
                                    "(?:(?:T|\\s+)(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?"
                                    "\\s*(Z|UTC|GMT|[-+]\\d\\d(?::?\\d\\d)?)?)?$",
                                    G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));

  if (!g_regex_match (pattern, text, 0, &match))
    return NULL;

  groups = g_match_info_fetch_all (match);
  n_groups = g_strv_length (groups);
  for (guint i = 0; i < G_N_ELEMENTS (fields) && i + 1 < n_groups; i++)
    fields[i] = (int) g_ascii_strtoll (groups[i + 1], NULL, 10);
  if (n_groups > 7)
    zone = g_ascii_isalpha (groups[7][0]) ? "Z" : groups[7];

  return g_strdup_printf ("%04d-%02d-%02dT%02d:%02d:%02d%s", fields[0], fields[1], fields[2],
                          fields[3], fields[4], fields[5], zone);
}

FlTime
fl_time_parse (const char *text, gboolean *zoned, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autofree char *normal = g_str_has_suffix (trimmed, "Z") && strlen (trimmed) == 20
                                ? NULL
                                : normalize (trimmed);
  const char *strict = normal != NULL ? normal : trimmed;
  g_autoptr (GDateTime) parsed = g_date_time_new_from_iso8601 (strict, NULL);

  if (zoned != NULL)
    *zoned = parsed != NULL;

  if (parsed == NULL)
    {
      g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();

      parsed = g_date_time_new_from_iso8601 (strict, utc);
    }

  if (parsed == NULL)
    {
      g_autofree char *excerpt = fl_text_excerpt (text);

      g_set_error (
          error, FL_ERROR, FL_ERROR_INVALID,
          _ ("“%s” is not a time. Write it year first, as in 2008-02-18 or 2008-02-18T22:20:39Z."),
          excerpt);
      return FL_TIME_NONE;
    }

  return g_date_time_to_unix (parsed);
}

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
