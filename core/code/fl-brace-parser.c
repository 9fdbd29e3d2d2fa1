#include "code/fl-brace-parser.h"

#define sees fl_code_builder_sees
#define step fl_code_builder_step

static guint parse_at_level (FlCodeBuilder *self, guint first, guint end, FlBraceLevel level);

static gboolean
has_bare_conditions (const FlCodeBuilder *self)
{
  return fl_brace_has_trait (self, FL_TRAIT_BARE_CONDITIONS);
}

/* The brace that closes the one at @open, or the end of the file if none does. */
static guint
find_close (const FlCodeBuilder *self, guint open)
{
  return self->token[open].partner > open ? self->token[open].partner : self->n_tokens;
}

static guint
parse_sequence (FlCodeBuilder *self, guint first, guint close, FlBraceLevel level)
{
  for (guint i = first; i < close;)
    i = parse_at_level (self, i, close, level);

  return MIN (close + 1, self->n_tokens);
}

guint
fl_brace_parse_block (FlCodeBuilder *self, guint open)
{
  return parse_sequence (self, open + 1, find_close (self, open), FL_BRACE_STATEMENTS);
}

guint
fl_brace_parse_members (FlCodeBuilder *self, guint open, gboolean is_enum)
{
  guint close = find_close (self, open);
  gboolean has_constants = is_enum && !sees (self, open + 1, " case ");
  guint first = has_constants ? fl_brace_parse_enum_constants (self, open + 1, close) : open + 1;

  return parse_sequence (self, first, close, FL_BRACE_MEMBERS);
}

guint
fl_brace_find_end (const FlCodeBuilder *self, guint first, guint end)
{
  const FlCodeStatement *current = fl_code_get (self->code, self->current);
  gboolean in_arm = current->kind == FL_CODE_ARM
                    && self->token[first].depth == self->token[current->first_token].depth;
  guint i = step (self, first);

  /* A comma ends the value of an arm in Rust, and an else ends the value of an if in Kotlin. */
  while (i < end && !sees (self, i - 1, " ; ") && !fl_brace_ends_at_line (self, i)
         && !(in_arm && has_bare_conditions (self) && sees (self, i, " , "))
         && !(current->kind == FL_CODE_IF && sees (self, i, " else ") && !has_bare_conditions (self)
              && self->token[first].depth == self->token[current->first_token].depth))
    i = step (self, i);

  return MIN (i, end);
}

guint
fl_brace_parse_simple (FlCodeBuilder *self, FlCodeKind kind, guint first, guint end)
{
  guint after = fl_brace_find_end (self, first, end);

  fl_code_builder_open (self, kind, first);
  fl_brace_parse_expression (self, first, after);

  return fl_code_builder_close (self, after);
}

/* Parses what stands between a keyword and its body. */
static guint
parse_condition (FlCodeBuilder *self, guint keyword, guint end)
{
  guint i = keyword + 1;

  if (has_bare_conditions (self))
    {
      /* In Go, "[]int{1}" can stand in a condition. */
      while (i < end && !(sees (self, i, " { ") && !sees (self, step (self, i), " { ; . = ")))
        i = step (self, i);
      return MIN (i, end);
    }

  i += sees (self, i, " await constexpr ");
  if (i < end && sees (self, i, " ( "))
    {
      fl_brace_parse_expression (self, i, MIN (step (self, i), end));
      i = step (self, i);
    }
  if (sees (self, i, " when ") && sees (self, keyword, " catch "))
    i = step (self, i + 1);

  return MIN (i, end);
}

static guint
parse_body (FlCodeBuilder *self, guint first, guint end)
{
  return first < end ? fl_brace_parse_statement (self, first, end) : end;
}

/* Parses a keyword, its condition if it has one, and its body. The statement stays open. */
static guint
open_compound (FlCodeBuilder *self, FlCodeKind kind, guint first, guint end)
{
  gboolean has_condition = !sees (self, first, " else do finally ");

  fl_code_builder_open (self, kind, first);

  return parse_body (self, has_condition ? parse_condition (self, first, end) : first + 1, end);
}

static guint
parse_clause (FlCodeBuilder *self, FlCodeKind kind, guint first, guint end)
{
  return fl_code_builder_close (self, open_compound (self, kind, first, end));
}

static guint
parse_if (FlCodeBuilder *self, guint first, guint end)
{
  guint i = open_compound (self, FL_CODE_IF, first, end);

  /* In Kotlin, "else ->" is the last arm of the "when" around it. */
  if (i < end && sees (self, i, " else ") && !sees (self, i + 1, " -> "))
    i = parse_clause (self, FL_CODE_ELSE, i, end);

  return fl_code_builder_close (self, i);
}

/* A try, or a do. In Swift, a do has catch clauses. */
static guint
parse_try_or_do (FlCodeBuilder *self, guint first, guint end)
{
  gboolean is_loop = sees (self, first, " do repeat ");
  guint i = open_compound (self, FL_CODE_TRY, first, end);

  if (is_loop && i < end && sees (self, i, " while "))
    {
      fl_code_builder_get (self)->kind = FL_CODE_LOOP;
      return fl_code_builder_close (self, fl_brace_find_end (self, i, end));
    }

  while (i < end && sees (self, i, " catch finally "))
    i = parse_clause (self, sees (self, i, " catch ") ? FL_CODE_CATCH : FL_CODE_FINALLY, i, end);

  return fl_code_builder_close (self, i);
}

/* The colon or the arrow that ends the heading of a case; @end if there is none. */
static guint
find_case_end (const FlCodeBuilder *self, guint first, guint end, const char *symbols)
{
  guint i = first;

  while (i < end && !sees (self, i, symbols) && !sees (self, i, " ; "))
    i = step (self, i);
  while (sees (self, i, " : ") && sees (self, i + 1, " : = ") && i + 2 < end)
    for (i += 2; i < end && !sees (self, i, symbols) && !sees (self, i, " ; ");)
      i = step (self, i);

  return i < end && !sees (self, i, " ; ") ? i : end;
}

static gboolean
starts_case (const FlCodeBuilder *self, guint index)
{
  return sees (self, index, " case ")
         || (sees (self, index, " default ") && sees (self, index + 1, " : -> "));
}

static guint
parse_case (FlCodeBuilder *self, guint first, guint separator, guint end)
{
  gboolean has_arrow = !sees (self, separator, " : ");
  guint i = separator + 1;

  if (!has_arrow && !fl_brace_has_trait (self, FL_TRAIT_CASES_STAND_ALONE))
    {
      fl_code_builder_open (self, FL_CODE_LABEL, first);
      return fl_code_builder_close (self, i);
    }

  fl_code_builder_open (self, FL_CODE_ARM, first);
  if (has_arrow)
    i = parse_body (self, i, end);
  while (!has_arrow && i < end && !starts_case (self, i))
    i = fl_brace_parse_statement (self, i, end);
  fl_code_builder_close (self, i);

  fl_code_builder_skip (self, i, i + sees (self, i, " , "));

  return i + sees (self, i, " , ");
}

static guint
parse_switch (FlCodeBuilder *self, guint first, guint end)
{
  gboolean has_case_words = !sees (self, first, " match when ");
  const char *separators = has_case_words                 ? " : -> "
                           : sees (self, first, " when ") ? " -> "
                                                          : " => ";
  guint open, close;

  fl_code_builder_open (self, FL_CODE_SWITCH, first);
  open = parse_condition (self, first, end);
  if (open >= end || !sees (self, open, " { "))
    return fl_code_builder_close (self, open);

  close = find_close (self, open);
  for (guint i = open + 1; i < close;)
    {
      guint separator = !has_case_words || starts_case (self, i)
                            ? find_case_end (self, i, close, separators)
                            : close;

      i = separator < close ? parse_case (self, i, separator, close)
                            : fl_brace_parse_statement (self, i, close);
    }

  return fl_code_builder_close (self, MIN (close + 1, self->n_tokens));
}

/* A line for the preprocessor, which a backslash continues. */
static guint
parse_directive (FlCodeBuilder *self, guint first, guint end)
{
  guint i = first + 1;

  while (i < end && (self->token[i].line == self->token[i - 1].line || sees (self, i - 1, " \\ ")))
    i++;

  if (sees (self, first + 1, " include import pragma region endregion "))
    fl_code_builder_open (self, FL_CODE_IMPORT, first);
  else
    {
      fl_code_builder_open (self, FL_CODE_VARIABLE, first);
      if (sees (self, first + 1, " define ") && first + 2 < i)
        fl_code_builder_get (self)->name_token = first + 2;
    }

  return fl_code_builder_close (self, i);
}

/* In JavaScript, "const a = require ('a')" imports too. */
static gboolean
is_import (const FlCodeBuilder *self, guint first, guint end, FlBraceLevel level)
{
  guint value = step (self, MIN (first + 1, self->n_tokens)) + 1;

  if (self->code->syntax == FL_SYNTAX_JAVASCRIPT && sees (self, first, " const let var "))
    return sees (self, value - 1, " = ") && sees (self, value, " require ")
           && sees (self, value + 1, " ( ")
           && fl_brace_find_end (self, first, end) <= step (self, value + 1) + 1;

  if (sees (self, first + 1, " . = ") || level == FL_BRACE_STATEMENTS)
    return FALSE;
  if (self->code->syntax == FL_SYNTAX_C)
    return sees (self, first, " import package using use ");

  return sees (self, first, " import package ") && !sees (self, first + 1, " ( ");
}

/* Whether the word at @index is a keyword with a condition, and not a name such as "lock". */
static gboolean
starts_compound (const FlCodeBuilder *self, guint index, const char *words)
{
  if (!sees (self, index, words))
    return FALSE;
  if (has_bare_conditions (self))
    return !sees (self, index + 1, " . = : , ");

  return sees (self, index + 1, " { ")
         || (sees (self, index + 1, " ( ") && sees (self, step (self, index + 1), " { "));
}

/* Returns @first unless a statement with a keyword and a body starts there. */
static guint
try_control (FlCodeBuilder *self, guint first, guint end)
{
  gboolean is_script = self->code->syntax == FL_SYNTAX_JAVASCRIPT;
  gboolean is_like_c = self->code->syntax == FL_SYNTAX_C;

  if (sees (self, first, " if "))
    return parse_if (self, first, end);
  if (sees (self, first, " for while ")
      || (is_like_c && starts_compound (self, first, " foreach ")))
    return parse_clause (self, FL_CODE_LOOP, first, end);
  if (has_bare_conditions (self) && sees (self, first, " loop ") && sees (self, first + 1, " { "))
    return parse_clause (self, FL_CODE_LOOP, first, end);
  if (sees (self, first, " do ")
      || (sees (self, first, " repeat ") && sees (self, first + 1, " { ")))
    return parse_try_or_do (self, first, end);
  if (sees (self, first, " try ") && sees (self, first + 1, " { ( "))
    return parse_try_or_do (self, first, end);
  if (sees (self, first, " switch ") || (is_like_c && starts_compound (self, first, " when "))
      || (has_bare_conditions (self) && starts_compound (self, first, " match select ")
          && sees (self, parse_condition (self, first, fl_brace_find_end (self, first, end)),
                   " { ")))
    return parse_switch (self, first, end);
  if (!has_bare_conditions (self)
      && starts_compound (self, first, is_script ? " with " : " synchronized using lock unsafe "))
    return parse_clause (self, FL_CODE_BLOCK, first, end);

  return first;
}

static guint
parse_any (FlCodeBuilder *self, guint first, guint end, FlBraceLevel level)
{
  gboolean is_script = self->code->syntax == FL_SYNTAX_JAVASCRIPT;
  gboolean allows_statements = level == FL_BRACE_STATEMENTS
                               || (level == FL_BRACE_FILE && is_script);
  gboolean has_label = self->token[first].is_word && sees (self, first + 1, " : ")
                       && !sees (self, first + 2, " : = ");
  guint after = first;

  if (sees (self, first, " ; } ) ] "))
    return first + 1;
  if (sees (self, first, " # ") && fl_brace_has_trait (self, FL_TRAIT_HASH_DIRECTIVES))
    return parse_directive (self, first, end);
  if (is_import (self, first, end, level))
    return fl_brace_parse_simple (self, FL_CODE_IMPORT, first, end);
  if (has_label && (allows_statements || sees (self, first, " public protected private ")))
    {
      fl_code_builder_skip (self, first, first + 2);
      return first + 2;
    }

  if (allows_statements && sees (self, first, " { "))
    return fl_brace_parse_block (self, first);
  if (allows_statements)
    after = try_control (self, first, end);
  if (after == first && allows_statements
      && sees (self, first, " return throw break continue goto "))
    after = fl_brace_parse_simple (self, FL_CODE_JUMP, first, end);
  if (after == first)
    after = fl_brace_try_declaration (self, first, end, level);

  return after > first ? after : fl_brace_parse_simple (self, FL_CODE_SIMPLE, first, end);
}

static guint
parse_at_level (FlCodeBuilder *self, guint first, guint end, FlBraceLevel level)
{
  guint after;

  if (self->depth >= FL_CODE_MOST_DEPTH)
    return fl_brace_parse_simple (self, FL_CODE_SIMPLE, first, end);

  self->depth++;
  after = parse_any (self, first, end, level);
  self->depth--;

  return after;
}

guint
fl_brace_parse_statement (FlCodeBuilder *self, guint first, guint end)
{
  return parse_at_level (self, first, end, FL_BRACE_STATEMENTS);
}

void
fl_parse_braces (FlCodeBuilder *builder)
{
  parse_sequence (builder, 0, builder->n_tokens, FL_BRACE_FILE);
}
