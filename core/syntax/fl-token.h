/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "syntax/fl-language.h"

#define FL_NO_TOKEN G_MAXUINT32

typedef enum
{
  FL_TOKEN_END,    /* an empty token that stands for the end of the text */
  FL_TOKEN_WORD,   /* a name or a keyword */
  FL_TOKEN_VALUE,  /* a number, a regular expression, or a word of JSX's text */
  FL_TOKEN_STRING, /* or a character, or a piece of a template between its placeholders */
  FL_TOKEN_SYMBOL,
  /* Punctuation that has no text: braces for Python's indentation, semicolons for the ends of its
   * lines, and parentheses around JSX. So scripts are nested by brackets alone. */
  FL_TOKEN_MARK,
} FlTokenKind;

typedef struct
{
  const char *start; /* in the text, which must outlive the token */
  guint32 length;
  guint32 line;    /* where it starts, from 1 */
  guint32 partner; /* for an opening bracket, the token that closes it; else the token itself */
  guint32 outer;   /* scripts: the bracket that it is in, or that it closes; or FL_NO_TOKEN */
  guint32 depth;   /* fl_code_tokenize(): how many brackets are open around it */
  guint8 kind;
  char symbol;           /* punctuation of one character; else 0 */
  guint8 n_lead;         /* scripts: the bytes of a string's prefix and opening quotes */
  guint n_trail : 2;     /* scripts: the bytes of its closing quotes */
  guint starts_line : 1; /* scripts: it is the first on its line */
  guint unclosed : 1;    /* Java: an opening bracket whose partner is just the last token in it */
} FlToken;

/* Each lexer splits source, whose lines end in "\n", into an array of FlToken without comments, and
 * accepts any text. In these three, a string that is left open ends with its line, and a bracket
 * that is left open ends with the block around it. Java's array ends with an FL_TOKEN_END, and its
 * operators are split into characters, so that ">>" is two tokens. */
GArray *fl_java_tokenize (const char *text);
GArray *fl_js_tokenize (const char *text);
GArray *fl_python_tokenize (const char *text);

/* Calls the lexer above for @syntax, which is one of the traced ones. */
static inline GArray *
fl_tokenize (FlSyntax syntax, const char *text)
{
  return syntax == FL_SYNTAX_JAVA     ? fl_java_tokenize (text)
         : syntax == FL_SYNTAX_PYTHON ? fl_python_tokenize (text)
                                      : fl_js_tokenize (text);
}

/* The coarser lexer for FlCode, which serves every language. A number is a word, a whole template
 * or regular expression is a string, a quotation mark that nothing closes is a symbol, and a
 * closing bracket has the opening one as its partner. The array ends with an FL_TOKEN_END. */
GArray *fl_code_tokenize (const char *text, FlSyntax syntax);

/* Whether the token's text is one of @words, which are separated by spaces. */
gboolean fl_token_is (const FlToken *self, const char *words);

/* The line on which the token ends. */
guint fl_token_get_last_line (const FlToken *self);

/* Returns the part of @text from @first through @last, with the indentation before @first. */
const char *fl_tokens_get_source (const char *text,
                                  const FlToken *first,
                                  const FlToken *last,
                                  gsize *length);

/* Whether the token at @index of a Python file is a string that is a statement of its own. */
gboolean fl_python_is_docstring (GArray *tokens, guint index);

/* As fl_token_is(), but faster, for a single @word. */
static inline gboolean
fl_token_equals (const FlToken *self, const char *word)
{
  return self->length == strlen (word) && memcmp (self->start, word, self->length) == 0;
}

static inline gboolean
fl_token_is_literal (const FlToken *self)
{
  return self->kind == FL_TOKEN_VALUE || self->kind == FL_TOKEN_STRING;
}

/* Whether the token is in quotation marks or backticks. */
static inline gboolean
fl_token_is_quoted (const FlToken *self)
{
  return self->length >= 2 && strchr ("\"'`", *self->start) != NULL;
}

/* Whether no space lies between the token and the one before it, which must exist. */
static inline gboolean
fl_token_touches_previous (const FlToken *self)
{
  return self[-1].start + self[-1].length == self->start;
}

static inline char *
fl_token_dup (const FlToken *self)
{
  return g_strndup (self->start, self->length);
}

static inline GString *
fl_token_append (const FlToken *self, GString *text)
{
  return g_string_append_len (text, self->start, self->length);
}

static inline gboolean
fl_is_word_byte (char c)
{
  return g_ascii_isalnum (c) || c == '_' || c == '$' || (guchar) c >= 0x80;
}
