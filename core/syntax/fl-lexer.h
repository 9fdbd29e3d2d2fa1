/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/fl-token.h"

/* The state that the lexers for JavaScript and Python share. It is private to this folder. */
typedef struct
{
  const char *text;
  const char *p;
  GArray *tokens;
  guint open; /* the innermost bracket that is open, or FL_NO_TOKEN */
  guint line;
  gboolean starts_line;
} FlLexer;

FlLexer fl_lexer_start (const char *text);
GArray *fl_lexer_finish (FlLexer *self);

/* Moves on to @end without making a token. */
void fl_lexer_skip (FlLexer *self, const char *end);

/* Makes a token of the text up to @end. The pointer is valid until the next token is made. */
FlToken *fl_lexer_take (FlLexer *self, FlTokenKind kind, const char *end);

/* Makes a token of @length bytes for @symbol, and pairs it if it is a bracket. A @length of 0 makes
 * an FL_TOKEN_MARK. */
void fl_lexer_take_symbol (FlLexer *self, char symbol, gsize length);

/* Makes a token of a string that starts with @n_prefix letters and @n_quotes quotes. */
void fl_lexer_take_string (FlLexer *self, guint n_prefix, guint n_quotes);

/* Makes a token of a word, a number or punctuation. */
void fl_lexer_take_plain (FlLexer *self);

/* Ends the innermost bracket at the last token. */
void fl_lexer_abandon_bracket (FlLexer *self);

static inline FlToken *
fl_lexer_get (FlLexer *self, guint index)
{
  return index < self->tokens->len ? &g_array_index (self->tokens, FlToken, index) : NULL;
}
