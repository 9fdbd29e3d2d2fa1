/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/fl-token.h"

/* A backslash outside a literal starts a Unicode escape, and so is part of a name. */
static inline gboolean
is_word_byte (char c)
{
  return fl_is_word_byte (c) || c == '\\';
}

static guint
count_breaks (const char *start, const char *end)
{
  guint count = 0;

  for (const char *p = start; p < end; p++)
    count += *p == '\n';

  return count;
}

static const char *
skip_quoted (const char *p)
{
  char quote = *p++;

  for (; *p != quote; p++)
    {
      if (*p == '\n' || *p == '\0')
        return p;
      p += *p == '\\' && p[1] != '\n' && p[1] != '\0';
    }

  return p + 1;
}

static const char *
skip_text_block (const char *p)
{
  for (p += 3; *p != '\0'; p++)
    {
      if (p[0] == '"' && p[1] == '"' && p[2] == '"')
        return p + 3;
      p += *p == '\\' && p[1] != '\0';
    }

  return p;
}

static const char *
skip_space_and_comments (const char *p, guint *line)
{
  for (;;)
    {
      if (*p == '\n')
        {
          ++*line;
          p++;
        }
      else if (*p != '\0' && (guchar) *p <= ' ')
        p++;
      else if (p[0] == '/' && p[1] == '/')
        p += strcspn (p, "\n");
      else if (p[0] == '/' && p[1] == '*')
        {
          const char *close = strstr (p + 2, "*/");
          const char *end = close != NULL ? close + 2 : p + strlen (p);

          *line += count_breaks (p, end);
          p = end;
        }
      else
        return p;
    }
}

/* Sets the kind of the token at @p, and returns its end. */
static const char *
read_token (const char *p, FlToken *token, guint *line)
{
  if (is_word_byte (*p))
    {
      gboolean number = g_ascii_isdigit (*p);

      token->kind = number ? FL_TOKEN_VALUE : FL_TOKEN_WORD;
      while (is_word_byte (*p) || (number && *p == '.'))
        p++;
      return p;
    }

  if (p[0] == '"' && p[1] == '"' && p[2] == '"')
    {
      const char *end = skip_text_block (p);

      token->kind = FL_TOKEN_STRING;
      *line += count_breaks (p, end);
      return end;
    }

  if (*p == '"' || *p == '\'')
    {
      token->kind = FL_TOKEN_STRING;
      return skip_quoted (p);
    }

  token->kind = FL_TOKEN_SYMBOL;
  token->symbol = *p;
  return p + 1;
}

/* While a bracket is open, its partner field links it to the open bracket around it. */
static guint
close_bracket (FlToken *tokens, guint open, guint closer)
{
  guint outer = tokens[open].partner;

  tokens[open].partner = closer;

  return outer;
}

static guint
abandon_bracket (FlToken *tokens, guint open, guint last)
{
  tokens[open].unclosed = TRUE;

  return close_bracket (tokens, open, last);
}

static void
pair_brackets (FlToken *tokens, guint end)
{
  guint open = G_MAXUINT32;

  for (guint i = 0; i < end; i++)
    switch (tokens[i].symbol)
      {
      case '{':
      case '(':
      case '[':
        tokens[i].partner = open;
        open = i;
        break;

      case ')':
      case ']':
        if (open != G_MAXUINT32 && tokens[open].symbol != '{')
          open = close_bracket (tokens, open, i);
        break;

      case '}':
        while (open != G_MAXUINT32 && tokens[open].symbol != '{')
          open = abandon_bracket (tokens, open, i - 1);
        if (open != G_MAXUINT32)
          open = close_bracket (tokens, open, i);
        break;

      default:
        break;
      }

  while (open != G_MAXUINT32)
    open = abandon_bracket (tokens, open, end - 1);
}

GArray *
fl_java_tokenize (const char *text)
{
  gsize capacity = strlen (text) / 6 + 2;
  FlToken *tokens;
  GArray *array = g_array_sized_new (FALSE, FALSE, sizeof (FlToken), capacity);
  const char *p = text;
  guint line = 1;
  guint count = 0;

  /* Appending token by token would cost more than reading them. */
  tokens = (FlToken *) g_array_set_size (array, capacity)->data;
  for (;; count++)
    {
      FlToken *token;

      if (count == array->len)
        tokens = (FlToken *) g_array_set_size (array, 2 * count)->data;

      p = skip_space_and_comments (p, &line);
      token = &tokens[count];
      *token = (FlToken){ .start = p, .line = line, .partner = count };
      if (*p == '\0')
        break;

      p = read_token (p, token, &line);
      token->length = p - token->start;
    }

  pair_brackets (tokens, count);

  return g_array_set_size (array, count + 1);
}
