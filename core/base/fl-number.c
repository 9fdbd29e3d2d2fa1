#include "base/fl-number.h"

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

gboolean
fl_number_parse_line (const char *text, guint *value)
{
  guint64 number = 0;

  for (; g_ascii_isdigit (*text) && number <= G_MAXINT; text++)
    number = number * 10 + (*text - '0');

  *value = (guint) number;

  return number >= 1 && number <= G_MAXINT && (*text == '\0' || g_str_equal (text, ".0"));
}
