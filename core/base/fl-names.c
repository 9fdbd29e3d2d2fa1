/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-names.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-text.h"

static char *
respell (const char *name, GNormalizeMode mode)
{
  return g_str_is_ascii (name) || !g_utf8_validate (name, -1, NULL)
             ? g_strdup (name)
             : g_utf8_normalize (name, -1, mode);
}

char *
fl_name_normalize (const char *name)
{
  return respell (name, G_NORMALIZE_NFC);
}

/* g_utf8_strdown() depends on the locale, and g_utf8_casefold() makes "ss" of "ß". */
char *
fl_name_fold (const char *name)
{
  g_autofree char *composed = NULL;
  GString *folded;

  if (g_str_is_ascii (name) || !g_utf8_validate (name, -1, NULL))
    return g_ascii_strdown (name, -1);

  composed = fl_name_normalize (name);
  folded = g_string_new (NULL);
  for (const char *p = composed; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (folded, g_unichar_tolower (g_utf8_get_char (p)));

  return g_string_free (folded, FALSE);
}

static int
compare_as (char *(*convert) (const char *), const char *a, const char *b)
{
  g_autofree char *one = convert (a);
  g_autofree char *other = convert (b);

  return strcmp (one, other);
}

gboolean
fl_names_equal (const char *a, const char *b)
{
  return g_str_is_ascii (a) && g_str_is_ascii (b) ? g_str_equal (a, b)
                                                  : compare_as (fl_name_normalize, a, b) == 0;
}

gboolean
fl_name_has_tail (const char *path, const char *tail)
{
  g_autofree char *whole = fl_name_normalize (path);
  g_autofree char *end = fl_name_normalize (tail);

  return fl_path_has_tail (whole, end);
}

int
fl_names_compare (const char *a, const char *b)
{
  return g_str_is_ascii (a) && g_str_is_ascii (b) ? g_ascii_strcasecmp (a, b)
                                                  : compare_as (fl_name_fold, a, b);
}

GStrv
fl_name_list_spellings (const char *name)
{
  g_autoptr (GStrvBuilder) spellings = g_strv_builder_new ();
  g_autofree char *composed = respell (name, G_NORMALIZE_NFC);
  g_autofree char *decomposed = respell (name, G_NORMALIZE_NFD);

  g_strv_builder_add (spellings, name);
  if (!g_str_equal (composed, name))
    g_strv_builder_add (spellings, composed);
  if (!g_str_equal (decomposed, name) && !g_str_equal (decomposed, composed))
    g_strv_builder_add (spellings, decomposed);

  return g_strv_builder_end (spellings);
}

int
fl_names_find (const char *const *names, const char *text)
{
  for (int i = 0; text != NULL && names[i] != NULL; i++)
    if (fl_names_compare (names[i], text) == 0)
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
      g_autofree char *excerpt = fl_text_excerpt (text);

      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("“%s” is not one of: %s."), excerpt,
                   choices);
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
