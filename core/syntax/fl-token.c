/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/fl-token.h"

gboolean
fl_token_is (const FlToken *self, const char *words)
{
  if (self->length == 0)
    return FALSE;

  for (const char *word = words; (word = strchr (word, *self->start)) != NULL; word++)
    if ((word == words || word[-1] == ' ') && strcspn (word, " ") == self->length
        && memcmp (word, self->start, self->length) == 0)
      return TRUE;

  return FALSE;
}

guint
fl_token_get_last_line (const FlToken *self)
{
  guint line = self->line;

  for (guint i = 0; self->kind != FL_TOKEN_WORD && i < self->length; i++)
    line += self->start[i] == '\n';

  return line;
}

const char *
fl_tokens_get_source (const char *text, const FlToken *first, const FlToken *last, gsize *length)
{
  const char *start = first->start;

  while (start > text && (start[-1] == ' ' || start[-1] == '\t'))
    start--;
  if (start > text && start[-1] != '\n')
    start = first->start;

  *length = last->start + last->length - start;

  return start;
}

gboolean
fl_python_is_docstring (GArray *tokens, guint index)
{
  const FlToken *token = (const FlToken *) tokens->data;

  return index < tokens->len && index + 1 < tokens->len && token[index].kind == FL_TOKEN_STRING
         && token[index + 1].kind == FL_TOKEN_MARK
         && (index == 0 || token[index - 1].kind == FL_TOKEN_MARK);
}
