#include "base/fl-date-order.h"

#define NUMERIC_DATE "(?<![\\d./-])\\d\\d?([-/.]) ?\\d\\d?\\1 ?(\\d{4}|\\d\\d)(?!\\d)"

char *
fl_date_dup_form (const char *text)
{
  static GRegex *regex;
  g_autoptr (GMatchInfo) info = NULL;
  g_autofree char *mark = NULL;
  g_autofree char *year = NULL;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (NUMERIC_DATE, G_REGEX_RAW, 0, NULL));
  if (!g_regex_match (regex, text, 0, &info))
    return NULL;

  mark = g_match_info_fetch (info, 1);
  year = g_match_info_fetch (info, 2);

  return g_strjoin (mark, "1", "1", strlen (year) == 4 ? "1111" : "11", NULL);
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
