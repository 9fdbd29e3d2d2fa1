/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "code/fl-code-builder.h"

#define sees fl_code_builder_sees
#define step fl_code_builder_step

/* A recursive-descent parser for Java, JavaScript and the languages like C. Each function takes the
 * index of its first token, stays before the token @end, and returns the index of the first token
 * that it did not parse. */

/* Where a statement or a declaration stands. */
typedef enum
{
  LEVEL_FILE,
  LEVEL_MEMBERS,
  LEVEL_STATEMENTS,
} Level;

/* Parses the statements within the braces that open at @open. */
static guint parse_block (FlCodeBuilder *self, guint open);

/* Parses the members of a type, within the braces that open at @open. */
static guint parse_members (FlCodeBuilder *self, guint open, gboolean is_enum);

static guint parse_statement (FlCodeBuilder *self, guint first, guint end);

/* Parses a statement that has no body, and gives it @kind. */
static guint parse_simple (FlCodeBuilder *self, FlCodeKind kind, guint first, guint end);

/* Finds the token after a statement that has no body. */
static guint find_end (const FlCodeBuilder *self, guint first, guint end);

/* Parses a type, a function or a field. Returns @first if none starts there. */
static guint try_declaration (FlCodeBuilder *self, guint first, guint end, Level level);

static guint parse_enum_constants (FlCodeBuilder *self, guint first, guint end);

/* Parses the functions, classes and blocks within an expression. */
static void parse_expression (FlCodeBuilder *self, guint first, guint end);

static guint parse_anonymous_class (FlCodeBuilder *self, guint open);

/* Whether a line break before the token at @index ends a statement. */
static gboolean ends_at_line (const FlCodeBuilder *self, guint index);

static inline gboolean
has_trait (const FlCodeBuilder *self, FlTrait trait)
{
  return (self->code->traits & trait) != 0;
}

static gboolean
is_javascript (const FlCodeBuilder *self)
{
  return self->code->syntax == FL_SYNTAX_JAVASCRIPT;
}

/* Statements */

static guint parse_at_level (FlCodeBuilder *self, guint first, guint end, Level level);

static gboolean
has_bare_conditions (const FlCodeBuilder *self)
{
  return has_trait (self, FL_TRAIT_BARE_CONDITIONS);
}

/* The brace that closes the one at @open, or the end of the file if none does. */
static guint
find_close (const FlCodeBuilder *self, guint open)
{
  return self->token[open].partner > open ? self->token[open].partner : self->n_tokens;
}

static guint
parse_sequence (FlCodeBuilder *self, guint first, guint close, Level level)
{
  for (guint i = first; i < close;)
    i = parse_at_level (self, i, close, level);

  return MIN (close + 1, self->n_tokens);
}

static guint
parse_block (FlCodeBuilder *self, guint open)
{
  return parse_sequence (self, open + 1, find_close (self, open), LEVEL_STATEMENTS);
}

static guint
parse_members (FlCodeBuilder *self, guint open, gboolean is_enum)
{
  guint close = find_close (self, open);
  gboolean has_constants = is_enum && !sees (self, open + 1, "case");
  guint first = has_constants ? parse_enum_constants (self, open + 1, close) : open + 1;

  return parse_sequence (self, first, close, LEVEL_MEMBERS);
}

static guint
find_end (const FlCodeBuilder *self, guint first, guint end)
{
  const FlCodeStatement *current = fl_code_get (self->code, self->current);
  gboolean in_arm = current->kind == FL_CODE_ARM
                    && self->token[first].depth == self->token[current->first_token].depth;
  guint i = step (self, first);

  /* A comma ends the value of an arm in Rust, and an else ends the value of an if in Kotlin. */
  while (i < end && !sees (self, i - 1, ";") && !ends_at_line (self, i)
         && !(in_arm && has_bare_conditions (self) && sees (self, i, ","))
         && !(current->kind == FL_CODE_IF && sees (self, i, "else") && !has_bare_conditions (self)
              && self->token[first].depth == self->token[current->first_token].depth))
    i = step (self, i);

  return MIN (i, end);
}

static guint
parse_simple (FlCodeBuilder *self, FlCodeKind kind, guint first, guint end)
{
  guint after = find_end (self, first, end);

  fl_code_builder_open (self, kind, first);
  parse_expression (self, first, after);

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
      while (i < end && !(sees (self, i, "{") && !sees (self, step (self, i), "{ ; . =")))
        i = step (self, i);
      return MIN (i, end);
    }

  i += sees (self, i, "await constexpr");
  if (i < end && sees (self, i, "("))
    {
      parse_expression (self, i, MIN (step (self, i), end));
      i = step (self, i);
    }
  if (sees (self, i, "when") && sees (self, keyword, "catch"))
    i = step (self, i + 1);

  return MIN (i, end);
}

static guint
parse_body (FlCodeBuilder *self, guint first, guint end)
{
  return first < end ? parse_statement (self, first, end) : end;
}

/* Parses a keyword, its condition if it has one, and its body. The statement stays open. */
static guint
open_compound (FlCodeBuilder *self, FlCodeKind kind, guint first, guint end)
{
  gboolean has_condition = !sees (self, first, "else do finally");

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
  if (i < end && sees (self, i, "else") && !sees (self, i + 1, "->"))
    i = parse_clause (self, FL_CODE_ELSE, i, end);

  return fl_code_builder_close (self, i);
}

/* A try, or a do. In Swift, a do has catch clauses. */
static guint
parse_try_or_do (FlCodeBuilder *self, guint first, guint end)
{
  gboolean is_loop = sees (self, first, "do repeat");
  guint i = open_compound (self, FL_CODE_TRY, first, end);

  if (is_loop && i < end && sees (self, i, "while"))
    {
      fl_code_builder_get (self)->kind = FL_CODE_LOOP;
      return fl_code_builder_close (self, find_end (self, i, end));
    }

  while (i < end && sees (self, i, "catch finally"))
    i = parse_clause (self, sees (self, i, "catch") ? FL_CODE_CATCH : FL_CODE_FINALLY, i, end);

  return fl_code_builder_close (self, i);
}

/* The colon or the arrow that ends the heading of a case; @end if there is none. */
static guint
find_case_end (const FlCodeBuilder *self, guint first, guint end, const char *symbols)
{
  guint i = first;

  while (i < end && !sees (self, i, symbols) && !sees (self, i, ";"))
    i = step (self, i);
  while (sees (self, i, ":") && sees (self, i + 1, ": =") && i + 2 < end)
    for (i += 2; i < end && !sees (self, i, symbols) && !sees (self, i, ";");)
      i = step (self, i);

  return i < end && !sees (self, i, ";") ? i : end;
}

static gboolean
starts_case (const FlCodeBuilder *self, guint index)
{
  return sees (self, index, "case")
         || (sees (self, index, "default") && sees (self, index + 1, ": ->"));
}

static guint
parse_case (FlCodeBuilder *self, guint first, guint separator, guint end)
{
  gboolean has_arrow = !sees (self, separator, ":");
  guint i = separator + 1;

  if (!has_arrow && !has_trait (self, FL_TRAIT_CASES_STAND_ALONE))
    {
      fl_code_builder_open (self, FL_CODE_LABEL, first);
      return fl_code_builder_close (self, i);
    }

  fl_code_builder_open (self, FL_CODE_ARM, first);
  if (has_arrow)
    i = parse_body (self, i, end);
  while (!has_arrow && i < end && !starts_case (self, i))
    i = parse_statement (self, i, end);
  fl_code_builder_close (self, i);

  fl_code_builder_skip (self, i, i + sees (self, i, ","));

  return i + sees (self, i, ",");
}

static guint
parse_switch (FlCodeBuilder *self, guint first, guint end)
{
  gboolean has_case_words = !sees (self, first, "match when");
  const char *separators = has_case_words ? ": ->" : sees (self, first, "when") ? "->" : "=>";
  guint open, close;

  fl_code_builder_open (self, FL_CODE_SWITCH, first);
  open = parse_condition (self, first, end);
  if (open >= end || !sees (self, open, "{"))
    return fl_code_builder_close (self, open);

  close = find_close (self, open);
  for (guint i = open + 1; i < close;)
    {
      guint separator = !has_case_words || starts_case (self, i)
                            ? find_case_end (self, i, close, separators)
                            : close;

      i = separator < close ? parse_case (self, i, separator, close)
                            : parse_statement (self, i, close);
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

  if (sees (self, first + 1, "include import pragma region endregion"))
    fl_code_builder_open (self, FL_CODE_IMPORT, first);
  else
    {
      fl_code_builder_open (self, FL_CODE_VARIABLE, first);
      if (sees (self, first + 1, "define") && first + 2 < i)
        fl_code_builder_get (self)->name_token = first + 2;
    }

  return fl_code_builder_close (self, i);
}

/* In JavaScript, "const a = require ('a')" imports too. */
static gboolean
is_import (const FlCodeBuilder *self, guint first, guint end, Level level)
{
  guint value = step (self, MIN (first + 1, self->n_tokens)) + 1;

  if (is_javascript (self) && sees (self, first, "const let var"))
    return sees (self, value - 1, "=") && sees (self, value, "require")
           && sees (self, value + 1, "(")
           && find_end (self, first, end) <= step (self, value + 1) + 1;

  if (sees (self, first + 1, ". =") || level == LEVEL_STATEMENTS)
    return FALSE;
  if (self->code->syntax == FL_SYNTAX_C)
    return sees (self, first, "import package using use");

  return sees (self, first, "import package") && !sees (self, first + 1, "(");
}

/* Whether the word at @index is a keyword with a condition, and not a name such as "lock". */
static gboolean
starts_compound (const FlCodeBuilder *self, guint index, const char *words)
{
  if (!sees (self, index, words))
    return FALSE;
  if (has_bare_conditions (self))
    return !sees (self, index + 1, ". = : ,");

  return sees (self, index + 1, "{")
         || (sees (self, index + 1, "(") && sees (self, step (self, index + 1), "{"));
}

/* Returns @first unless a statement with a keyword and a body starts there. */
static guint
try_control (FlCodeBuilder *self, guint first, guint end)
{

  gboolean is_like_c = self->code->syntax == FL_SYNTAX_C;

  if (sees (self, first, "if"))
    return parse_if (self, first, end);
  if (sees (self, first, "for while") || (is_like_c && starts_compound (self, first, "foreach")))
    return parse_clause (self, FL_CODE_LOOP, first, end);
  if (has_bare_conditions (self) && sees (self, first, "loop") && sees (self, first + 1, "{"))
    return parse_clause (self, FL_CODE_LOOP, first, end);
  if (sees (self, first, "do") || (sees (self, first, "repeat") && sees (self, first + 1, "{")))
    return parse_try_or_do (self, first, end);
  if (sees (self, first, "try") && sees (self, first + 1, "{ ("))
    return parse_try_or_do (self, first, end);
  if (sees (self, first, "switch") || (is_like_c && starts_compound (self, first, "when"))
      || (has_bare_conditions (self) && starts_compound (self, first, "match select")
          && sees (self, parse_condition (self, first, find_end (self, first, end)), "{")))
    return parse_switch (self, first, end);
  if (!has_bare_conditions (self)
      && starts_compound (self, first,
                          is_javascript (self) ? "with" : "synchronized using lock unsafe"))
    return parse_clause (self, FL_CODE_BLOCK, first, end);

  return first;
}

static guint
parse_any (FlCodeBuilder *self, guint first, guint end, Level level)
{

  gboolean allows_statements = level == LEVEL_STATEMENTS
                               || (level == LEVEL_FILE && is_javascript (self));
  gboolean has_label = self->token[first].kind == FL_TOKEN_WORD && sees (self, first + 1, ":")
                       && !sees (self, first + 2, ": =");
  guint after = first;

  if (sees (self, first, "; } ) ]"))
    return first + 1;
  if (sees (self, first, "#") && has_trait (self, FL_TRAIT_HASH_DIRECTIVES))
    return parse_directive (self, first, end);
  if (is_import (self, first, end, level))
    return parse_simple (self, FL_CODE_IMPORT, first, end);
  if (has_label && (allows_statements || sees (self, first, "public protected private")))
    {
      fl_code_builder_skip (self, first, first + 2);
      return first + 2;
    }

  if (allows_statements && sees (self, first, "{"))
    return parse_block (self, first);
  if (allows_statements)
    after = try_control (self, first, end);
  if (after == first && allows_statements && sees (self, first, "return throw break continue goto"))
    after = parse_simple (self, FL_CODE_JUMP, first, end);
  if (after == first)
    after = try_declaration (self, first, end, level);

  return after > first ? after : parse_simple (self, FL_CODE_SIMPLE, first, end);
}

static guint
parse_at_level (FlCodeBuilder *self, guint first, guint end, Level level)
{
  guint after;

  if (self->depth >= FL_CODE_MOST_DEPTH)
    return parse_simple (self, FL_CODE_SIMPLE, first, end);

  self->depth++;
  after = parse_any (self, first, end, level);
  self->depth--;

  return after;
}

static guint
parse_statement (FlCodeBuilder *self, guint first, guint end)
{
  return parse_at_level (self, first, end, LEVEL_STATEMENTS);
}

void
fl_parse_braces (FlCodeBuilder *builder)
{
  parse_sequence (builder, 0, builder->n_tokens, LEVEL_FILE);
}

/* Declarations */

#define TYPE_WORDS                                                                                 \
  "class struct enum union namespace interface impl trait object record mod extension protocol"
#define FUNCTION_WORDS "function func fun fn"

/* What the start of a declaration says about it. */
typedef struct
{
  guint first;   /* after its annotations */
  guint keyword; /* "class" or the like, or G_MAXUINT */
  guint name;    /* or 0 */
  guint stop;    /* its first "{", "=" or ";", or else its end */
  gboolean has_parameters;
} Heading;

/* Skips annotations, decorators and attributes. */
static guint
skip_annotations (const FlCodeBuilder *self, guint i, guint end)
{
  gboolean has_directives = has_trait (self, FL_TRAIT_HASH_DIRECTIVES);

  while (i < end)
    if (sees (self, i, "@") && !sees (self, i + 1, "interface"))
      {
        for (i += 2; sees (self, i, "."); i += 2)
          ;
        if (sees (self, i, "("))
          i = step (self, i);
      }
    else if (sees (self, i, "#") && sees (self, i + 1, "["))
      i = step (self, i + 1);
    else if (has_directives && sees (self, i, "["))
      i = step (self, i);
    else
      break;

  return MIN (i, end);
}

/* Old Java uses "enum" as a name, and C writes "struct" before a variable, so what follows a
 * keyword decides. */
static gboolean
is_type_keyword (const FlCodeBuilder *self, guint i)
{
  if (!sees (self, i, TYPE_WORDS) || (i > 0 && sees (self, i - 1, ". : <")))
    return FALSE;
  if (sees (self, i + 1, "{ <"))
    return TRUE;
  if (sees (self, i + 2, "("))
    return sees (self, i, "class record");

  return self->token[i + 1].kind == FL_TOKEN_WORD && !sees (self, i + 2, "* = ; , [")
         && (self->code->syntax != FL_SYNTAX_C || !sees (self, i, "struct union enum")
             || self->token[MIN (i + 2, self->n_tokens)].kind != FL_TOKEN_WORD
             || sees (self, i + 1, "class") || sees (self, i + 2, "final where"));
}

static gboolean
is_single_colon (const FlCodeBuilder *self, guint i)
{
  return sees (self, i, ":") && !sees (self, i + 1, ":") && !(i > 0 && sees (self, i - 1, ":"));
}

/* A function is named before its parameters, a type after its keyword, and a variable last before
 * its type or its value. */
static Heading
read_heading (const FlCodeBuilder *self, guint first, guint end)
{
  Heading heading = { .first = skip_annotations (self, first, end), .keyword = G_MAXUINT };
  const char *stops = is_javascript (self) ? ";" : "; =>";
  gboolean is_named = FALSE;
  int angles = 0;
  guint i;

  for (i = heading.first; i < end && !sees (self, i, stops);
       i = skip_annotations (self, step (self, i), end))
    {
      gboolean is_operator =
          i > 0 && (sees (self, i - 1, "operator") || (i > 1 && sees (self, i - 2, "operator")));

      if (i > heading.first && angles == 0 && ends_at_line (self, i))
        break;
      if (angles == 0 && !is_operator && sees (self, i, "="))
        break;
      /* In TypeScript and Go, a type can have braces. */
      if (angles == 0 && sees (self, i, "{")
          && !(heading.has_parameters && sees (self, i - 1, ": | & => is interface struct")))
        break;

      if (!is_operator)
        angles = MAX (angles + sees (self, i, "<") - sees (self, i, ">"), 0);
      if (angles > 0 || is_named)
        continue;

      if (is_type_keyword (self, i) && !sees (self, i + 1, "class"))
        {
          heading.keyword = i;
          heading.name = self->token[i + 1].kind == FL_TOKEN_WORD ? i + 1 : heading.name;
          is_named = TRUE;
        }
      else if (sees (self, i, "("))
        {
          /* In Go a receiver comes before the name, and in Rust "pub (crate)" does. */
          heading.has_parameters = i == 0 || !sees (self, i - 1, "const var");
          is_named = i == 0 || !sees (self, i - 1, "func pub");
        }
      else if (sees (self, i, ",") || is_single_colon (self, i))
        is_named = TRUE;
      else if (self->token[i].kind == FL_TOKEN_WORD && !sees (self, i, FUNCTION_WORDS))
        {
          heading.name = i;
          is_named = i > 0 && sees (self, i - 1, "var val") && self->code->syntax == FL_SYNTAX_C;
        }
    }
  heading.stop = i;

  return heading;
}

static void
open_declaration (FlCodeBuilder *self, FlCodeKind kind, guint first, const Heading *heading)
{
  FlCodeStatement *statement;

  fl_code_builder_open (self, kind, first);
  statement = fl_code_builder_get (self);
  statement->name_token = heading->name;
  statement->first_line = self->token[heading->first].line;
  statement->body_line = self->token[heading->stop].line;
}

/* Kotlin's "fun f() = value" and C#'s "int F() => value;" have one statement. */
static guint
parse_short_function (FlCodeBuilder *self, guint first, const Heading *heading, guint end)
{
  open_declaration (self, FL_CODE_FUNCTION, first, heading);

  return fl_code_builder_close (self, parse_simple (self, FL_CODE_JUMP, heading->stop + 1, end));
}

static gboolean
has_word_before_stop (const FlCodeBuilder *self, const Heading *heading, const char *words)
{
  for (guint i = heading->first; i < heading->stop; i = step (self, i))
    if (sees (self, i, words))
      return TRUE;

  return FALSE;
}

/* Whether the declaration is of a function with a body in braces. Among statements, that takes a
 * keyword, since a call can look the same. */
static gboolean
is_function (const FlCodeBuilder *self, const Heading *heading, Level level)
{

  guint keyword = heading->first;

  if (level == LEVEL_MEMBERS)
    return heading->has_parameters || heading->name == 0
           || !(is_javascript (self) && sees (self, heading->stop - 1, ":"));
  if (level == LEVEL_FILE && !is_javascript (self))
    return heading->has_parameters;

  while (sees (self, keyword, "export default async declare pub private suspend"))
    keyword++;

  return sees (self, keyword, FUNCTION_WORDS) && !sees (self, keyword + 1, ". = ,")
         && (is_javascript (self) ? sees (self, keyword, "function")
                                  : self->token[keyword + 1].kind == FL_TOKEN_WORD);
}

/* TypeScript's "type A = …" and its overloads, which are functions without a body, run no code. */
static gboolean
only_declares_types (const FlCodeBuilder *self, const Heading *heading)
{
  guint keyword = heading->first;

  while (sees (self, keyword, "export declare async"))
    keyword++;

  return sees (self, keyword, "type function") && self->token[keyword + 1].kind == FL_TOKEN_WORD
         && !sees (self, keyword + 1, "in instanceof");
}

static guint
try_declaration (FlCodeBuilder *self, guint first, guint end, Level level)
{
  Heading heading = read_heading (self, first, end);
  gboolean has_body = heading.stop < end && sees (self, heading.stop, "{");

  gboolean is_linkage = sees (self, heading.first, "extern") && heading.stop == heading.first + 2;
  guint after;

  if (has_body && (heading.keyword != G_MAXUINT || is_linkage))
    {
      open_declaration (self, FL_CODE_TYPE, first, &heading);
      after = parse_members (self, heading.stop, has_word_before_stop (self, &heading, "enum"));
      return fl_code_builder_close (self, after);
    }
  if (has_body && is_function (self, &heading, level))
    {
      open_declaration (self, FL_CODE_FUNCTION, first, &heading);
      if (!heading.has_parameters && sees (self, heading.name, "static"))
        fl_code_builder_get (self)->name_token = 0;
      return fl_code_builder_close (self, parse_block (self, heading.stop));
    }
  if (is_javascript (self) && only_declares_types (self, &heading))
    {
      open_declaration (self, FL_CODE_TYPE, first, &heading);
      return fl_code_builder_close (self, find_end (self, heading.first, end));
    }
  if (level == LEVEL_STATEMENTS || (level == LEVEL_FILE && is_javascript (self)))
    return first;

  if (heading.has_parameters && heading.stop + 1 < end && !is_javascript (self)
      && (sees (self, heading.stop, "=>")
          || (sees (self, heading.stop, "=") && has_word_before_stop (self, &heading, "fun"))))
    return parse_short_function (self, first, &heading, end);

  /* What is left is a variable, or a function without a body. */
  open_declaration (self,
                    heading.has_parameters && !sees (self, heading.stop, "=") ? FL_CODE_FUNCTION
                                                                              : FL_CODE_VARIABLE,
                    first, &heading);
  after = find_end (self, MIN (heading.first, end - 1), end);
  parse_expression (self, heading.stop, after);

  return fl_code_builder_close (self, after);
}

static guint
parse_enum_constants (FlCodeBuilder *self, guint first, guint end)
{
  guint i = first;

  while (i < end && !sees (self, i, ";"))
    {
      Heading heading = { .first = skip_annotations (self, i, end) };
      guint after = heading.name = heading.stop = heading.first;

      while (after < end && !sees (self, after, ", ;"))
        after = step (self, after);
      after = MIN (after, end);

      if (after > heading.first)
        {
          guint body = MIN (self->token[after - 1].partner, after - 1);
          gboolean has_body = body > heading.first && sees (self, body, "{");

          open_declaration (self, FL_CODE_VARIABLE, i, &heading);
          parse_expression (self, heading.first, has_body ? body : after);
          if (has_body)
            parse_anonymous_class (self, body);
          fl_code_builder_close (self, after);
        }

      /* The comma belongs to no constant, so that adding one leaves the others as they were. */
      i = after + sees (self, after, ",");
      fl_code_builder_skip (self, after, i);
    }

  return i;
}

/* Expressions */

/* Words that leave an expression unfinished, and words that carry one on. */
#define OPENING_WORDS "new typeof await in is instanceof extends const let var val async export"
#define JOINING_WORDS "in instanceof extends implements as satisfies where else catch finally"

/* Whether a statement can end with the token at @index. A type can end with a symbol, which then
 * touches the token before it: "List<T>", "String?". */
static gboolean
can_end_statement (const FlCodeBuilder *self, guint index)
{
  const FlToken *token = &self->token[index];

  if (token->kind == FL_TOKEN_WORD)
    return !sees (self, index, OPENING_WORDS) || (index > 0 && sees (self, index - 1, "."));
  if (sees (self, index, "+ -"))
    return index > 0 && fl_token_touches_previous (token) && *token[-1].start == *token->start;
  if (sees (self, index, "> ? !"))
    return index > 0 && fl_token_touches_previous (token);

  return sees (self, index, ") ] }") || (token->length > 1 && !sees (self, index, "=> ->"));
}

static gboolean
ends_at_line (const FlCodeBuilder *self, guint index)
{
  const FlToken *token = &self->token[index];

  if (!has_trait (self, FL_TRAIT_LINE_ENDS_STATEMENT)
      || fl_token_get_last_line (token - 1) == token->line || !can_end_statement (self, index - 1))
    return FALSE;

  if (token->kind == FL_TOKEN_WORD)
    return !sees (self, index, JOINING_WORDS)
           || (sees (self, index, "else in")
               && fl_code_get (self->code, self->current)->kind == FL_CODE_ARM);
  if (sees (self, index, "+ -"))
    return !is_javascript (self)
           || (fl_token_touches_previous (token + 1) && token[1].start[0] == *token->start);

  return sees (self, index, "! @ #") || sees (self, index - 1, "return break continue")
         || (fl_token_is_quoted (token) && *token->start != '`')
         || (!is_javascript (self) && sees (self, index, "* ( [ <"));
}

/* The name of the variable or property that a function at @first is assigned to, or 0. */
static guint
find_assigned_name (const FlCodeBuilder *self, guint first)
{
  guint keyword = fl_code_get (self->code, self->current)->first_token;

  /* In TypeScript a type can stand between the name and the value. */
  keyword += sees (self, keyword, "export");
  if (first > 0 && sees (self, first - 1, "=") && sees (self, keyword, "const let var")
      && sees (self, keyword + 2, ":") && self->token[first].depth == self->token[keyword].depth)
    return keyword + 1;

  return first >= 2 && sees (self, first - 1, "= :") && self->token[first - 2].kind == FL_TOKEN_WORD
             ? first - 2
             : 0;
}

static guint
skip_type_parameters (const FlCodeBuilder *self, guint index, guint end)
{
  int angles = sees (self, index, "<");
  guint i = index + angles;

  for (; angles > 0 && i < end && !sees (self, i, "; ) }"); i = step (self, i))
    angles += sees (self, i, "<") - sees (self, i, ">");

  return i;
}

/* Skips the type of a result in TypeScript, if the token at @index starts one. */
static guint
skip_result_type (const FlCodeBuilder *self, guint index, guint end)
{
  guint i = index + 1;

  if (!sees (self, index, ":"))
    return index;

  for (int angles = 0; i < end && !sees (self, i, "; = ) ? :"); i = step (self, i))
    {
      gboolean opens_body = sees (self, i, "{") && !sees (self, i - 1, ": | &");

      if (angles == 0 && (opens_body || sees (self, i, "=> ,")))
        break;
      angles += sees (self, i, "<") - sees (self, i, ">");
    }

  return i;
}

/* An arrow function without braces ends with the argument, the statement or the branch of "? :"
 * that it is. */
static guint
find_end_of_value (const FlCodeBuilder *self, guint first, guint end)
{
  guint i = step (self, first);

  for (int n_open = 0; i < end && !sees (self, i, ", ; ) ] }"); i = step (self, i))
    {
      if (sees (self, i, "?") && !sees (self, i + 1, ". ?") && !sees (self, i - 1, "?"))
        n_open++;
      else if (sees (self, i, ":") && n_open-- == 0)
        break;
    }

  return MIN (i, end);
}

static guint
parse_script_function (FlCodeBuilder *self, guint first, guint name, guint body, guint end)
{
  guint after;

  fl_code_builder_open (self, FL_CODE_FUNCTION, first);
  fl_code_builder_get (self)->name_token = name;
  fl_code_builder_get (self)->body_line = self->token[body].line;

  if (sees (self, body, "{"))
    return fl_code_builder_close (self, parse_block (self, body));

  /* The value is the function's one statement. */
  after = find_end_of_value (self, body, end);
  fl_code_builder_open (self, FL_CODE_JUMP, body);
  parse_expression (self, body, after);
  fl_code_builder_close (self, after);

  return fl_code_builder_close (self, after);
}

/* A method's name can also be a string, or be computed in brackets. */
static gboolean
starts_property_name (const FlCodeBuilder *self, guint index)
{
  return self->token[index].kind == FL_TOKEN_WORD || fl_token_is_quoted (&self->token[index])
         || sees (self, index, "[");
}

/* Each function that tries a construct returns the token after it, or @first if there is none. */

/* "function name (a) { … }", "(a) => …", "a => …", and a method of an object, "name (a) { … }". */
static guint
try_script_function (FlCodeBuilder *self, guint first, guint end)
{
  guint i = first + (sees (self, first, "async") && !sees (self, first + 1, "=>"));
  guint name = find_assigned_name (self, first);
  gboolean has_keyword = sees (self, i, "function");
  gboolean is_method = FALSE;
  guint body;

  if (first > 0 && sees (self, first - 1, "."))
    return first;
  if (self->token[i].kind == FL_TOKEN_WORD && sees (self, i + 1, "=>") && i + 2 < end)
    return parse_script_function (self, first, name, i + 2, end);

  i += has_keyword;
  i += (has_keyword || i > first) && sees (self, i, "*");
  if (i < end && starts_property_name (self, i))
    {
      is_method = !has_keyword && first > 0 && sees (self, first - 1, "{ , get set *");
      if (!has_keyword && !is_method)
        return first;
      name = sees (self, i, "[") ? 0 : i;
      i = step (self, i);
    }
  if (has_keyword || is_method)
    i = skip_type_parameters (self, i, end);
  if (i >= end || !sees (self, i, "("))
    return first;

  body = skip_result_type (self, step (self, i), end);
  if (has_keyword || is_method)
    return body < end && sees (self, body, "{")
               ? parse_script_function (self, first, name, body, end)
               : first;

  return sees (self, body, "=>") && body + 1 < end
             ? parse_script_function (self, first, name, body + 1, end)
             : first;
}

static guint
parse_anonymous_class (FlCodeBuilder *self, guint open)
{
  fl_code_builder_open (self, FL_CODE_TYPE, open);

  return fl_code_builder_close (self, parse_members (self, open, FALSE));
}

/* "class extends Base { … }" in JavaScript, and "object : Base { … }" in Kotlin. */
static guint
try_class (FlCodeBuilder *self, guint first, guint end)
{
  gboolean is_class = is_javascript (self)
                          ? sees (self, first, "class") && !sees (self, first + 1, ": ( , =")
                          : sees (self, first, "object") && sees (self, first + 1, ":")
                                && has_trait (self, FL_TRAIT_BRACES_HOLD_CODE);
  guint open = first;

  if (!is_class || (first > 0 && sees (self, first - 1, ".")))
    return first;
  while (open < end && !sees (self, open, "{ ) ;"))
    open = step (self, open);

  return open < end && sees (self, open, "{") ? parse_anonymous_class (self, open) : first;
}

/* An if or a switch that gives a value. Only one with braces has statements of its own. */
static guint
try_control_value (FlCodeBuilder *self, guint first, guint end)
{
  gboolean is_bare = has_trait (self, FL_TRAIT_BARE_CONDITIONS);
  gboolean is_kotlin = !is_bare && has_trait (self, FL_TRAIT_BRACES_HOLD_CODE);
  const char *words = is_bare ? "if match switch" : is_kotlin ? "if when try" : "switch";
  guint body = first + 1;

  if (is_javascript (self) || !sees (self, first, words) || first == 0
      || sees (self, first - 1, "."))
    return first;

  if (sees (self, body, "("))
    body = step (self, body);
  while (is_bare && body < end && !sees (self, body, "{ , ) ; = =>"))
    body = step (self, body);

  return body < end && sees (self, body, "{") && (body > first + 1 || is_kotlin)
             ? parse_statement (self, first, end)
             : first;
}

/* Whether the braces at @open follow "func (…)" and perhaps the types of its results, in Go. */
static gboolean
follows_func (const FlCodeBuilder *self, guint open)
{
  guint i = open;

  for (guint n = 0; i > 0 && n < 12 && !sees (self, i - 1, "func { } ( , = ;"); n++)
    i = MIN (self->token[i - 1].partner, i - 1);

  return i > 0 && sees (self, i - 1, "func");
}

/* Whether braces within an expression hold statements, as opposed to the parts of a value. */
static gboolean
holds_code (const FlCodeBuilder *self, guint open)
{
  if (is_javascript (self))
    return FALSE;
  if (has_trait (self, FL_TRAIT_BRACES_HOLD_CODE) || sees (self, open - 1, "-> => |"))
    return TRUE;
  if (has_trait (self, FL_TRAIT_LINE_ENDS_STATEMENT))
    return follows_func (self, open);

  for (guint i = open + 1; i < self->token[open].partner; i = step (self, i))
    if (sees (self, i, ";"))
      return TRUE;

  return FALSE;
}

static guint
try_braces (FlCodeBuilder *self, guint first)
{
  if (!sees (self, first, "{") || first == 0 || self->token[first].partner <= first)
    return first;
  if (self->code->syntax == FL_SYNTAX_JAVA && sees (self, first - 1, ")"))
    return parse_anonymous_class (self, first);
  if (!holds_code (self, first))
    return first;

  fl_code_builder_open (self, FL_CODE_FUNCTION, first);

  return fl_code_builder_close (self, parse_block (self, first));
}

static void
parse_expression (FlCodeBuilder *self, guint first, guint end)
{
  if (self->depth >= FL_CODE_MOST_DEPTH)
    return;

  self->depth++;
  for (guint i = first; i < end;)
    {
      guint after = try_braces (self, i);

      if (after == i && is_javascript (self))
        after = try_script_function (self, i, end);
      if (after == i && self->token[i].kind == FL_TOKEN_WORD)
        after = try_class (self, i, end);
      if (after == i && self->token[i].kind == FL_TOKEN_WORD)
        after = try_control_value (self, i, end);

      i = MAX (after, i + 1);
    }
  self->depth--;
}
