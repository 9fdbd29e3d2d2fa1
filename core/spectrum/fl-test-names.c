#include "spectrum/fl-test-names.h"

#include "spectrum/fl-test-name.h"

#define QUOTED "(?:\"(?:\\\\.|[^\"\\\\])*\"|'(?:\\\\.|[^'\\\\])*')"

/* A list as JSON or Python writes it. */
static gboolean
add_quoted (GStrvBuilder *names, const char *text)
{
  g_autoptr (GRegex) item = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match_simple ("^\\s*\\[(\\s*" QUOTED "\\s*,?)+\\s*\\]\\s*$", text, 0, 0))
    return FALSE;

  item = g_regex_new (QUOTED, 0, 0, NULL);
  for (g_regex_match (item, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *quoted = g_match_info_fetch (match, 0);
      g_autofree char *inner = g_strndup (quoted + 1, strlen (quoted) - 2);
      g_autofree char *name = g_strcompress (inner);

      if (*name != '\0')
        g_strv_builder_add (names, name);
    }

  return TRUE;
}

static gboolean
is_method (const char *word)
{
  g_autofree char *class_name = NULL;
  g_autofree char *method = NULL;

  return fl_test_name_split (word, &class_name, &method);
}

/* Words are a list if all are methods, or if all look like code and have more than space between
 * them. What a parameterised test has in brackets may hold any separator, and is dropped first. */
static gboolean
add_words (GStrvBuilder *names, const char *text)
{
  g_autoptr (GRegex) arguments = g_regex_new ("(?<=\\w)(\\[[^]]*\\]|\\([^)]*\\))+", 0, 0, NULL);
  g_autofree char *list = g_regex_replace_literal (arguments, text, -1, 0, "", 0, NULL);
  g_auto (GStrv) words = g_strsplit_set (list, *list == '[' ? ";,| \t\n[]'\"" : ";,| \t\n'\"", -1);
  gboolean is_parted = strpbrk (list, ";,|") != NULL;

  for (GStrv word = words; *word != NULL; word++)
    if (**word != '\0' && !is_method (*word) && !(is_parted && strpbrk (*word, "._") != NULL))
      return FALSE;

  for (GStrv word = words; *word != NULL; word++)
    if (**word != '\0')
      g_strv_builder_add (names, *word);

  return TRUE;
}

GStrv
fl_test_names_split (const char *text)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  if (!add_quoted (names, text) && !add_words (names, text))
    for (GStrv line = lines; *line != NULL; line++)
      if (!add_words (names, g_strstrip (*line)))
        g_strv_builder_add (names, *line);

  return g_strv_builder_end (names);
}

GStrv
fl_test_names_parse (const char *text, GError **error)
{
  g_auto (GStrv) names = fl_test_names_split (text);

  for (GStrv name = names; *name != NULL; name++)
    {
      char *tidy = fl_test_name_tidy (*name, error);

      if (tidy == NULL)
        return NULL;
      g_free (*name);
      *name = tidy;
    }

  return g_steal_pointer (&names);
}
