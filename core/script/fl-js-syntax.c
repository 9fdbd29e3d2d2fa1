/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script/fl-js-syntax.h"

static gboolean
is_keyword (const FlScript *script, guint index, const char *words)
{
  return fl_script_is (script, index, words) && fl_script_get_symbol (script, index - 1) != '.';
}

static gboolean
can_end_statement (const FlScript *script, guint index)
{
  const FlToken *token = fl_script_get_token (script, index);

  if (token->symbol == ')')
    return !is_keyword (script, token->outer - 1, "if for while");
  if (token->kind == FL_TOKEN_SYMBOL)
    return fl_script_is (script, index, "] } ++ --");

  return !is_keyword (script, index,
                      "var let const new else do in instanceof typeof extends import export await");
}

/* Where a semicolon is left out, the next line starts with what cannot go on. */
static gboolean
starts_statement (const FlScript *script, guint index)
{
  const FlToken *token = fl_script_get_token (script, index);

  return token->starts_line && token->kind != FL_TOKEN_SYMBOL && token->kind != FL_TOKEN_MARK
         && !fl_script_is (script, index, "in instanceof extends implements else catch finally")
         && !(token->kind == FL_TOKEN_STRING && fl_script_is (script, index - 1, "from"))
         && can_end_statement (script, index - 1);
}

static guint
skip_statement (const FlScript *script, guint index, guint end, gboolean stops_at_comma)
{
  guint keyword = index;
  gboolean ends_with_block;

  while (fl_script_is (script, keyword, "export default async"))
    keyword++;
  ends_with_block = fl_script_is (script, keyword, "function class if for while try switch {");

  for (guint i = index; i < end;)
    {
      gboolean ends = fl_script_get_symbol (script, i) == ';'
                      || (ends_with_block && fl_js_opens_block (script, i));

      if (stops_at_comma && fl_script_get_symbol (script, i) == ',')
        return i;

      i = fl_script_skip (script, i);
      if (i < end
          && (ends ? !fl_script_is (script, i, "else catch finally")
                   : starts_statement (script, i)))
        return i;
    }

  return end;
}

guint
fl_js_skip_statement (const FlScript *script, guint index, guint end)
{
  return skip_statement (script, index, end, FALSE);
}

guint
fl_js_skip_expression (const FlScript *script, guint index, guint end)
{
  return skip_statement (script, index, end, TRUE);
}

gboolean
fl_js_opens_block (const FlScript *script, guint index)
{
  const FlToken *token = fl_script_get_token (script, index);

  if (token->symbol != '{' || token->length != 1)
    return FALSE;
  if (fl_script_get_kind (script, index - 1) == FL_TOKEN_WORD)
    return !is_keyword (script, index - 1,
                        "return var let const import export default in of yield await throw");

  return index == 0 || fl_script_is (script, index - 1, ") => ; } > ]");
}

/* The token after the string or the template at @index. */
static guint
skip_string (const FlScript *script, guint index)
{
  while (fl_script_is (script, index + 1, "${"))
    index = fl_script_skip (script, index + 1);

  return index + 1;
}

void
fl_js_list_bound (const FlScript *script, guint index, GArray *names)
{
  guint end;

  index += fl_script_is (script, index, "...");
  end = fl_script_skip (script, index);

  for (guint i = index; i < end; i++)
    if (fl_script_get_symbol (script, i) == '=')
      i = fl_script_find_symbol (script, i, end, ",}]");
    else if (fl_script_get_kind (script, i) == FL_TOKEN_WORD
             && (i == index || fl_script_get_symbol (script, i + 1) != ':'))
      g_array_append_val (names, i);
}

/* A comma can also separate TypeScript's type arguments, which are not in paired brackets. */
guint
fl_js_skip_declarator (const FlScript *script, guint index, guint end)
{
  for (;; index++)
    {
      guint after;

      index = fl_script_find_symbol (script, index, end, ",");
      after = fl_script_skip (script, index + 1);
      if (index == end || after >= end || fl_script_is (script, after, "= , :"))
        return index;
    }
}

#define TESTS "it test specify xit xtest xspecify fit"
#define SUITES "describe context suite xdescribe xcontext fdescribe"
#define SWITCHES "only skip todo concurrent sequential serial failing fails fixme describe"
#define MOST_JOINS 4

static gboolean
read_name (const FlScript *script, guint index, FlScriptKind *kind)
{
  *kind = fl_script_is (script, index, TESTS) ? FL_SCRIPT_TEST : FL_SCRIPT_SUITE;

  return *kind == FL_SCRIPT_TEST || fl_script_is (script, index, SUITES);
}

gboolean
fl_js_read_choice (const FlScript *script, guint first, guint end, FlScriptKind *kind)
{
  guint name = end - 1;

  if (fl_script_get_symbol (script, name - 1) == '.' && fl_script_is (script, name, SWITCHES))
    name -= 2;

  return name > first && name < end && fl_script_get_symbol (script, name - 1) == ':'
         && read_name (script, name, kind) && fl_script_find_symbol (script, first, end, "?") < end;
}

/* Returns the token after ".skip.each(table)" and the like. */
static guint
read_modifiers (const FlScript *script, guint i, FlJsCall *call)
{
  while (fl_script_get_symbol (script, i) == '.')
    if (fl_script_is (script, i + 1, SWITCHES))
      {
        call->is_off |= fl_script_is (script, i + 1, "skip todo fixme");
        if (fl_script_is (script, i + 1, "describe"))
          call->kind = FL_SCRIPT_SUITE;
        i += 2;
      }
    else if (fl_script_is (script, i + 1, "skipIf runIf"))
      i = fl_script_skip (script, i + 2);
    else if (fl_script_is (script, i + 1, "each for"))
      {
        i += 2;
        if (fl_script_get_symbol (script, i) == '<')
          i = fl_script_find_symbol (script, i, script->tokens->len, "(;");
        call->table = i;
        i = call->table_end = fl_script_get_kind (script, i) == FL_TOKEN_STRING
                                  ? skip_string (script, i)
                                  : fl_script_skip (script, i);
      }
    else
      break;

  return i;
}

gboolean
fl_js_read_call_as (const FlScript *script, guint index, FlScriptKind kind, FlJsCall *call)
{
  guint close;

  *call = (FlJsCall){ kind, .is_off = fl_script_is (script, index,
                                                    "xit xtest xspecify xdescribe xcontext") };
  call->open = read_modifiers (script, fl_script_skip (script, index), call);
  if (fl_script_get_symbol (script, call->open) != '('
      || fl_script_get_symbol (script, index - 1) == '.'
      || fl_script_is (script, index - 1, "function new"))
    return FALSE;

  close = fl_script_get_token (script, call->open)->partner;
  call->title_end = fl_script_find_symbol (script, call->open + 1, close, ",");
  call->end = close + 1;

  /* One with no body is pending, and one that a brace follows is a method's definition. */
  call->is_off |= call->title_end + 1 >= close;
  if ((call->title_end + 1 >= close
       && fl_script_get_kind (script, call->open + 1) != FL_TOKEN_STRING)
      || (fl_script_get_symbol (script, call->end) == '{'
          && !fl_script_get_token (script, call->end)->starts_line))
    return FALSE;

  while (fl_script_get_symbol (script, call->end) == '.'
         && fl_script_get_symbol (script, call->end + 2) == '(')
    call->end = fl_script_skip (script, call->end + 2);

  return TRUE;
}

gboolean
fl_js_read_call (const FlScript *script, guint index, FlJsCall *call)
{
  const FlToken *token = fl_script_get_token (script, index);
  FlScriptKind kind;

  return (token->symbol == '(' ? fl_js_read_choice (script, index + 1, token->partner, &kind)
                               : token->kind == FL_TOKEN_WORD && read_name (script, index, &kind))
         && fl_js_read_call_as (script, index, kind, call);
}

static void
append_placeholder (GString *title)
{
  if (!g_str_has_suffix (title->str, FL_TITLE_PLACEHOLDER))
    g_string_append (title, FL_TITLE_PLACEHOLDER);
}

static void
append_format (GString *title, const char *p)
{
  while (*p != '\0')
    if (p[0] == '%' && p[1] != '\0' && strchr ("sdifjoOp#$", p[1]) != NULL)
      {
        append_placeholder (title);
        p += 2;
      }
    else if (p[0] == '$' && (fl_is_word_byte (p[1]) || p[1] == '#'))
      {
        append_placeholder (title);
        for (p += 2; fl_is_word_byte (*p) || (*p == '.' && fl_is_word_byte (p[1]));)
          p++;
      }
    else
      {
        g_string_append_c (title, *p);
        p += 1 + (p[0] == '%' && p[1] == '%');
      }
}

static void append_sum (const FlScript *script,
                        guint first,
                        guint end,
                        guint depth,
                        GString *title);

/* ["a", "b"].join("\n") */
static gboolean
append_join (const FlScript *script, guint first, guint end, guint depth, GString *title)
{
  guint close = fl_script_get_token (script, first)->partner;

  if (fl_script_get_symbol (script, first) != '[' || !fl_script_is (script, close + 2, "join")
      || fl_script_get_kind (script, close + 4) != FL_TOKEN_STRING || close + 6 != end
      || depth >= MOST_JOINS)
    return FALSE;

  for (guint i = first + 1, comma; i < close; i = comma + 1)
    {
      comma = fl_script_find_symbol (script, i, close, ",");
      if (i > first + 1)
        fl_script_append_string (script, close + 4, title);
      append_sum (script, i, comma, depth + 1, title);
    }

  return TRUE;
}

static void
append_term (const FlScript *script, guint first, guint end, guint depth, GString *title)
{
  guint call = first + 2 * (fl_script_get_symbol (script, first + 1) == '.');
  guint string = first + (fl_script_get_kind (script, first) == FL_TOKEN_WORD); /* past a tag */

  if (fl_script_get_kind (script, string) == FL_TOKEN_STRING && skip_string (script, string) == end)
    for (guint i = string; i < end; i = fl_script_skip (script, i))
      if (fl_script_get_kind (script, i) == FL_TOKEN_STRING)
        fl_script_append_string (script, i, title);
      else
        append_placeholder (title);
  else if (fl_script_is (script, call, "format") && fl_script_skip (script, call + 1) == end
           && fl_script_get_kind (script, call + 2) == FL_TOKEN_STRING
           && fl_script_get_symbol (script, call + 3) == ',')
    {
      g_autoptr (GString) format = g_string_new (NULL);

      fl_script_append_string (script, call + 2, format);
      append_format (title, format->str);
    }
  else if (!append_join (script, first, end, depth, title))
    append_placeholder (title);
}

static void
append_sum (const FlScript *script, guint first, guint end, guint depth, GString *title)
{
  for (guint i = first; i < end; i = fl_script_skip (script, i))
    if (fl_script_is (script, i, "? || && ??"))
      {
        append_placeholder (title);
        return;
      }

  for (guint i = first, plus; i < end; i = plus + 1)
    {
      plus = fl_script_find_symbol (script, i, end, "+");
      append_term (script, i, plus, depth, title);
    }
}

char *
fl_js_dup_title (const FlScript *script, guint first, guint end, gboolean is_format)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GString *title;

  append_sum (script, first, end, 0, text);
  if (!is_format)
    return g_strdup (text->str);

  title = g_string_new (NULL);
  append_format (title, text->str);

  return g_string_free (title, FALSE);
}
