/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "code/fl-code.h"

/* Builds the tree of an FlCode while a parser walks through its tokens. Each token goes to the
 * innermost statement that is open at it. Only the parsers in this folder use it. */
typedef struct
{
  FlCode *code;
  const FlToken *token;
  guint n_tokens; /* without the one that marks the end */
  guint current;  /* the innermost open statement */
  guint n_owned;  /* how many tokens have been given to a statement */
  guint depth;    /* of the parser's recursion */
} FlCodeBuilder;

/* A parser takes what is nested deeper than this as one statement. Each "else if" is a level. */
#define FL_CODE_MOST_DEPTH 1000

void fl_code_builder_init (FlCodeBuilder *self, FlCode *code);
void fl_code_builder_finish (FlCodeBuilder *self);

/* Opens a statement that starts at the token @first. */
void fl_code_builder_open (FlCodeBuilder *self, FlCodeKind kind, guint first);

/* Closes the innermost open statement before the token @end, and returns @end. */
guint fl_code_builder_close (FlCodeBuilder *self, guint end);

/* Gives the tokens from @first up to @end to no statement, as if they were a comment. */
void fl_code_builder_skip (FlCodeBuilder *self, guint first, guint end);

/* The innermost open statement. The pointer is valid until the next one is opened. */
static inline FlCodeStatement *
fl_code_builder_get (FlCodeBuilder *self)
{
  return &g_array_index (self->code->statements, FlCodeStatement, self->current);
}

/* Whether the token at @index is one of @choices, which are separated by spaces. */
static inline gboolean
fl_code_builder_sees (const FlCodeBuilder *self, guint index, const char *choices)
{
  return index < self->n_tokens && fl_token_is (&self->token[index], choices);
}

/* The token after the one at @index, or after the brackets that it opens. */
static inline guint
fl_code_builder_step (const FlCodeBuilder *self, guint index)
{
  return MIN (MAX (self->token[index].partner, index) + 1, self->n_tokens);
}

/* The parsers. */
void fl_parse_python (FlCodeBuilder *builder);
void fl_parse_braces (FlCodeBuilder *builder);
