#pragma once

#include "code/fl-code-tokens.h"

G_BEGIN_DECLS

/* A function, as the indexes of its tokens. */
typedef struct
{
  guint first;
  guint body; /* in Python, the word def */
  guint last;
  const FlCodeToken *name; /* or NULL */
} FlCodeSpan;

/* An FlCodeSpan for each function among @tokens, with one that holds another before it. Only in
 * JavaScript and Python is a function within another told from it. */
GArray *fl_code_find_functions (GArray *tokens, FlSyntax syntax);

/* Whether a statement of Python starts with the token at @index. */
gboolean fl_code_starts_statement (GArray *tokens, guint index);

G_END_DECLS
