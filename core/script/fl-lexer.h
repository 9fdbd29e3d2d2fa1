#pragma once

#include "script/fl-token.h"

G_BEGIN_DECLS

/* What the lexers of both languages share. It is for the files of this folder. */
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

/* Makes a token of the text up to @end. It is valid until the next is made. */
FlToken *fl_lexer_take (FlLexer *self, FlTokenKind kind, const char *end);

/* Takes @length bytes as @symbol, and pairs it if it is a bracket. With none, it is a mark. */
void fl_lexer_take_symbol (FlLexer *self, char symbol, gsize length);

/* Takes a string whose first quote, of @n_quotes, follows @n_prefix letters. */
void fl_lexer_take_string (FlLexer *self, guint n_prefix, guint n_quotes);

/* Takes a word, a number or punctuation. */
void fl_lexer_take_plain (FlLexer *self);

/* Ends the innermost bracket at the last token. */
void fl_lexer_abandon_bracket (FlLexer *self);

static inline FlToken *
fl_lexer_get (FlLexer *self, guint index)
{
  return index < self->tokens->len ? &g_array_index (self->tokens, FlToken, index) : NULL;
}

static inline gboolean
fl_is_word_byte (char c)
{
  return g_ascii_isalnum (c) || c == '_' || c == '$' || (guchar) c >= 0x80;
}

/* Whether the @length bytes at @start are one of @words, which spaces part. */
gboolean fl_text_is_among (const char *start, gsize length, const char *words);

G_END_DECLS
