/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script/fl-js-syntax.h"
#include "script/fl-script-private.h"

#define HOOKS                                                                                      \
  "before after beforeEach afterEach beforeAll afterAll setup teardown suiteSetup suiteTeardown"

static void
set_name (FlScript *script, FlScriptNode *node, guint index)
{
  node->name = fl_script_intern (script, index);
  node->name_first = index;
  node->name_end = index + 1;
}

static gboolean
is_function (const FlScript *script, guint index)
{
  index += fl_script_is (script, index, "async");

  return fl_script_is (script, index, "function class")
         || fl_script_is (script, fl_script_skip (script, index), "=>");
}

/* Reads "exports.a =", "module.exports.a =" or "module.exports =", and returns the token after it;
 * or else the node's first. */
static guint
read_export (FlScript *script, FlScriptNode *node)
{
  guint i = node->first + (fl_script_is (script, node->first, "module") ? 2 : 0);
  guint sign = i + (fl_script_get_symbol (script, i + 1) == '.' ? 3 : 1);

  if (!fl_script_is (script, i, "exports") || fl_script_get_symbol (script, sign) != '=')
    return node->first;

  node->exported = sign > i + 1 ? fl_script_intern (script, i + 2) : "default";
  node->name_first = node->first;
  node->name_end = sign + 1;

  return sign + 1;
}

void
fl_js_name_function (FlScript *script, FlScriptNode *node)
{
  gboolean is_exported = fl_script_is (script, node->first, "export");
  guint i = node->first;

  if (read_export (script, node) > node->first)
    return;

  while (fl_script_is (script, i, "export default async abstract"))
    i++;

  if (fl_script_is (script, i, "function class enum")
      || (fl_script_is (script, i, "var let const") && is_function (script, i + 3)))
    {
      i += 1 + (fl_script_get_symbol (script, i + 1) == '*');
      if (fl_script_get_kind (script, i) == FL_TOKEN_WORD)
        set_name (script, node, i);
    }

  if (is_exported)
    node->exported = fl_script_is (script, node->first + 1, "default") ? "default" : node->name;
}

/* Makes @node an import if its value, from @index on, is "require('a')" or "require('a').b". */
static void
read_require (FlScript *script, FlScriptNode *node, guint index)
{
  gboolean has_member = index + 6 == node->end && fl_script_get_symbol (script, index + 4) == '.';

  if (!fl_script_is (script, index, "require")
      || fl_script_get_kind (script, index + 2) != FL_TOKEN_STRING
      || (index + 4 != node->end && !has_member))
    return;

  node->kind = FL_SCRIPT_IMPORT;
  node->module = fl_script_intern (script, index + 2);
  node->member = has_member ? fl_script_intern (script, index + 5) : NULL;
}

static void
add_declarator (FlScript *script, FlScriptNode node, guint pattern, gboolean is_exported)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (guint));
  guint value = fl_script_find_symbol (script, pattern, node.end, "=") + 1;

  node.kind = value < node.end && is_function (script, value) ? FL_SCRIPT_FUNCTION
                                                              : FL_SCRIPT_VARIABLE;
  read_require (script, &node, value);
  fl_js_list_bound (script, pattern, names);

  for (guint i = 0; i < names->len; i++)
    {
      guint name = g_array_index (names, guint, i);
      FlScriptNode binding = node;

      /* Its keyword and the names beside it say nothing of its value. */
      binding.name = fl_script_intern (script, name);
      binding.name_first = node.first;
      binding.name_end = fl_script_skip (script, pattern);
      binding.exported = is_exported ? binding.name : NULL;
      if (node.kind == FL_SCRIPT_IMPORT && node.member == NULL && name > pattern)
        binding.member = fl_script_intern (
            script, fl_script_get_symbol (script, name - 1) == ':' ? name - 2 : name);
      fl_script_add (script, binding);
    }
}

static void
add_variables (FlScript *script, const FlScriptNode *statement, guint keyword)
{
  for (guint i = keyword + 1, comma; i < statement->end; i = comma + 1)
    {
      comma = fl_js_skip_declarator (script, i, statement->end);
      add_declarator (script,
                      (FlScriptNode){ .outer = statement->outer,
                                      .first = i == keyword + 1 ? statement->first : i,
                                      .end = comma },
                      i, keyword > statement->first);
    }
}

/* Adds a node for each of "{ a, b as c }". */
static void
add_specifiers (FlScript *script, FlScriptNode node, guint open, gboolean is_export)
{
  guint close = fl_script_get_token (script, open)->partner;

  for (guint i = open + 1, comma; i < close; i = comma + 1)
    {
      comma = fl_script_find_symbol (script, i, close, ",");
      *(is_export ? &node.exported : &node.name) = fl_script_intern (script, comma - 1);
      node.member = fl_script_intern (script, fl_script_is (script, comma - 2, "as") ? comma - 3
                                                                                     : comma - 1);
      fl_script_add (script, node);
    }
}

/* An export of names that the file declares is an import with no module. */
static void
add_imports (FlScript *script, FlScriptNode node)
{
  gboolean is_export = fl_script_is (script, node.first, "export");
  guint end = node.first + 1;

  while (end < node.end && fl_script_get_kind (script, end) != FL_TOKEN_STRING)
    end = fl_script_skip (script, end);

  node.kind = FL_SCRIPT_IMPORT;
  node.module = end < node.end ? fl_script_intern (script, end) : NULL;
  if (!is_export)
    fl_script_add (script, node);

  for (guint i = node.first + 1; i < MIN (end, node.end); i = fl_script_skip (script, i))
    {
      FlScriptNode binding = node;

      if (fl_script_get_symbol (script, i) == '{')
        add_specifiers (script, node, i, is_export);
      if (fl_script_get_symbol (script, i) == '{' || i + 1 == end
          || !fl_script_is (script, i + 1, "from ,"))
        continue;

      *(is_export ? &binding.exported : &binding.name) = fl_script_intern (script, i);
      if (!fl_script_is (script, i - 1, "as"))
        binding.member = is_export ? "*" : "default";
      fl_script_add (script, binding);
    }
}

guint
fl_js_find_exported_object (FlScript *script, guint first, guint end)
{
  FlScriptNode node = { .first = first };
  guint value = fl_script_is (script, first + 1, "default") ? first + 2
                                                            : read_export (script, &node);

  end -= fl_script_get_symbol (script, end - 1) == ';';

  return value > first && (node.exported == NULL || g_str_equal (node.exported, "default"))
                 && fl_script_get_symbol (script, value) == '{'
                 && fl_script_skip (script, value) == end
             ? value
             : FL_NO_TOKEN;
}

FlScriptNode
fl_js_read_property (FlScript *script, guint index, guint close, guint outer)
{
  guint key = index
              + (fl_script_is (script, index, "async get")
                 && !fl_script_is (script, index + 1, "( : ,"));
  FlScriptNode node = { FL_SCRIPT_VARIABLE, outer, index,
                        fl_script_find_symbol (script, index, close, ",") };

  node.exported = fl_script_get_kind (script, key) == FL_TOKEN_SYMBOL
                      ? "default"
                      : fl_script_intern (script, key);
  if (fl_script_is (script, key + 1, ": ("))
    {
      node.name_first = key;
      node.name_end = key + 1 + (fl_script_get_symbol (script, key + 1) == ':');
    }

  return node;
}

static gboolean
is_hook (const FlScript *script, guint index)
{
  if (fl_script_is (script, index, "test") && fl_script_get_symbol (script, index + 1) == '.')
    index += 2;

  return fl_script_is (script, index, HOOKS) && fl_script_get_symbol (script, index + 1) == '(';
}

static void
add_other (FlScript *script, FlScriptNode node)
{
  guint value = read_export (script, &node);

  if (fl_script_is (script, node.first + 1, "default"))
    value = node.first + 2;
  fl_js_name_function (script, &node);

  if (node.name != NULL || node.exported != NULL)
    node.kind = node.name != NULL || is_function (script, value) ? FL_SCRIPT_FUNCTION
                                                                 : FL_SCRIPT_VARIABLE;
  else if (is_hook (script, node.first))
    node.kind = FL_SCRIPT_HOOK;

  read_require (script, &node, value);
  fl_script_add (script, node);
}

void
fl_js_add_statement (FlScript *script, guint first, guint end, guint outer)
{
  FlScriptNode node = { FL_SCRIPT_STATEMENT, outer, first,
                        end - (fl_script_get_symbol (script, end - 1) == ';') };
  guint keyword = first + fl_script_is (script, first, "export");

  /* Directives and types do nothing. */
  if (node.end <= first || fl_script_get_kind (script, first) == FL_TOKEN_STRING
      || (fl_script_is (script, keyword, "type interface declare")
          && fl_script_get_kind (script, keyword + 1) == FL_TOKEN_WORD))
    return;

  if (fl_script_is (script, keyword, "var let const")
      || (fl_script_is (script, keyword, "import") && fl_script_is (script, keyword + 2, "=")))
    add_variables (script, &node, keyword);
  else if (keyword > first
               ? fl_script_is (script, keyword, "{ *")
               : fl_script_is (script, first, "import") && !fl_script_is (script, first + 1, "( ."))
    add_imports (script, node);
  else
    add_other (script, node);
}
