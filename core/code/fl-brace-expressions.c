#include "code/fl-brace-parser.h"

#define sees fl_code_builder_sees
#define step fl_code_builder_step

/* Words that leave an expression unfinished, and words that carry one on. */
#define OPENING_WORDS " new typeof await in is instanceof extends const let var val async export "
#define JOINING_WORDS " in instanceof extends implements as satisfies where else catch finally "

static gboolean
is_javascript (const FlCodeBuilder *self)
{
  return self->code->syntax == FL_SYNTAX_JAVASCRIPT;
}

static gboolean
touches_previous (const FlCodeToken *token)
{
  return token[-1].start + token[-1].length == token->start;
}

/* Whether a statement can end with the token at @index. A type can end with a symbol, which then
 * touches the token before it: "List<T>", "String?". */
static gboolean
can_end_statement (const FlCodeBuilder *self, guint index)
{
  const FlCodeToken *token = &self->token[index];

  if (token->is_word)
    return !sees (self, index, OPENING_WORDS) || (index > 0 && sees (self, index - 1, " . "));
  if (sees (self, index, " + - "))
    return index > 0 && touches_previous (token) && *token[-1].start == *token->start;
  if (sees (self, index, " > ? ! "))
    return index > 0 && touches_previous (token);

  return sees (self, index, " ) ] } ") || (token->length > 1 && !sees (self, index, " => -> "));
}

gboolean
fl_brace_ends_at_line (const FlCodeBuilder *self, guint index)
{
  const FlCodeToken *token = &self->token[index];

  if (!fl_brace_has_trait (self, FL_TRAIT_LINE_ENDS_STATEMENT) || token[-1].last_line == token->line
      || !can_end_statement (self, index - 1))
    return FALSE;

  if (token->is_word)
    return !sees (self, index, JOINING_WORDS)
           || (sees (self, index, " else in ")
               && fl_code_get (self->code, self->current)->kind == FL_CODE_ARM);
  if (sees (self, index, " + - "))
    return !is_javascript (self)
           || (touches_previous (token + 1) && token[1].start[0] == *token->start);

  return sees (self, index, " ! @ # ") || sees (self, index - 1, " return break continue ")
         || (fl_code_token_is_quoted (token) && *token->start != '`')
         || (!is_javascript (self) && sees (self, index, " * ( [ < "));
}

/* The name of the variable or property that a function at @first is assigned to, or 0. */
static guint
find_assigned_name (const FlCodeBuilder *self, guint first)
{
  guint keyword = fl_code_get (self->code, self->current)->first_token;

  /* In TypeScript a type can stand between the name and the value. */
  keyword += sees (self, keyword, " export ");
  if (first > 0 && sees (self, first - 1, " = ") && sees (self, keyword, " const let var ")
      && sees (self, keyword + 2, " : ") && self->token[first].depth == self->token[keyword].depth)
    return keyword + 1;

  return first >= 2 && sees (self, first - 1, " = : ") && self->token[first - 2].is_word ? first - 2
                                                                                         : 0;
}

static guint
skip_type_parameters (const FlCodeBuilder *self, guint index, guint end)
{
  int angles = sees (self, index, " < ");
  guint i = index + angles;

  for (; angles > 0 && i < end && !sees (self, i, " ; ) } "); i = step (self, i))
    angles += sees (self, i, " < ") - sees (self, i, " > ");

  return i;
}

/* Skips the type of a result in TypeScript, if the token at @index starts one. */
static guint
skip_result_type (const FlCodeBuilder *self, guint index, guint end)
{
  guint i = index + 1;

  if (!sees (self, index, " : "))
    return index;

  for (int angles = 0; i < end && !sees (self, i, " ; = ) ? : "); i = step (self, i))
    {
      gboolean opens_body = sees (self, i, " { ") && !sees (self, i - 1, " : | & ");

      if (angles == 0 && (opens_body || sees (self, i, " => , ")))
        break;
      angles += sees (self, i, " < ") - sees (self, i, " > ");
    }

  return i;
}

/* An arrow function without braces ends with the argument, the statement or the branch of "? :"
 * that it is. */
static guint
find_end_of_value (const FlCodeBuilder *self, guint first, guint end)
{
  guint i = step (self, first);

  for (int n_open = 0; i < end && !sees (self, i, " , ; ) ] } "); i = step (self, i))
    {
      if (sees (self, i, " ? ") && !sees (self, i + 1, " . ? ") && !sees (self, i - 1, " ? "))
        n_open++;
      else if (sees (self, i, " : ") && n_open-- == 0)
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

  if (sees (self, body, " { "))
    return fl_code_builder_close (self, fl_brace_parse_block (self, body));

  /* The value is the function's one statement. */
  after = find_end_of_value (self, body, end);
  fl_code_builder_open (self, FL_CODE_JUMP, body);
  fl_brace_parse_expression (self, body, after);
  fl_code_builder_close (self, after);

  return fl_code_builder_close (self, after);
}

/* A method's name can also be a string, or be computed in brackets. */
static gboolean
starts_property_name (const FlCodeBuilder *self, guint index)
{
  return self->token[index].is_word || fl_code_token_is_quoted (&self->token[index])
         || sees (self, index, " [ ");
}

/* Each function that tries a construct returns the token after it, or @first if there is none. */

/* "function name (a) { … }", "(a) => …", "a => …", and a method of an object, "name (a) { … }". */
static guint
try_script_function (FlCodeBuilder *self, guint first, guint end)
{
  guint i = first + (sees (self, first, " async ") && !sees (self, first + 1, " => "));
  guint name = find_assigned_name (self, first);
  gboolean has_keyword = sees (self, i, " function ");
  gboolean is_method = FALSE;
  guint body;

  if (first > 0 && sees (self, first - 1, " . "))
    return first;
  if (self->token[i].is_word && sees (self, i + 1, " => ") && i + 2 < end)
    return parse_script_function (self, first, name, i + 2, end);

  i += has_keyword;
  i += (has_keyword || i > first) && sees (self, i, " * ");
  if (i < end && starts_property_name (self, i))
    {
      is_method = !has_keyword && first > 0 && sees (self, first - 1, " { , get set * ");
      if (!has_keyword && !is_method)
        return first;
      name = sees (self, i, " [ ") ? 0 : i;
      i = step (self, i);
    }
  if (has_keyword || is_method)
    i = skip_type_parameters (self, i, end);
  if (i >= end || !sees (self, i, " ( "))
    return first;

  body = skip_result_type (self, step (self, i), end);
  if (has_keyword || is_method)
    return body < end && sees (self, body, " { ")
               ? parse_script_function (self, first, name, body, end)
               : first;

  return sees (self, body, " => ") && body + 1 < end
             ? parse_script_function (self, first, name, body + 1, end)
             : first;
}

guint
fl_brace_parse_anonymous_class (FlCodeBuilder *self, guint open)
{
  fl_code_builder_open (self, FL_CODE_TYPE, open);

  return fl_code_builder_close (self, fl_brace_parse_members (self, open, FALSE));
}

/* "class extends Base { … }" in JavaScript, and "object : Base { … }" in Kotlin. */
static guint
try_class (FlCodeBuilder *self, guint first, guint end)
{
  gboolean is_class = is_javascript (self)
                          ? sees (self, first, " class ") && !sees (self, first + 1, " : ( , = ")
                          : sees (self, first, " object ") && sees (self, first + 1, " : ")
                                && fl_brace_has_trait (self, FL_TRAIT_BRACES_HOLD_CODE);
  guint open = first;

  if (!is_class || (first > 0 && sees (self, first - 1, " . ")))
    return first;
  while (open < end && !sees (self, open, " { ) ; "))
    open = step (self, open);

  return open < end && sees (self, open, " { ") ? fl_brace_parse_anonymous_class (self, open)
                                                : first;
}

/* An if or a switch that gives a value. Only one with braces has statements of its own. */
static guint
try_control (FlCodeBuilder *self, guint first, guint end)
{
  gboolean is_bare = fl_brace_has_trait (self, FL_TRAIT_BARE_CONDITIONS);
  gboolean is_kotlin = !is_bare && fl_brace_has_trait (self, FL_TRAIT_BRACES_HOLD_CODE);
  const char *words = is_bare ? " if match switch " : is_kotlin ? " if when try " : " switch ";
  guint body = first + 1;

  if (is_javascript (self) || !sees (self, first, words) || first == 0
      || sees (self, first - 1, " . "))
    return first;

  if (sees (self, body, " ( "))
    body = step (self, body);
  while (is_bare && body < end && !sees (self, body, " { , ) ; = => "))
    body = step (self, body);

  return body < end && sees (self, body, " { ") && (body > first + 1 || is_kotlin)
             ? fl_brace_parse_statement (self, first, end)
             : first;
}

/* Whether the braces at @open follow "func (…)" and perhaps the types of its results, in Go. */
static gboolean
follows_func (const FlCodeBuilder *self, guint open)
{
  guint i = open;

  for (guint n = 0; i > 0 && n < 12 && !sees (self, i - 1, " func { } ( , = ; "); n++)
    i = MIN (self->token[i - 1].partner, i - 1);

  return i > 0 && sees (self, i - 1, " func ");
}

/* Whether braces within an expression hold statements, as opposed to the parts of a value. */
static gboolean
holds_code (const FlCodeBuilder *self, guint open)
{
  if (is_javascript (self))
    return FALSE;
  if (fl_brace_has_trait (self, FL_TRAIT_BRACES_HOLD_CODE) || sees (self, open - 1, " -> => | "))
    return TRUE;
  if (fl_brace_has_trait (self, FL_TRAIT_LINE_ENDS_STATEMENT))
    return follows_func (self, open);

  for (guint i = open + 1; i < self->token[open].partner; i = step (self, i))
    if (sees (self, i, " ; "))
      return TRUE;

  return FALSE;
}

static guint
try_braces (FlCodeBuilder *self, guint first)
{
  if (!sees (self, first, " { ") || first == 0 || self->token[first].partner <= first)
    return first;
  if (self->code->syntax == FL_SYNTAX_JAVA && sees (self, first - 1, " ) "))
    return fl_brace_parse_anonymous_class (self, first);
  if (!holds_code (self, first))
    return first;

  fl_code_builder_open (self, FL_CODE_FUNCTION, first);

  return fl_code_builder_close (self, fl_brace_parse_block (self, first));
}

void
fl_brace_parse_expression (FlCodeBuilder *self, guint first, guint end)
{
  if (self->depth >= FL_CODE_MOST_DEPTH)
    return;

  self->depth++;
  for (guint i = first; i < end;)
    {
      guint after = try_braces (self, i);

      if (after == i && is_javascript (self))
        after = try_script_function (self, i, end);
      if (after == i && self->token[i].is_word)
        after = try_class (self, i, end);
      if (after == i && self->token[i].is_word)
        after = try_control (self, i, end);

      i = MAX (after, i + 1);
    }
  self->depth--;
}
