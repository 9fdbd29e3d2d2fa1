#include "code/fl-brace-parser.h"

#define sees fl_code_builder_sees
#define step fl_code_builder_step

#define TYPE_WORDS                                                                                 \
  " class struct enum union namespace interface impl trait object record mod extension protocol "
#define FUNCTION_WORDS " function func fun fn "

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
  gboolean has_directives = fl_brace_has_trait (self, FL_TRAIT_HASH_DIRECTIVES);

  while (i < end)
    if (sees (self, i, " @ ") && !sees (self, i + 1, " interface "))
      {
        for (i += 2; sees (self, i, " . "); i += 2)
          ;
        if (sees (self, i, " ( "))
          i = step (self, i);
      }
    else if (sees (self, i, " # ") && sees (self, i + 1, " [ "))
      i = step (self, i + 1);
    else if (has_directives && sees (self, i, " [ "))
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
  if (!sees (self, i, TYPE_WORDS) || (i > 0 && sees (self, i - 1, " . : < ")))
    return FALSE;
  if (sees (self, i + 1, " { < "))
    return TRUE;
  if (sees (self, i + 2, " ( "))
    return sees (self, i, " class record ");

  return self->token[i + 1].is_word && !sees (self, i + 2, " * = ; , [ ")
         && (self->code->syntax != FL_SYNTAX_C || !sees (self, i, " struct union enum ")
             || !self->token[MIN (i + 2, self->n_tokens)].is_word || sees (self, i + 1, " class ")
             || sees (self, i + 2, " final where "));
}

static gboolean
is_single_colon (const FlCodeBuilder *self, guint i)
{
  return sees (self, i, " : ") && !sees (self, i + 1, " : ")
         && !(i > 0 && sees (self, i - 1, " : "));
}

/* A function is named before its parameters, a type after its keyword, and a variable last before
 * its type or its value. */
static Heading
read_heading (const FlCodeBuilder *self, guint first, guint end)
{
  Heading heading = { .first = skip_annotations (self, first, end), .keyword = G_MAXUINT };
  const char *stops = self->code->syntax == FL_SYNTAX_JAVASCRIPT ? " ; " : " ; => ";
  gboolean is_named = FALSE;
  int angles = 0;
  guint i;

  for (i = heading.first; i < end && !sees (self, i, stops);
       i = skip_annotations (self, step (self, i), end))
    {
      gboolean is_operator = i > 0
                             && (sees (self, i - 1, " operator ")
                                 || (i > 1 && sees (self, i - 2, " operator ")));

      if (i > heading.first && angles == 0 && fl_brace_ends_at_line (self, i))
        break;
      if (angles == 0 && !is_operator && sees (self, i, " = "))
        break;
      /* In TypeScript and Go, a type can have braces. */
      if (angles == 0 && sees (self, i, " { ")
          && !(heading.has_parameters && sees (self, i - 1, " : | & => is interface struct ")))
        break;

      if (!is_operator)
        angles = MAX (angles + sees (self, i, " < ") - sees (self, i, " > "), 0);
      if (angles > 0 || is_named)
        continue;

      if (is_type_keyword (self, i) && !sees (self, i + 1, " class "))
        {
          heading.keyword = i;
          heading.name = self->token[i + 1].is_word ? i + 1 : heading.name;
          is_named = TRUE;
        }
      else if (sees (self, i, " ( "))
        {
          /* In Go a receiver comes before the name, and in Rust "pub (crate)" does. */
          heading.has_parameters = i == 0 || !sees (self, i - 1, " const var ");
          is_named = i == 0 || !sees (self, i - 1, " func pub ");
        }
      else if (sees (self, i, " , ") || is_single_colon (self, i))
        is_named = TRUE;
      else if (self->token[i].is_word && !sees (self, i, FUNCTION_WORDS))
        {
          heading.name = i;
          is_named = i > 0 && sees (self, i - 1, " var val ") && self->code->syntax == FL_SYNTAX_C;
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

  return fl_code_builder_close (self,
                                fl_brace_parse_simple (self, FL_CODE_JUMP, heading->stop + 1, end));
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
is_function (const FlCodeBuilder *self, const Heading *heading, FlBraceLevel level)
{
  gboolean is_script = self->code->syntax == FL_SYNTAX_JAVASCRIPT;
  guint keyword = heading->first;

  if (level == FL_BRACE_MEMBERS)
    return heading->has_parameters || heading->name == 0
           || !(is_script && sees (self, heading->stop - 1, " : "));
  if (level == FL_BRACE_FILE && !is_script)
    return heading->has_parameters;

  while (sees (self, keyword, " export default async declare pub private suspend "))
    keyword++;

  return sees (self, keyword, FUNCTION_WORDS) && !sees (self, keyword + 1, " . = , ")
         && (is_script ? sees (self, keyword, " function ") : self->token[keyword + 1].is_word);
}

/* TypeScript's "type A = …" and its overloads, which are functions without a body, run no code. */
static gboolean
only_declares_types (const FlCodeBuilder *self, const Heading *heading)
{
  guint keyword = heading->first;

  while (sees (self, keyword, " export declare async "))
    keyword++;

  return sees (self, keyword, " type function ") && self->token[keyword + 1].is_word
         && !sees (self, keyword + 1, " in instanceof ");
}

guint
fl_brace_try_declaration (FlCodeBuilder *self, guint first, guint end, FlBraceLevel level)
{
  Heading heading = read_heading (self, first, end);
  gboolean has_body = heading.stop < end && sees (self, heading.stop, " { ");
  gboolean is_script = self->code->syntax == FL_SYNTAX_JAVASCRIPT;
  gboolean is_linkage = sees (self, heading.first, " extern ") && heading.stop == heading.first + 2;
  guint after;

  if (has_body && (heading.keyword != G_MAXUINT || is_linkage))
    {
      open_declaration (self, FL_CODE_TYPE, first, &heading);
      after = fl_brace_parse_members (self, heading.stop,
                                      has_word_before_stop (self, &heading, " enum "));
      return fl_code_builder_close (self, after);
    }
  if (has_body && is_function (self, &heading, level))
    {
      open_declaration (self, FL_CODE_FUNCTION, first, &heading);
      if (!heading.has_parameters && sees (self, heading.name, " static "))
        fl_code_builder_get (self)->name_token = 0;
      return fl_code_builder_close (self, fl_brace_parse_block (self, heading.stop));
    }
  if (is_script && only_declares_types (self, &heading))
    {
      open_declaration (self, FL_CODE_TYPE, first, &heading);
      return fl_code_builder_close (self, fl_brace_find_end (self, heading.first, end));
    }
  if (level == FL_BRACE_STATEMENTS || (level == FL_BRACE_FILE && is_script))
    return first;

  if (heading.has_parameters && heading.stop + 1 < end && !is_script
      && (sees (self, heading.stop, " => ")
          || (sees (self, heading.stop, " = ") && has_word_before_stop (self, &heading, " fun "))))
    return parse_short_function (self, first, &heading, end);

  /* What is left is a variable, or a function without a body. */
  open_declaration (self,
                    heading.has_parameters && !sees (self, heading.stop, " = ") ? FL_CODE_FUNCTION
                                                                                : FL_CODE_VARIABLE,
                    first, &heading);
  after = fl_brace_find_end (self, MIN (heading.first, end - 1), end);
  fl_brace_parse_expression (self, heading.stop, after);

  return fl_code_builder_close (self, after);
}

guint
fl_brace_parse_enum_constants (FlCodeBuilder *self, guint first, guint end)
{
  guint i = first;

  while (i < end && !sees (self, i, " ; "))
    {
      Heading heading = { .first = skip_annotations (self, i, end) };
      guint after = heading.name = heading.stop = heading.first;

      while (after < end && !sees (self, after, " , ; "))
        after = step (self, after);
      after = MIN (after, end);

      if (after > heading.first)
        {
          guint body = MIN (self->token[after - 1].partner, after - 1);
          gboolean has_body = body > heading.first && sees (self, body, " { ");

          open_declaration (self, FL_CODE_VARIABLE, i, &heading);
          fl_brace_parse_expression (self, heading.first, has_body ? body : after);
          if (has_body)
            fl_brace_parse_anonymous_class (self, body);
          fl_code_builder_close (self, after);
        }

      /* The comma belongs to no constant, so that adding one leaves the others as they were. */
      i = after + sees (self, after, " , ");
      fl_code_builder_skip (self, after, i);
    }

  return i;
}
