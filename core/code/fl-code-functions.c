#include "code/fl-code-functions.h"

#define CONTROL " if for while switch catch with await "
#define TYPES " class struct enum union namespace interface impl trait object "

gboolean
fl_code_starts_statement (GArray *tokens, guint index)
{
  const FlCodeToken *token = &g_array_index (tokens, FlCodeToken, index);

  return index == 0
         || (token->depth == 0 && token->partner >= index && token[-1].last_line < token->line
             && !fl_code_token_is (token - 1, " \\ "));
}

/* Of a token that starts a statement, and so a line. */
static guint
get_column (const FlCodeToken *token, guint index)
{
  guint column = 0;

  while (index > 0 && token[index].start[-1 - (gssize) column] != '\n')
    column++;

  return column;
}

static gboolean
find_def (GArray *tokens, guint at, FlCodeSpan *span)
{
  const FlCodeToken *token = (const FlCodeToken *) tokens->data;
  guint first = at > 0 && fl_code_token_is (&token[at - 1], " async ") ? at - 1 : at;
  guint last = at;

  if (!fl_code_token_is (&token[at], " def ") || at + 1 == tokens->len
      || !fl_code_starts_statement (tokens, first))
    return FALSE;

  while (last + 1 < tokens->len
         && (!fl_code_starts_statement (tokens, last + 1)
             || get_column (token, last + 1) > get_column (token, first)))
    last++;
  *span = (FlCodeSpan){ first, at, last, &token[at + 1] };

  return TRUE;
}

/* What a function that starts at @first is assigned to. */
static const FlCodeToken *
find_target (const FlCodeToken *token, guint first)
{
  first -= first > 0 && fl_code_token_is (&token[first - 1], " async ");

  return first >= 2 && fl_code_token_is (&token[first - 1], " = : ") && token[first - 2].is_word
             ? &token[first - 2]
             : NULL;
}

static gboolean
find_arrow (GArray *tokens, guint at, FlCodeSpan *span)
{
  const FlCodeToken *token = (const FlCodeToken *) tokens->data;
  guint first, last;

  if (!fl_code_token_is (&token[at], " => ") || at == 0 || at + 1 == tokens->len)
    return FALSE;

  /* Without braces or a semicolon, it ends where a value is followed by a word on another line. */
  last = MAX (token[at + 1].partner, at + 1);
  while (*token[at + 1].start != '{' && last + 1 < tokens->len
         && !fl_code_token_is (&token[last + 1], " , ; ) ] } ")
         && !(token[last + 1].is_word && token[last + 1].line > token[last].last_line
              && (token[last].is_word || strchr (")]}'\"`", *token[last].start) != NULL)))
    last = MAX (token[last + 1].partner, last + 1);
  first = MIN (token[at - 1].partner, at - 1);
  *span = (FlCodeSpan){ first, at + 1, last, find_target (token, first) };

  return TRUE;
}

/* The bracket that closes the parameters before the brace at @at, or 0. A result's type may come
 * between, which in TypeScript follows a colon. */
static guint
find_parameters (const FlCodeToken *token, guint at, FlSyntax syntax)
{
  guint close = at - 1;

  while (close > 0 && !fl_code_token_is (&token[close], " ) ; { } = => ( ")
         && !fl_code_token_is (&token[close], TYPES))
    close--;
  if (*token[close].start != ')')
    return 0;

  return syntax == FL_SYNTAX_C || close == at - 1
                 || (*token[close + 1].start == ':' && close + 2 < at)
             ? close
             : 0;
}

static gboolean
find_body (GArray *tokens, guint at, FlSyntax syntax, FlCodeSpan *span)
{
  const FlCodeToken *token = (const FlCodeToken *) tokens->data;
  guint close = at > 0 && *token[at].start == '{' ? find_parameters (token, at, syntax) : 0;
  guint head = close > 0 && token[close].partner > 0 ? token[close].partner - 1 : G_MAXUINT;

  if (head == G_MAXUINT || token[at].partner <= at || fl_code_token_is (&token[head], CONTROL)
      || (head > 0 && fl_code_token_is (&token[head - 1], " class extends ")))
    return FALSE;

  *span = (FlCodeSpan){ head, at, token[at].partner, token[head].is_word ? &token[head] : NULL };
  if (fl_code_token_is (&token[head], " function "))
    span->name = find_target (token, head);

  return TRUE;
}

GArray *
fl_code_find_functions (GArray *tokens, FlSyntax syntax)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (FlCodeSpan));

  for (guint i = 0; i < tokens->len && syntax != FL_SYNTAX_PLAIN; i++)
    {
      FlCodeSpan span;

      if (syntax == FL_SYNTAX_PYTHON
              ? find_def (tokens, i, &span)
              : find_body (tokens, i, syntax, &span)
                    || (syntax == FL_SYNTAX_JAVASCRIPT && find_arrow (tokens, i, &span)))
        {
          g_array_append_val (spans, span);
          if (syntax == FL_SYNTAX_C)
            i = span.last;
        }
    }

  return spans;
}
