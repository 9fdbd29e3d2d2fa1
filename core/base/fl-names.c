#include "base/fl-names.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

int
fl_names_find (const char *const *names, const char *text)
{
  for (int i = 0; text != NULL && names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], text) == 0)
      return i;

  return -1;
}

int
fl_names_parse (const char *const *names, const char *text, GError **error)
{
  int index = fl_names_find (names, text);

  if (index < 0)
    {
      g_autofree char *choices = g_strjoinv (", ", (char **) names);

      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("“%s” is not one of: %s."), text, choices);
    }

  return index;
}

static gsize
edit_distance (const char *a, const char *b)
{
  gsize width = strlen (b);
  g_autofree gsize *row = g_new (gsize, width + 1);

  for (gsize j = 0; j <= width; j++)
    row[j] = j;

  for (; *a != '\0'; a++)
    {
      gsize diagonal = row[0]++;

      for (gsize j = 0; j < width; j++)
        {
          gsize replace = diagonal + (g_ascii_tolower (*a) != g_ascii_tolower (b[j]));
          gsize insert_or_delete = MIN (row[j], row[j + 1]) + 1;

          diagonal = row[j + 1];
          row[j + 1] = MIN (replace, insert_or_delete);
        }
    }

  return row[width];
}

const char *
fl_names_suggest (GPtrArray *candidates, const char *text)
{
  gsize nearest = MAX (2, strlen (text) / 4) + 1;
  const char *best = NULL;

  for (guint i = 0; i < candidates->len; i++)
    {
      gsize distance = edit_distance (text, candidates->pdata[i]);

      if (distance < nearest)
        {
          nearest = distance;
          best = candidates->pdata[i];
        }
    }

  return best;
}
