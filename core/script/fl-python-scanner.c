/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script/fl-doctest.h"
#include "script/fl-python-syntax.h"
#include "script/fl-script-private.h"

#define HOOKS                                                                                      \
  "setup teardown setUp tearDown setUpClass tearDownClass asyncSetUp asyncTearDown setUpTestData " \
  "setup_class teardown_class setup_method teardown_method setUpModule tearDownModule "            \
  "setup_module teardown_module setup_function teardown_function pytest_generate_tests "           \
  "pytest_configure pytest_runtest_setup pytest_runtest_call pytest_runtest_teardown"

static void scan_block (FlScript *script, guint first, guint end, guint outer, guint depth);

/* Appends the tokens from @index up to @end or @stop, and returns where it stopped. */
static guint
read_module (const FlScript *script, guint index, guint end, const char *stop, GString *name)
{
  for (; index < end && !fl_script_is (script, index, stop); index++)
    fl_token_append (fl_script_get_token (script, index), name);

  return index;
}

static void
add_imports (FlScript *script, FlScriptNode node)
{
  g_autoptr (GString) module = g_string_new (NULL);
  gboolean is_from = fl_script_is (script, node.first, "from");
  guint i = is_from ? read_module (script, node.first + 1, node.end, "import", module) + 1
                    : node.first + 1;
  guint end = node.end;

  if (fl_script_get_symbol (script, i) == '(')
    end = fl_script_get_token (script, i++)->partner;

  node.kind = FL_SCRIPT_IMPORT;
  for (guint comma; i < end; i = comma + 1)
    {
      gboolean has_alias;

      comma = fl_script_find_symbol (script, i, end, ",");
      has_alias = fl_script_is (script, comma - 2, "as");

      /* "import a.b" binds a. */
      if (!is_from)
        read_module (script, i, has_alias ? comma : i + 1, "as", g_string_truncate (module, 0));
      node.module = g_string_chunk_insert (script->names, module->str);
      node.member = is_from ? fl_script_intern (script, i) : NULL;
      node.name = fl_script_get_symbol (script, i) == '*'
                      ? NULL
                      : fl_script_intern (script, has_alias ? comma - 1 : i);
      fl_script_add (script, node);
    }
}

/* What a function imports is taken for its module's, since only the functions that use a name look
 * for it. */
static void
add_inner_imports (FlScript *script, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    if (fl_script_get_kind (script, i - 1) == FL_TOKEN_MARK
        && fl_script_is (script, i, "import from"))
      add_imports (script, (FlScriptNode){ .outer = FL_SCRIPT_TOP,
                                           .first = i,
                                           .end = fl_python_skip_statement (script, i, end) - 1 });
}

static void
read_decorator (FlScript *script, guint index, FlScriptNode *node)
{
  guint name = fl_python_find_last_name (script, index + 1);
  guint close = fl_script_get_token (script, name + 1)->partner;

  node->is_off |= fl_script_is (script, name, "skip xfail expectedFailure nottest");
  if (node->kind == FL_SCRIPT_SUITE || !fl_script_is (script, name, "fixture yield_fixture"))
    return;

  node->kind = FL_SCRIPT_FUNCTION;
  node->fixture = node->name;
  for (guint i = name + 2; i < close; i = fl_script_find_symbol (script, i, close, ",") + 1)
    if (fl_script_is (script, i, "autouse") && !fl_script_is (script, i + 2, "False"))
      node->kind = FL_SCRIPT_HOOK;
    else if (fl_script_is (script, i, "name")
             && fl_script_get_kind (script, i + 2) == FL_TOKEN_STRING)
      node->fixture = fl_script_intern (script, i + 2);
}

/* @first is the first token of the body of @outer. */
static void
add_doctest (FlScript *script, guint first, guint outer)
{
  if (fl_script_is_doctest (script, first))
    fl_script_add (script, (FlScriptNode){ FL_SCRIPT_DOCTEST, outer, first, first + 1 });
}

/* @keyword is its "def" or "class", after any decorators. */
static void
add_definition (FlScript *script, FlScriptNode node, guint keyword, guint depth)
{
  guint body = fl_script_find_symbol (script, keyword, node.end, "{");
  guint index;

  node.name_first = keyword + 1;
  node.name_end = keyword + 2;
  node.name = fl_script_intern (script, node.name_first);
  if (fl_script_is (script, keyword, "class"))
    node.kind = FL_SCRIPT_SUITE;
  else if (fl_script_is (script, node.name_first, HOOKS)
           || (node.outer != FL_SCRIPT_TOP
               && fl_script_is (script, node.name_first, "__init__ run")))
    node.kind = FL_SCRIPT_HOOK;
  else
    node.kind = g_str_has_prefix (node.name, "test") ? FL_SCRIPT_TEST : FL_SCRIPT_FUNCTION;

  for (guint i = node.first; fl_script_get_symbol (script, i) == '@';
       i = fl_python_skip_statement (script, i, node.end))
    read_decorator (script, i, &node);

  index = fl_script_add (script, node);
  if (body < node.end)
    add_doctest (script, body + 1, index);
  if (node.kind != FL_SCRIPT_SUITE)
    add_inner_imports (script, keyword, node.end);
  else if (body < node.end)
    {
      fl_script_set_inner (script, body, node.end);
      scan_block (script, body + 1, node.end - 1, index, depth + 1);
    }
}

/* Adds a node for each name that "a, b = c = value" binds, and returns whether there is any. */
static gboolean
add_variables (FlScript *script, FlScriptNode node)
{
  guint n_nodes = script->nodes->len;

  for (guint first = node.first, sign;
       (sign = fl_script_find_symbol (script, first, node.end, "=")) < node.end; first = sign + 1)
    {
      guint end = fl_script_find_symbol (script, first, sign, ":");

      if (fl_script_find_symbol (script, first + 1, end, ".[(") < end)
        break;

      for (guint i = first; i < end; i++)
        if (fl_script_get_kind (script, i) == FL_TOKEN_WORD)
          {
            node.kind = fl_script_is (script, i, "pytestmark") ? FL_SCRIPT_HOOK
                                                               : FL_SCRIPT_VARIABLE;
            node.name = fl_script_intern (script, i);
            node.name_first = i;
            node.name_end = i + 1;
            fl_script_add (script, node);
          }
    }

  return script->nodes->len > n_nodes;
}

static void
add_statement (FlScript *script, FlScriptNode node, guint depth)
{
  const FlToken *last = fl_script_get_token (script, node.end - 1);

  /* What a condition holds is taken as if the condition were not there. */
  if (fl_script_is (script, node.first, "if elif else try except finally"))
    {
      guint colon = fl_script_find_symbol (script, node.first, node.end, ":");
      gboolean has_block = last->kind == FL_TOKEN_MARK && last->symbol == '}';

      if (!fl_script_is (script, node.first + 1, "__name__"))
        scan_block (script, colon + 1 + has_block, node.end - has_block, node.outer, depth + 1);
      return;
    }

  node.end -= last->symbol == ';';
  if (node.end <= node.first || fl_script_get_kind (script, node.first) == FL_TOKEN_STRING
      || fl_script_is (script, node.first, "pass ..."))
    return;

  if (fl_script_is (script, node.first, "import from"))
    add_imports (script, node);
  else if (fl_script_is (script, node.first, "for while with") || !add_variables (script, node))
    fl_script_add (script, node);
}

static void
scan_block (FlScript *script, guint first, guint end, guint outer, guint depth)
{
  for (guint i = first, next; i < end && depth < FL_SCRIPT_MOST_DEPTH; i = next)
    {
      guint keyword = i;

      while (keyword < end && fl_script_get_symbol (script, keyword) == '@')
        keyword = fl_python_skip_statement (script, keyword, end);
      next = fl_python_skip_statement (script, keyword, end);
      keyword += fl_script_is (script, keyword, "async");

      if (keyword + 1 < next && fl_script_is (script, keyword, "def class"))
        add_definition (script, (FlScriptNode){ .outer = outer, .first = i, .end = next }, keyword,
                        depth);
      else
        add_statement (script, (FlScriptNode){ FL_SCRIPT_STATEMENT, outer, i, next }, depth);
    }
}

void
fl_python_scan (FlScript *script)
{
  add_doctest (script, 0, FL_SCRIPT_TOP);
  scan_block (script, 0, script->tokens->len, FL_SCRIPT_TOP, 0);
}
