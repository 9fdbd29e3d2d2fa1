#include "script/fl-script-statements.h"

#include "script/fl-js-calls.h"
#include "script/fl-js-syntax.h"
#include "script/fl-python-syntax.h"
#include "script/fl-script-code.h"
#include "script/fl-script-private.h"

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
  return script->language == FL_SCRIPT_JS ? fl_js_opens_block (script, index)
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

  return (token->kind == FL_TOKEN_WORD && g_str_has_prefix (script->text + token->offset, "assert"))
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

      next = fl_script_distill_token (script, i, code);
      is_check |= names_check (script, i);
      if (is_value (script, i) && !g_str_has_suffix (shape->str, "#"))
        g_string_append_c (shape, '#');
      else if (!is_value (script, i)
               && !(fl_script_is (script, i, "+ - ,") && is_value (script, next)))
        g_string_append (shape, code->str + start);
    }

  if (code->len > 0)
    g_array_append_vals (self->statements,
                         &(FlStatement){ g_strdup (code->str), g_strdup (shape->str), is_check },
                         1);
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
      next = (self->script->language == FL_SCRIPT_JS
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
fl_script_list_statements (FlScriptLanguage language, const char *text)
{
  g_autoptr (FlScript) script = fl_script_new (language, text);
  Reader self = { script, fl_statements_new () };

  (language == FL_SCRIPT_JS ? read_js_test : read_python_test) (&self);

  return self.statements;
}
