/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-text.h"

#define EXCERPT_CHARACTERS 60

char *
fl_lines_next (FlLines *self)
{
  while (*self->rest != '\0')
    {
      char *start = self->rest;
      char *end = strchrnul (start, '\n');

      self->rest = *end != '\0' ? end + 1 : end;
      self->number++;

      while (start < end && g_ascii_isspace (*start))
        start++;
      while (start < end && g_ascii_isspace (end[-1]))
        end--;

      if (start < end)
        {
          *end = '\0';
          return start;
        }
    }

  return NULL;
}

GStrv
fl_text_split_lines (const char *text)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  while (*text != '\0')
    {
      const char *end = strchrnul (text, '\n');
      g_autofree char *line = g_strndup (text, end - text);

      g_strv_builder_add (lines, line);
      text = *end != '\0' ? end + 1 : end;
    }

  return g_strv_builder_end (lines);
}

char *
fl_text_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *excerpt = g_string_new (NULL);
  const char *p = valid;

  for (guint n = 0; *p != '\0' && n < EXCERPT_CHARACTERS; n++, p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (character) ? ' ' : character);
    }
  if (*p != '\0')
    g_string_append (excerpt, "…");

  return g_string_free (excerpt, FALSE);
}

char *
fl_text_capitalize (const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  GString *sentence;

  /* A path keeps its spelling. */
  if (*valid == '\0' || valid[strcspn (valid, " ./:")] != ' ')
    return g_steal_pointer (&valid);

  sentence = g_string_append_unichar (g_string_new (NULL),
                                      g_unichar_totitle (g_utf8_get_char (valid)));

  return g_string_free (g_string_append (sentence, g_utf8_next_char (valid)), FALSE);
}

char *
fl_text_quote_for_shell (const char *word)
{
  gboolean plain = *word != '\0'
                   && word[strspn (word, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "/._-")] == '\0';

  return plain ? g_strdup (word) : g_shell_quote (word);
}

void
fl_text_append_shell_word (GString *line, const char *word)
{
  g_autofree char *quoted = fl_text_quote_for_shell (word);

  g_string_append (line, quoted);
}

void
fl_set_string (char **slot, const char *value)
{
  char *copy = g_strdup (value);

  g_free (*slot);
  *slot = copy;
}

void
fl_strings_append (GPtrArray *strings, GPtrArray *more)
{
  for (guint i = 0; i < more->len; i++)
    g_ptr_array_add (strings, g_strdup (more->pdata[i]));
}

void
fl_text_add_sentence (GString *text, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (g_string_append (text, text->len > 0 ? " " : ""), format, arguments);
  va_end (arguments);
}

gboolean
fl_strings_contain (GPtrArray *strings, const char *string)
{
  return g_ptr_array_find_with_equal_func (strings, string, g_str_equal, NULL);
}

int
fl_strings_compare (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

gsize
fl_text_count_common_prefix (const char *one, const char *other)
{
  gsize count = 0;

  while (one[count] != '\0' && one[count] == other[count])
    count++;

  return count;
}

gsize
fl_text_count_common_suffix (const char *one, const char *other)
{
  gsize i = strlen (one), j = strlen (other), count = 0;

  while (i > 0 && j > 0 && one[--i] == other[--j])
    count++;

  return count;
}

GRegex *
fl_regex_get (GRegex **cache, const char *pattern, GRegexCompileFlags flags)
{
  if (g_once_init_enter (cache))
    g_once_init_leave (cache, g_regex_new (pattern, flags, 0, NULL));

  return *cache;
}
