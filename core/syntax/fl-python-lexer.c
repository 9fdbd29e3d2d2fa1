/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/fl-lexer.h"

#define TAB_WIDTH 8

static gboolean
is_in_brackets (FlLexer *lexer)
{
  const FlToken *bracket = fl_lexer_get (lexer, lexer->open);

  return bracket != NULL && bracket->kind != FL_TOKEN_MARK;
}

/* The start of the next token. *@column is its indentation if it starts a line that is not joined
 * to the one before, and else negative. */
static const char *
find_token (const char *p, gboolean starts_line, int *column)
{
  for (*column = starts_line ? 0 : -1;; p++)
    if (*p == '\n')
      *column = 0;
    else if (*p == '#')
      p += strcspn (p, "\n") - 1;
    else if (p[0] == '\\' && p[1] == '\n')
      p++;
    else if (*p == '\0' || (guchar) *p > ' ')
      return p;
    else if (*column >= 0 && (*p == ' ' || *p == '\t'))
      *column += *p == ' ' ? 1 : TAB_WIDTH - *column % TAB_WIDTH;
}

/* No bracket can hold these, so they show that one was left open. */
static gboolean
starts_definition (const char *p)
{
  return g_str_has_prefix (p, "def ") || g_str_has_prefix (p, "class ")
         || g_str_has_prefix (p, "async def ");
}

/* Ends a line, and opens or closes blocks for the next, which is at @column. */
static void
break_line (FlLexer *lexer, GArray *margins, int column)
{
  const FlToken *last = fl_lexer_get (lexer, lexer->tokens->len - 1);

  while (is_in_brackets (lexer))
    fl_lexer_abandon_bracket (lexer);

  if (last == NULL)
    g_array_append_val (margins, column);
  else if (last->symbol == ':' && column > g_array_index (margins, int, margins->len - 1))
    {
      g_array_append_val (margins, column);
      fl_lexer_take_symbol (lexer, '{', 0);
    }
  else if (last->symbol != ';')
    fl_lexer_take_symbol (lexer, ';', 0);

  while (margins->len > 1 && column <= g_array_index (margins, int, margins->len - 2))
    {
      g_array_set_size (margins, margins->len - 1);
      fl_lexer_take_symbol (lexer, '}', 0);
    }
}

static void
read_token (FlLexer *lexer)
{
  guint n_prefix = strspn (lexer->p, "rbuftRBUFT");
  const char *quote = lexer->p + n_prefix;

  if (n_prefix <= 2 && (*quote == '"' || *quote == '\''))
    fl_lexer_take_string (lexer, n_prefix, quote[1] == *quote && quote[2] == *quote ? 3 : 1);
  else if (*lexer->p == '}' && !is_in_brackets (lexer))
    fl_lexer_take (lexer, FL_TOKEN_SYMBOL, lexer->p + 1);
  else
    fl_lexer_take_plain (lexer);
}

GArray *
fl_python_tokenize (const char *text)
{
  g_autoptr (GArray) margins = g_array_new (FALSE, FALSE, sizeof (int));
  FlLexer lexer = fl_lexer_start (text);
  const char *next;
  int column;

  while (*(next = find_token (lexer.p, lexer.p == text, &column)) != '\0')
    {
      if (column >= 0 && (!is_in_brackets (&lexer) || starts_definition (next)))
        break_line (&lexer, margins, column);
      fl_lexer_skip (&lexer, next);
      read_token (&lexer);
    }
  break_line (&lexer, margins, 0);

  return fl_lexer_finish (&lexer);
}
