/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-number.h"

#include "base/fl-text.h"

char *
fl_number_format_exact (double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (buffer, sizeof buffer, formats[i], value), NULL) == value)
      break;

  return g_strdup (buffer);
}

char *
fl_number_format_fixed (double value, int decimals)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  char format[16];

  g_snprintf (format, sizeof format, ABS (value) < 1e15 ? "%%.%df" : "%%.%de", decimals);

  return g_strdup (g_ascii_formatd (buffer, sizeof buffer, format, value));
}

char *
fl_number_format_short (double value, int decimals)
{
  char *text = fl_number_format_fixed (value, decimals);
  char *end = text + strlen (text);

  if (strchr (text, '.') == NULL || strchr (text, 'e') != NULL)
    return text;

  while (end[-1] == '0')
    end--;
  end[end[-1] == '.' ? -1 : 0] = '\0';

  return text;
}

char *
fl_number_format_probability (double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, "%#.2g", value));
}

static gboolean
parse_plain (const char *text, double *value)
{
  g_autoptr (GString) plain = g_string_new (text);
  char *end;

  g_string_replace (plain, ",", ".", 0);
  g_string_replace (plain, "−", "-", 0);
  g_string_replace (plain, "∞", "inf", 0);

  *value = g_ascii_strtod (plain->str, &end);
  if (end == plain->str)
    return FALSE;
  if (g_str_equal (end, "%"))
    *value /= 100;

  return *end == '\0' || g_str_equal (end, "%");
}

static gboolean
parse_grouped (const char *text, double *value)
{
  static GRegex *cache;
  GRegex *regex = fl_regex_get (&cache,
                                "^[-+−]?[1-9]\\d{0,2}([.,'’\\h])\\d{3}(?:\\1\\d{3})*"
                                "(?:(?!\\1)[.,]\\d+)?$",
                                0);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GString) plain = g_string_new (text);
  g_autofree char *mark = NULL;

  if (!g_utf8_validate (text, -1, NULL) || !g_regex_match (regex, text, 0, &match))
    return FALSE;

  mark = g_match_info_fetch (match, 1);
  g_string_replace (plain, mark, "", 0);

  return parse_plain (plain->str, value);
}

gboolean
fl_number_parse (const char *text, double *value)
{
  return parse_plain (text, value) || parse_grouped (text, value);
}

gboolean
fl_number_may_be_grouped (const char *text)
{
  const char *digits = text + strspn (text, "+-");
  gsize n = strspn (digits, G_CSET_DIGITS);

  return n >= 1 && n <= 3 && *digits != '0' && (digits[n] == '.' || digits[n] == ',')
         && strspn (digits + n + 1, G_CSET_DIGITS) == 3 && digits[n + 4] == '\0';
}

/* @mark follows the first digits of @text. 1.23E+03 has lost a digit, and 1.230E+03 has not. */
static gboolean
parse_whole_decimal (const char *text, const char *mark, guint *value)
{
  const char *decimals = mark + (*mark == '.' || *mark == ',');
  gsize places = strspn (decimals, G_CSET_DIGITS);
  const char *rest = decimals + places;
  double number;

  if (fl_number_may_be_grouped (text) || !parse_plain (text, &number) || number < 1
      || number > G_MAXINT)
    return FALSE;
  *value = (guint) number;

  if (g_ascii_strncasecmp (rest, "E+", 2) == 0)
    return *value == number && g_ascii_strtoull (rest + 2, NULL, 10) <= places;

  return *value == number && *rest == '\0' && places > 0;
}

gboolean
fl_number_parse_line (const char *text, guint *value)
{
  const char *end = text;
  guint64 number = 0;

  for (; g_ascii_isdigit (*end) && number <= G_MAXINT; end++)
    number = number * 10 + (*end - '0');

  *value = (guint) number;
  if (*end != '\0')
    return parse_whole_decimal (text, end, value);

  return number >= 1 && number <= G_MAXINT;
}
