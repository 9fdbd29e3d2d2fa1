#include "script/fl-script-code.h"

#include "script/fl-js-calls.h"
#include "script/fl-js-syntax.h"
#include "script/fl-python-syntax.h"

gboolean
fl_script_is_docstring (const FlScript *script, guint index)
{
  return script->language == FL_SCRIPT_PYTHON
         && fl_script_get_kind (script, index) == FL_TOKEN_STRING
         && fl_script_get_kind (script, index + 1) == FL_TOKEN_MARK
         && (index == 0 || fl_script_get_kind (script, index - 1) == FL_TOKEN_MARK);
}

char *
fl_script_strip_to_code (FlScriptLanguage language, const char *text)
{
  g_autoptr (FlScript) script = fl_script_new (language, text);
  GString *code = g_string_new (NULL);
  guint line = 1;

  for (guint i = 0; i < script->tokens->len; i++)
    {
      const FlToken *token = fl_script_get_token (script, i);

      if (token->length == 0 || fl_script_is_docstring (script, i))
        continue;

      if (code->len > 0 && line == token->line)
        g_string_append_c (code, ' ');
      for (; line < token->line; line++)
        g_string_append_c (code, '\n');

      g_string_append_len (code, text + token->offset, token->length);
      for (guint j = 0; j < token->length; j++)
        line += text[token->offset + j] == '\n';
    }

  return g_string_free (g_string_append_c (code, '\n'), FALSE);
}

/* The string that goes on the one at @index, or FL_NO_TOKEN. */
static guint
find_sequel (const FlScript *script, guint index)
{
  if (script->language == FL_SCRIPT_PYTHON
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
    if (strchr ("bfuBFU", script->text[token->offset + i]) != NULL)
      g_string_append_c (code, g_ascii_tolower (script->text[token->offset + i]));

  for (guint i = index; i != FL_NO_TOKEN; i = find_sequel (script, i))
    fl_script_append_string (script, last = i, value);

  /* The way to a module changes when the file moves. */
  start = value->str;
  if (fl_script_is (script, index - 2, "require import mock") && *start == '.')
    start += strspn (start, "./");

  g_string_append_printf (code, "\"%s\" ", start);

  return last + 1;
}

/* In Python, "(a,)" and "b[a,]" are other than "(a)" and "b[a]". */
static gboolean
is_idle_comma (const FlScript *script, guint index)
{
  guint open = fl_script_get_token (script, index)->outer;
  gboolean follows_value =
      fl_script_is (script, open - 1, ") ]")
      || (fl_script_get_kind (script, open - 1) == FL_TOKEN_WORD
          && !fl_script_is (script, open - 1, "in return yield assert is not and or if else"));

  if (!fl_script_is (script, index + 1, ") ] }"))
    return FALSE;

  return script->language == FL_SCRIPT_JS
         || fl_script_get_symbol (script, open) != (follows_value ? '[' : '(')
         || fl_script_find_symbol (script, open + 1, index, ",") < index;
}

static gboolean
is_idle_parenthesis (const FlScript *script, guint open)
{
  guint close = fl_script_get_token (script, open)->partner;

  if (fl_script_get_symbol (script, open) != '(' || close <= open + 1)
    return FALSE;

  if (script->language == FL_SCRIPT_JS && close == open + 2
      && fl_script_is (script, close + 1, "=>"))
    return TRUE;

  return fl_script_is (script, open - 1, "= => return assert if elif while")
         && (fl_script_is (script, close + 1, "; : , ) }")
             || fl_script_get_kind (script, close + 1) == FL_TOKEN_MARK)
         && fl_script_find_symbol (script, open + 1, close, ",") == close;
}

static gboolean
is_idle (const FlScript *script, guint index)
{
  const FlToken *token = fl_script_get_token (script, index);

  switch (token->symbol)
    {
    case ';':
      return script->language == FL_SCRIPT_JS && fl_script_get_symbol (script, token->outer) != '(';
    case ',':
      return is_idle_comma (script, index);
    case '(':
    case ')':
      return token->kind == FL_TOKEN_MARK
             || is_idle_parenthesis (script, token->symbol == '(' ? index : token->outer);
    default:
      return FALSE;
    }
}

guint
fl_script_distill_token (const FlScript *script, guint index, GString *code)
{
  const FlToken *token = fl_script_get_token (script, index);

  if (fl_script_is_docstring (script, index))
    return index + 2;
  if (token->kind == FL_TOKEN_STRING)
    return append_string (script, index, code);
  /* A function gains this parameter by moving into a class. */
  if (fl_script_is (script, index, "self") && fl_script_is (script, index - 3, "def"))
    return index + 1 + (fl_script_get_symbol (script, index + 1) == ',');
  if (is_idle (script, index))
    return index + 1;

  if (token->kind == FL_TOKEN_MARK)
    g_string_append_c (code, token->symbol);
  else
    g_string_append_len (code, script->text + token->offset, token->length);
  g_string_append_c (code, ' ');

  return index + 1;
}

static void
append_range (GString *code, const FlScript *script, const FlScriptNode *node, guint i, guint end)
{
  while ((i = fl_script_find_own (script, node, i)) < MIN (end, node->end))
    i = i >= node->name_first && i < node->name_end ? node->name_end
                                                    : fl_script_distill_token (script, i, code);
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
fl_script_distill_node (const FlScript *script, const FlScriptNode *node)
{
  GString *code = g_string_new (NULL);

  (script->language == FL_SCRIPT_JS ? append_js_node : append_python_node) (code, script, node);

  return g_string_free (code, FALSE);
}

static char *
distill_test (FlScriptLanguage language, const char *text)
{
  g_autoptr (FlScript) script = fl_script_new (language, text);
  FlScriptNode node = { FL_SCRIPT_TEST, FL_SCRIPT_TOP, 0, script->tokens->len };
  FlJsCall call;

  /* The text does not say whether an unknown name is an alias of it(), or makes a row of a table,
   * whose first argument is no mere title. Only the former is given a function. */
  if (language == FL_SCRIPT_JS && fl_js_read_call_as (script, 0, FL_SCRIPT_TEST, &call)
      && (fl_js_read_call (script, 0, &call)
          || fl_script_is (script, call.title_end + 1, "function async")
          || fl_script_is (script, fl_script_skip (script, call.title_end + 1), "=>")))
    {
      node.title = "";
      node.name_first = call.open + 1;
      node.name_end = call.title_end;
    }
  else if (language == FL_SCRIPT_PYTHON)
    {
      while (node.name_first < node.end && !fl_script_is (script, node.name_first, "def"))
        node.name_first++;
      node.name_end = ++node.name_first + 1;
    }

  return fl_script_distill_node (script, &node);
}

gboolean
fl_script_tests_differ (FlScriptLanguage language, const char *one, const char *other)
{
  g_autofree char *first = distill_test (language, one);
  g_autofree char *second = distill_test (language, other);

  return !g_str_equal (first, second);
}
