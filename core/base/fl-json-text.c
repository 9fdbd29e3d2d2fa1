/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-json-text.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-limits.h"

#define UNIT_LENGTH 6 /* of an escape such as \u00e9 */

/* The UTF-16 unit that the escape at @p stands for, or -1. */
static int
read_unit (const char *p)
{
  int unit = 0;

  if (p[0] != '\\' || p[1] != 'u')
    return -1;

  for (int i = 2; i < UNIT_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (p[i]);
    }

  return unit;
}

/* Returns the length of the escape at @p, or 0 if it is not one. What a C string cannot hold as
 * UTF-8 becomes the replacement character. */
static gsize
mend_escape (char *p)
{
  int unit = read_unit (p);

  if (unit < 0)
    return p[1] != '\0' && strchr ("\"'\\/bfnrt", p[1]) != NULL ? 2 : 0;
  if ((unit & 0xfc00) == 0xd800 && (read_unit (p + UNIT_LENGTH) & 0xfc00) == 0xdc00)
    return 2 * (gsize) UNIT_LENGTH;

  if (unit == 0 || !g_unichar_validate (unit))
    memcpy (p + 2, (const char[]){ 'f', 'f', 'f', 'd' }, 4);

  return UNIT_LENGTH;
}

static gboolean
mend (char *text, const char *path, GError **error)
{
  gboolean in_string = FALSE;
  guint n_objects = 0;
  guint line = 1;
  int depth = 0;
  gsize step;

  for (char *p = text; *p != '\0'; p += step)
    {
      step = in_string && *p == '\\' && p[1] != '\0' ? mend_escape (p) : 1;
      if (step == 0)
        return fl_fail_at (
            error, path, line,
            _ ("a backslash here starts no escape. Double it, or write “/” in a path."));

      if (*p == '\n')
        line++;
      else if (*p == '"')
        in_string = !in_string;
      else if (!in_string)
        {
          n_objects += (*p == '{' || *p == '[') && depth == 0;
          depth += (*p == '{' || *p == '[') - (*p == '}' || *p == ']');
        }

      if (n_objects > 1)
        return fl_fail_at (error, path, line,
                           _ ("a second JSON object starts here. Were two files joined?"));
      if (depth > FL_LIMIT_NESTING)
        return fl_fail (error, FL_ERROR_UNSUPPORTED,
                        _ ("%s:%u: brackets are nested deeper than the limit of %d."), path, line,
                        FL_LIMIT_NESTING);
    }

  return depth <= 0
         || fl_fail_at (error, path, line,
                        _ ("the file ends before its brackets close. Was it cut off?"));
}

char *
fl_json_text_prepare (const char *text, const char *path, GError **error)
{
  g_autofree char *copy = g_strdup (text);

  if (!mend (copy, path, error))
    return NULL;

  /* A comment or JavaScript's “var name =” may come first, but no other value. */
  if (strchr ("{/v", text[strspn (text, " \t\r\n")]) == NULL)
    {
      fl_set_error_at (error, path, 1, _ ("this file is empty, or holds no JSON object."));
      return NULL;
    }

  return g_steal_pointer (&copy);
}
