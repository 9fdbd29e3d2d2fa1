/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/fl-lexer.h"

FlLexer
fl_lexer_start (const char *text)
{
  GArray *tokens = g_array_sized_new (FALSE, FALSE, sizeof (FlToken), strlen (text) / 6);

  return (FlLexer){ text, text, tokens, FL_NO_TOKEN, 1, TRUE };
}

void
fl_lexer_abandon_bracket (FlLexer *self)
{
  FlToken *bracket = &g_array_index (self->tokens, FlToken, self->open);

  bracket->partner = self->tokens->len - 1;
  self->open = bracket->outer;
}

GArray *
fl_lexer_finish (FlLexer *self)
{
  while (self->open != FL_NO_TOKEN)
    fl_lexer_abandon_bracket (self);

  return self->tokens;
}

void
fl_lexer_skip (FlLexer *self, const char *end)
{
  for (; self->p < end; self->p++)
    if (*self->p == '\n')
      {
        self->line++;
        self->starts_line = TRUE;
      }
}

FlToken *
fl_lexer_take (FlLexer *self, FlTokenKind kind, const char *end)
{
  FlToken token = { .start = self->p,
                    .length = end - self->p,
                    .line = self->line,
                    .partner = self->tokens->len,
                    .outer = self->open,
                    .kind = kind,
                    .starts_line = self->starts_line };

  g_array_append_val (self->tokens, token);
  fl_lexer_skip (self, end);
  self->starts_line &= kind == FL_TOKEN_MARK;

  return &g_array_index (self->tokens, FlToken, self->tokens->len - 1);
}

static gboolean
is_open (FlLexer *self, const char *symbols)
{
  const FlToken *bracket = fl_lexer_get (self, self->open);

  return bracket != NULL && strchr (symbols, bracket->symbol) != NULL;
}

void
fl_lexer_take_symbol (FlLexer *self, char symbol, gsize length)
{
  FlTokenKind kind = length > 0 ? FL_TOKEN_SYMBOL : FL_TOKEN_MARK;

  while (symbol == '}' && is_open (self, "(["))
    fl_lexer_abandon_bracket (self);

  fl_lexer_take (self, kind, self->p + length)->symbol = symbol;
  if (symbol == '(' || symbol == '[' || symbol == '{')
    self->open = self->tokens->len - 1;
  else if ((symbol == ')' || symbol == ']' || symbol == '}')
           && is_open (self, symbol == '}' ? "{" : "([")
           && g_array_index (self->tokens, FlToken, self->open).kind == kind)
    fl_lexer_abandon_bracket (self);
}

void
fl_lexer_take_string (FlLexer *self, guint n_prefix, guint n_quotes)
{
  const char *quotes = self->p + n_prefix;
  const char *p = quotes + n_quotes;
  guint n_trail;
  FlToken *token;

  while (*p != '\0' && (*p != '\n' || n_quotes > 1) && strncmp (p, quotes, n_quotes) != 0)
    p += *p == '\\' && p[1] != '\0' ? 2 : 1;

  n_trail = *p == *quotes ? n_quotes : 0;
  token = fl_lexer_take (self, FL_TOKEN_STRING, p + n_trail);
  token->n_lead = n_prefix + n_quotes;
  token->n_trail = n_trail;
}

static gsize
measure_operator (const char *p)
{
  if (g_str_has_prefix (p, "...") || g_str_has_prefix (p, "===") || g_str_has_prefix (p, "!=="))
    return 3;
  if ((p[1] == '=' && strchr ("=!<>+-*/%&|^", *p) != NULL) || (*p == '=' && p[1] == '>')
      || (p[1] == *p && strchr ("+-&|?", *p) != NULL))
    return 2;

  return 1;
}

void
fl_lexer_take_plain (FlLexer *self)
{
  const char *p = self->p;
  gboolean is_number = g_ascii_isdigit (*p) || (*p == '.' && g_ascii_isdigit (p[1]));

  while (fl_is_word_byte (*p) || (is_number && *p == '.'))
    p++;

  if (p > self->p)
    fl_lexer_take (self, is_number ? FL_TOKEN_VALUE : FL_TOKEN_WORD, p);
  else if (g_str_has_prefix (p, "?.") && !g_ascii_isdigit (p[2]))
    fl_lexer_take_symbol (self, '.', 2);
  else if (measure_operator (p) > 1)
    fl_lexer_take (self, FL_TOKEN_SYMBOL, p + measure_operator (p));
  else
    fl_lexer_take_symbol (self, *p, 1);
}
