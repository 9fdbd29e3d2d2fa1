/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "code/fl-code-builder.h"

#define sees fl_code_builder_sees

/* Each function that parses takes the index of its first token, and returns that of the first token
 * that it leaves. */

static guint parse_statement (FlCodeBuilder *self, guint first);

/* Whether a logical line starts with the token at @index. */
static gboolean
starts_line (const FlCodeBuilder *self, guint index)
{
  const FlToken *token = &self->token[index];

  return index == 0 || index >= self->n_tokens
         || (token->depth == 0 && token->partner >= index
             && fl_token_get_last_line (token - 1) < token->line
             && !fl_token_is (token - 1, " \\ "));
}

/* The indentation of a token that starts a line. A tab reaches the next multiple of 8. */
static guint
get_indent (const FlCodeBuilder *self, guint index)
{
  const char *start = self->token[index].start;
  guint indent = 0;

  while (start > self->code->text && start[-1] != '\n')
    start--;
  for (; start < self->token[index].start; start++)
    indent += *start == '\t' ? 8 - indent % 8 : 1;

  return indent;
}

/* The first of @symbols outside brackets in the logical line, or else the end of that line. */
static guint
find_in_line (const FlCodeBuilder *self, guint first, const char *symbols)
{
  guint i = fl_code_builder_step (self, first);

  while (!starts_line (self, i)
         && !(sees (self, i, symbols) && !(sees (self, i, ":") && sees (self, i + 1, "="))))
    i = fl_code_builder_step (self, i);

  return i;
}

/* A string that is a statement of its own documents, as a comment does. "pass" does nothing. */
static gboolean
is_irrelevant (const FlCodeBuilder *self, guint first, guint end)
{
  gboolean has_prefix = sees (self, first, "r u R U") && end == first + 2;

  return (end == first + 1 || has_prefix)
         && (fl_token_is_quoted (&self->token[end - 1]) || sees (self, first, "pass ;"));
}

static guint
parse_simple (FlCodeBuilder *self, guint first)
{
  guint end = find_in_line (self, first, ";");
  FlCodeKind kind = sees (self, first, "import from")                   ? FL_CODE_IMPORT
                    : sees (self, first, "return raise break continue") ? FL_CODE_JUMP
                                                                        : FL_CODE_SIMPLE;

  if (is_irrelevant (self, first, end))
    fl_code_builder_skip (self, first, end);
  else
    {
      fl_code_builder_open (self, kind, first);
      fl_code_builder_close (self, end);
    }

  return end + sees (self, end, ";");
}

/* Parses what follows the colon of the heading at @heading, on its line or indented below it. */
static guint
parse_body (FlCodeBuilder *self, guint heading)
{
  guint indent = get_indent (self, heading);
  guint i = find_in_line (self, heading, ":");

  i += sees (self, i, ":");
  while (!starts_line (self, i))
    i = parse_simple (self, i);
  while (i < self->n_tokens && (!starts_line (self, i) || get_indent (self, i) > indent))
    i = parse_statement (self, i);

  return i;
}

/* Parses the body of the open statement at @heading, and the clauses that go with it. An "elif" is
 * an "if" within an "else", as it is in the other languages. */
static guint
parse_clauses (FlCodeBuilder *self, guint heading)
{
  guint i = parse_body (self, heading);

  while (sees (self, i, "elif else except finally")
         && get_indent (self, i) == get_indent (self, heading))
    {
      FlCodeKind kind = sees (self, i, "except")    ? FL_CODE_CATCH
                        : sees (self, i, "finally") ? FL_CODE_FINALLY
                                                    : FL_CODE_ELSE;

      fl_code_builder_open (self, kind, i);
      i = fl_code_builder_close (self, sees (self, i, "elif") ? parse_statement (self, i)
                                                              : parse_body (self, i));
    }

  return i;
}

static guint
parse_definition (FlCodeBuilder *self, guint first, guint heading, guint keyword)
{
  FlCodeStatement *statement;

  fl_code_builder_open (self, sees (self, keyword, "def") ? FL_CODE_FUNCTION : FL_CODE_TYPE, first);
  statement = fl_code_builder_get (self);
  statement->name_token = keyword + 1;
  statement->first_line = statement->body_line = self->token[heading].line;

  return fl_code_builder_close (self, parse_body (self, heading));
}

/* "match" and "case" are ordinary names, except where they start a heading. */
static FlCodeKind
classify_heading (FlCodeBuilder *self, guint keyword)
{
  if (sees (self, keyword, "if elif"))
    return FL_CODE_IF;
  if (sees (self, keyword, "for while"))
    return FL_CODE_LOOP;
  if (sees (self, keyword, "try"))
    return FL_CODE_TRY;
  if (sees (self, keyword, "with"))
    return FL_CODE_BLOCK;
  if (sees (self, keyword, "case") && fl_code_builder_get (self)->kind == FL_CODE_SWITCH)
    return FL_CODE_ARM;
  if (sees (self, keyword, "match") && sees (self, find_in_line (self, keyword, ";") - 1, ":"))
    return FL_CODE_SWITCH;

  return FL_CODE_SIMPLE;
}

static guint
parse_statement (FlCodeBuilder *self, guint first)
{
  guint heading = first;
  guint keyword, end;
  FlCodeKind kind;

  if (!starts_line (self, first) || self->depth >= FL_CODE_MOST_DEPTH)
    return parse_simple (self, first);

  while (sees (self, heading, "@"))
    heading = find_in_line (self, heading, ";");
  keyword = heading + sees (self, heading, "async");
  kind = heading == first ? classify_heading (self, keyword) : FL_CODE_SIMPLE;

  self->depth++;
  if (sees (self, keyword, "def class") && keyword + 1 < self->n_tokens)
    end = parse_definition (self, first, heading, keyword);
  else if (kind != FL_CODE_SIMPLE)
    {
      fl_code_builder_open (self, kind, first);
      end = fl_code_builder_close (self, parse_clauses (self, first));
    }
  else if (heading > first)
    {
      fl_code_builder_open (self, FL_CODE_SIMPLE, first);
      end = fl_code_builder_close (self, heading);
    }
  else
    end = parse_simple (self, first);
  self->depth--;

  return end;
}

void
fl_parse_python (FlCodeBuilder *builder)
{
  for (guint i = 0; i < builder->n_tokens;)
    i = parse_statement (builder, i);
}
