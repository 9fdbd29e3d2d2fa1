/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script/fl-script-code.h"

#include "script/fl-doctest.h"
#include "script/fl-js-syntax.h"
#include "script/fl-python-syntax.h"
#include "script/fl-script-private.h"

gboolean
fl_script_is_docstring (const FlScript *script, guint index)
{
  return script->syntax == FL_SYNTAX_PYTHON && fl_python_is_docstring (script->tokens, index);
}

/* Returns the string that is concatenated to the one at @index, or FL_NO_TOKEN. */
static guint
find_continuation (const FlScript *script, guint index)
{
  if (script->syntax == FL_SYNTAX_PYTHON
      && fl_script_get_kind (script, index + 1) == FL_TOKEN_STRING)
    return index + 1;

  return fl_script_get_symbol (script, index + 1) == '+'
                 && fl_script_get_kind (script, index + 2) == FL_TOKEN_STRING
                 && !fl_script_is (script, index + 3, ". [ % *")
             ? index + 2
             : FL_NO_TOKEN;
}

static guint
append_string (const FlScript *script, guint index, GString *code)
{
  const FlToken *token = fl_script_get_token (script, index);
  g_autoptr (GString) value = g_string_new (NULL);
  const char *start;
  guint last = index;

  for (guint i = 0; i < token->n_lead; i++)
    if (strchr ("bfuBFU", token->start[i]) != NULL)
      g_string_append_c (code, g_ascii_tolower (token->start[i]));

  for (guint i = index; i != FL_NO_TOKEN; i = find_continuation (script, i))
    fl_script_append_string (script, last = i, value);

  /* The relative path to a module changes when the file moves. */
  start = value->str;
  if (fl_script_is (script, index - 2, "require import mock") && *start == '.')
    start += strspn (start, "./");

  g_string_append_printf (code, "\"%s\" ", start);

  return last + 1;
}

/* In Python, "(a,)" and "b[a,]" are other than "(a)" and "b[a]". */
static gboolean
is_irrelevant_comma (const FlScript *script, guint index)
{
  guint open = fl_script_get_token (script, index)->outer;
  gboolean follows_value =
      fl_script_is (script, open - 1, ") ]")
      || (fl_script_get_kind (script, open - 1) == FL_TOKEN_WORD
          && !fl_script_is (script, open - 1, "in return yield assert is not and or if else"));

  if (!fl_script_is (script, index + 1, ") ] }"))
    return FALSE;

  return script->syntax == FL_SYNTAX_JAVASCRIPT
         || fl_script_get_symbol (script, open) != (follows_value ? '[' : '(')
         || fl_script_find_symbol (script, open + 1, index, ",") < index;
}

static gboolean
is_irrelevant_parenthesis (const FlScript *script, guint open)
{
  guint close = fl_script_get_token (script, open)->partner;

  if (fl_script_get_symbol (script, open) != '(' || close <= open + 1)
    return FALSE;

  if (script->syntax == FL_SYNTAX_JAVASCRIPT && close == open + 2
      && fl_script_is (script, close + 1, "=>"))
    return TRUE;

  return fl_script_is (script, open - 1, "= => return assert if elif while")
         && (fl_script_is (script, close + 1, "; : , ) }")
             || fl_script_get_kind (script, close + 1) == FL_TOKEN_MARK)
         && fl_script_find_symbol (script, open + 1, close, ",") == close;
}

static gboolean
is_irrelevant (const FlScript *script, guint index)
{
  const FlToken *token = fl_script_get_token (script, index);

  switch (token->symbol)
    {
    case ';':
      return script->syntax == FL_SYNTAX_JAVASCRIPT
             && fl_script_get_symbol (script, token->outer) != '(';
    case ',':
      return is_irrelevant_comma (script, index);
    case '(':
    case ')':
      return token->kind == FL_TOKEN_MARK
             || is_irrelevant_parenthesis (script, token->symbol == '(' ? index : token->outer);
    default:
      return FALSE;
    }
}

guint
fl_script_normalize_token (const FlScript *script, guint index, GString *code)
{
  const FlToken *token = fl_script_get_token (script, index);

  if (fl_script_is_docstring (script, index))
    return index + 2;
  if (token->kind == FL_TOKEN_STRING)
    return append_string (script, index, code);
  /* A function gains this parameter by moving into a class. */
  if (fl_script_is (script, index, "self") && fl_script_is (script, index - 3, "def"))
    return index + 1 + (fl_script_get_symbol (script, index + 1) == ',');
  if (is_irrelevant (script, index))
    return index + 1;

  if (token->kind == FL_TOKEN_MARK)
    g_string_append_c (code, token->symbol);
  else
    fl_token_append (token, code);
  g_string_append_c (code, ' ');

  return index + 1;
}

static void
append_range (GString *code, const FlScript *script, const FlScriptNode *node, guint i, guint end)
{
  while ((i = fl_script_find_own (script, node, i)) < MIN (end, node->end))
    i = i >= node->name_first && i < node->name_end ? node->name_end
                                                    : fl_script_normalize_token (script, i, code);
}

static void
append_js_node (GString *code, const FlScript *script, const FlScriptNode *node)
{
  gboolean is_call = node->title != NULL && node->name_end > node->name_first;
  FlJsCall call;

  if (is_call && fl_js_read_call_as (script, node->first, node->kind, &call))
    {
      append_range (code, script, node, call.table, call.table_end);
      if (node->kind == FL_SCRIPT_TEST)
        append_range (code, script, node, call.title_end, call.end);
    }
  /* A condition around tests only switches them, and a module's wrapper only imports. */
  else if (node->kind != FL_SCRIPT_SUITE
           && (node->kind != FL_SCRIPT_BLOCK || !fl_script_is (script, node->first, "if define")))
    append_range (code, script, node, node->first + fl_script_is (script, node->first, "export"),
                  node->end);
}

static void
append_python_node (GString *code, const FlScript *script, const FlScriptNode *node)
{
  guint i = node->first;

  for (guint next; i < node->end && fl_script_get_symbol (script, i) == '@'; i = next)
    {
      next = fl_python_skip_statement (script, i, node->end);
      if (!fl_python_is_switch (script, i + 1))
        append_range (code, script, node, i, next);
    }

  if (node->kind != FL_SCRIPT_SUITE
      && (g_strcmp0 (node->name, "pytestmark") != 0 || !fl_python_is_switch (script, i + 2)))
    append_range (code, script, node, i, node->end);
}

char *
fl_script_normalize_node (const FlScript *script, const FlScriptNode *node)
{
  GString *code = g_string_new (NULL);

  (script->syntax == FL_SYNTAX_JAVASCRIPT ? append_js_node : append_python_node) (code, script,
                                                                                  node);

  return g_string_free (code, FALSE);
}

static char *
normalize_doctest (const FlScript *script, guint index)
{
  g_autoptr (GArray) examples = fl_doctest_list_examples (script, index);
  GString *code = g_string_new (NULL);

  for (guint i = 0; i < examples->len; i++)
    g_string_append_printf (code, "%s\n", g_array_index (examples, FlTestStatement, i).code);

  return g_string_free (code, FALSE);
}

char *
fl_script_normalize_test (FlSyntax syntax, const char *text)
{
  g_autoptr (FlScript) script = fl_script_new (syntax, text);
  FlScriptNode node = { FL_SCRIPT_TEST, FL_SCRIPT_TOP, 0, script->tokens->len };
  FlJsCall call;

  if (fl_script_is_doctest (script, 0))
    return normalize_doctest (script, 0);

  /* The text does not say whether an unknown name is an alias of it(), or makes a row of a table,
   * whose first argument is no mere title. Only the former is given a function. */
  if (syntax == FL_SYNTAX_JAVASCRIPT && fl_js_read_call_as (script, 0, FL_SCRIPT_TEST, &call)
      && (fl_js_read_call (script, 0, &call)
          || fl_script_is (script, call.title_end + 1, "function async")
          || fl_script_is (script, fl_script_skip (script, call.title_end + 1), "=>")))
    {
      node.title = "";
      node.name_first = call.open + 1;
      node.name_end = call.title_end;
    }
  else if (syntax == FL_SYNTAX_PYTHON)
    {
      while (node.name_first < node.end && !fl_script_is (script, node.name_first, "def"))
        node.name_first++;
      node.name_end = ++node.name_first + 1;
    }

  return fl_script_normalize_node (script, &node);
}

typedef struct
{
  const FlScript *script;
  GArray *statements;
  guint depth;
} Reader;

static void read_block (Reader *self, guint open);

static gboolean
opens_block (const FlScript *script, guint index)
{
  return script->syntax == FL_SYNTAX_JAVASCRIPT
             ? fl_js_opens_block (script, index)
             : fl_script_get_kind (script, index) == FL_TOKEN_MARK
                   && fl_script_get_symbol (script, index) == '{';
}

static gboolean
is_value (const FlScript *script, guint index)
{
  return fl_script_get_kind (script, index) == FL_TOKEN_VALUE
         || fl_script_get_kind (script, index) == FL_TOKEN_STRING
         || fl_script_is (script, index, "true false null undefined True False None");
}

static gboolean
names_check (const FlScript *script, guint index)
{
  const FlToken *token = fl_script_get_token (script, index);

  return (token->kind == FL_TOKEN_WORD && g_str_has_prefix (token->start, "assert"))
         || (fl_script_is (script, index, "expect should must verify fail raises warns")
             && fl_script_is (script, index + 1, "( ."))
         || (fl_script_is (script, index, "t") && fl_script_is (script, index + 1, "."));
}

static gboolean
calls_helper (const FlScript *script, guint first, guint end)
{
  guint name = first + fl_script_is (script, first, "await");

  if (fl_script_is (script, name, "self"))
    name += 2;

  return fl_script_get_kind (script, name) == FL_TOKEN_WORD
         && !fl_script_is (script, name, "done next print setTimeout return")
         && fl_script_get_symbol (script, name + 1) == '(' && !fl_script_is (script, name + 2, ")")
         && fl_script_skip (script, name + 1) + (fl_script_get_symbol (script, end - 1) == ';')
                == end;
}

static void
read_statement (Reader *self, guint first, guint end, gboolean is_check)
{
  const FlScript *script = self->script;
  g_autoptr (GString) code = g_string_new (NULL);
  g_autoptr (GString) shape = g_string_new (NULL);

  for (guint i = first, next; i < end; i = next)
    {
      gsize start = code->len;

      /* A text that starts with a brace is a row of a table. */
      if (i > 0 && opens_block (script, i))
        {
          read_block (self, i);
          next = fl_script_skip (script, i);
          continue;
        }

      next = fl_script_normalize_token (script, i, code);
      is_check |= names_check (script, i);
      if (is_value (script, i) && !g_str_has_suffix (shape->str, "#"))
        g_string_append_c (shape, '#');
      else if (!is_value (script, i)
               && !(fl_script_is (script, i, "+ - ,") && is_value (script, next)))
        g_string_append (shape, code->str + start);
    }

  if (code->len > 0)
    g_array_append_vals (
        self->statements,
        &(FlTestStatement){ g_strdup (code->str), g_strdup (shape->str), is_check }, 1);
}

static void
read_chain (Reader *self, guint first, guint end)
{
  gboolean is_check = calls_helper (self->script, first, end);

  for (guint i = first + 1; i < end; i = fl_script_skip (self->script, i))
    if (fl_script_get_symbol (self->script, i) == '.'
        && fl_script_is (self->script, i + 1, "expect"))
      {
        read_statement (self, first, i, FALSE);
        first = i;
      }

  read_statement (self, first, end, is_check);
}

static void
read_block (Reader *self, guint open)
{
  guint close = fl_script_get_token (self->script, open)->partner;

  self->depth++;
  for (guint i = open + 1, next; i < close && self->depth < FL_SCRIPT_MOST_DEPTH; i = next)
    {
      next = (self->script->syntax == FL_SYNTAX_JAVASCRIPT
                  ? fl_js_skip_statement
                  : fl_python_skip_statement) (self->script, i, close);
      read_chain (self, i, next);
    }
  self->depth--;
}

/* @open is the parenthesis of each() or parametrize(). */
static void
read_table (Reader *self, guint open, guint end)
{
  guint list = fl_script_find_symbol (self->script, open + 1, end, "[");
  guint close = fl_script_get_token (self->script, list)->partner;

  if (list == end)
    read_statement (self, open, end, TRUE);

  for (guint i = list + 1, comma; list < end && i < close; i = comma + 1)
    {
      comma = fl_script_find_symbol (self->script, i, close, ",");
      read_statement (self, i, comma, TRUE);
    }
}

static void
read_js_test (Reader *self)
{
  FlJsCall call;

  if (!fl_js_read_call_as (self->script, 0, FL_SCRIPT_TEST, &call))
    {
      read_statement (self, 0, self->script->tokens->len, TRUE);
      return;
    }

  read_table (self, call.table, call.table_end);
  read_statement (self, call.title_end, call.end, FALSE);
}

static void
read_python_test (Reader *self)
{
  const FlScript *script = self->script;

  for (guint i = 0, next; i < script->tokens->len; i = next)
    {
      guint name = fl_python_find_last_name (script, i + 1);

      next = fl_python_skip_statement (script, i, script->tokens->len);
      if (fl_script_get_symbol (script, i) != '@')
        read_statement (self, fl_script_find_symbol (script, i, next, "("), next, FALSE);
      else if (fl_script_is (script, name, "parametrize"))
        read_table (self, name + 1, next);
      else if (!fl_python_is_switch (script, i + 1))
        read_statement (self, i, next, FALSE);
    }
}

GArray *
fl_script_list_statements (FlSyntax syntax, const char *text)
{
  g_autoptr (FlScript) script = fl_script_new (syntax, text);
  Reader self = { script };

  if (fl_script_is_doctest (script, 0))
    return fl_doctest_list_examples (script, 0);

  self.statements = fl_test_statements_new ();
  (syntax == FL_SYNTAX_JAVASCRIPT ? read_js_test : read_python_test) (&self);

  return self.statements;
}
