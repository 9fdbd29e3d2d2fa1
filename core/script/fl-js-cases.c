/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-file.h"
#include "script/fl-js-syntax.h"
#include "script/fl-script-private.h"

static gboolean
is_key (const FlScript *script, guint index, const char *key)
{
  const FlToken *token = fl_script_get_token (script, index);

  return fl_script_get_symbol (script, index + 1) == ':'
         && token->length == token->n_lead + strlen (key) + token->n_trail
         && strncmp (token->start + token->n_lead, key, strlen (key)) == 0;
}

/* The first token of the value that the object at @open has for @key, or FL_NO_TOKEN. */
static guint
find_value (const FlScript *script, guint open, const char *key)
{
  guint close = fl_script_get_token (script, open)->partner;

  for (guint i = open + 1; fl_script_get_symbol (script, open) == '{' && i < close;
       i = fl_script_find_symbol (script, i, close, ",") + 1)
    if (is_key (script, i, key))
      return i + 2;
    else if (fl_script_is (script, i, key) && fl_script_is (script, i + 1, ", }"))
      return i;

  return FL_NO_TOKEN;
}

/* The parenthesis of "tester.run(" or "new Tester().run(", or FL_NO_TOKEN. */
static guint
find_arguments (const FlScript *script, guint index)
{
  guint dot = fl_script_is (script, index, "new") ? fl_script_skip (script, index + 2) : index + 1;

  return fl_script_get_kind (script, index) == FL_TOKEN_WORD
                 && fl_script_get_symbol (script, dot) == '.'
                 && fl_script_get_symbol (script, dot + 2) == '('
                 && fl_script_is (script, dot + 1, "run addRuleTest add")
             ? dot + 2
             : FL_NO_TOKEN;
}

static guint
find_table (const FlScript *script, guint open)
{
  return fl_script_find_symbol (script, open + 1, fl_script_get_token (script, open)->partner, "{");
}

gboolean
fl_js_starts_cases (const FlScript *script, guint index)
{
  guint open = find_arguments (script, index);

  return open != FL_NO_TOKEN
         && (find_value (script, find_table (script, open), "valid") != FL_NO_TOKEN
             || find_value (script, find_table (script, open), "invalid") != FL_NO_TOKEN);
}

static const char *
intern_title (FlScript *script, guint first, guint end)
{
  g_autofree char *title = fl_js_dup_title (
      script, first, fl_script_find_symbol (script, first, end, ",}"), FALSE);

  return g_string_chunk_insert (script->names, title);
}

static void
add_case (FlScript *script, guint first, guint end, guint outer)
{
  guint name = find_value (script, first, "name");
  guint code = find_value (script, first, "code");
  FlScriptNode node = { FL_SCRIPT_TEST, outer, first, end };

  node.title = intern_title (script,
                             name != FL_NO_TOKEN   ? name
                             : code != FL_NO_TOKEN ? code
                                                   : first,
                             end);
  fl_script_add (script, node);
}

/* Several lists can be joined by concat(). */
static void
add_rows (FlScript *script, guint first, guint end, guint suite)
{
  for (guint open = first; open < end; open++)
    if (fl_script_get_symbol (script, open) == '['
        && (open == first || fl_script_is (script, open - 2, "concat")))
      {
        guint close = fl_script_get_token (script, open)->partner;

        fl_script_set_inner (script, open, close + 1);
        for (guint i = open + 1, comma; i < close; i = comma + 1)
          if ((comma = fl_script_find_symbol (script, i, close, ",")) > i)
            add_case (script, i, comma, suite);
        open = close;
      }
}

/* Adds the rows of the variable that the word at @index names, and returns whether there is one. */
static gboolean
add_rows_of_variable (FlScript *script, guint index, guint suite)
{
  g_autofree char *name = fl_script_dup_token (script, index);

  for (guint i = suite; i-- > 0;)
    {
      FlScriptNode node = *fl_script_get_node (script, i);

      if (node.kind == FL_SCRIPT_VARIABLE && g_strcmp0 (node.name, name) == 0
          && fl_script_get_symbol (script, node.name_end + 1) == '[')
        {
          add_rows (script, node.name_end + 1, node.end, suite);
          return TRUE;
        }
    }

  return FALSE;
}

static void
add_list (FlScript *script, guint table, const char *key, guint outer)
{
  guint first = find_value (script, table, key);
  FlScriptNode node = { FL_SCRIPT_SUITE, outer, first, .title = key, .is_optional = TRUE };
  guint suite;

  if (first == FL_NO_TOKEN)
    return;

  node.first -= fl_script_get_symbol (script, first - 1) == ':' ? 2 : 0;
  node.end = fl_script_find_symbol (script, first, fl_script_get_token (script, table)->partner,
                                    ",");
  suite = fl_script_add (script, node);
  fl_script_set_inner (script, node.first, node.end);
  add_rows (script, first, node.end, suite);

  /* Such a variable only names the list, and one row does not depend on the others. */
  if (add_rows_of_variable (script, first, suite))
    {
      g_array_index (script->nodes, FlScriptNode, suite).name_first = first;
      g_array_index (script->nodes, FlScriptNode, suite).name_end = first + 1;
    }
}

guint
fl_js_add_cases (FlScript *script, guint index, guint outer)
{
  guint open = find_arguments (script, index);
  FlScriptNode node = { FL_SCRIPT_SUITE, outer, index, fl_script_skip (script, open), open + 1 };
  guint suite;

  node.name_end = fl_script_find_symbol (script, open + 1, node.end, ",");
  node.title = intern_title (script, node.name_first, node.name_end);
  if (fl_script_is (script, open - 1, "addRuleTest"))
    node.title = fl_path_get_name (node.title);

  suite = fl_script_add (script, node);
  add_list (script, find_table (script, open), "valid", suite);
  add_list (script, find_table (script, open), "invalid", suite);

  return node.end;
}
