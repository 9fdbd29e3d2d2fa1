/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script/fl-script-uses.h"

#include "base/fl-containers.h"
#include "script/fl-js-syntax.h"
#include "script/fl-python-syntax.h"
#include "script/fl-script-code.h"
#include "script/fl-script.h"

typedef struct
{
  guint name;
  guint first; /* the tokens among which it is known */
  guint end;
} Local;

/* Each of these appends the names that the token at @index declares, and says where they hold. */

static void
read_js_parameters (const FlScript *script,
                    guint index,
                    const Local *previous,
                    GArray *names,
                    Local *scope)
{
  guint after = fl_script_skip (script, index);
  guint body = after + fl_script_is (script, after, "=>");

  if (fl_script_get_symbol (script, index) != '(')
    g_array_append_val (names, index);
  for (guint i = index + 1; i + 1 < after; i = fl_script_find_symbol (script, i, after, ",") + 1)
    fl_js_list_bound (script, i, names);

  scope->first = index;
  if (fl_script_get_symbol (script, body) == '{')
    scope->end = fl_script_skip (script, body);
  /* All the functions of "a => b => c" end together. */
  else if (previous != NULL && fl_script_is (script, index - 1, "=>")
           && fl_script_skip (script, previous->first) == index - 1)
    scope->end = previous->end;
  else
    scope->end = fl_js_skip_expression (script, body, scope->end);
}

static void
read_js (const FlScript *script, guint index, const Local *previous, GArray *names, Local *scope)
{
  const FlToken *token = fl_script_get_token (script, index);
  guint after = fl_script_skip (script, index);
  guint name = index + 1;

  if (token->outer != FL_NO_TOKEN)
    {
      scope->first = token->outer;
      scope->end = fl_script_get_token (script, token->outer)->partner;
    }

  if (fl_script_is (script, index, "var let const"))
    {
      guint end = fl_js_skip_statement (script, index, scope->end);

      end -= fl_script_get_symbol (script, end - 1) == ';';
      for (guint i = name; i < end; i = fl_js_skip_declarator (script, i, end) + 1)
        fl_js_list_bound (script, i, names);
      if (fl_script_get_symbol (script, token->outer) == '(')
        scope->end = fl_script_skip (script, scope->end + 1);
    }
  else if (fl_script_is (script, index, "function class")
           && fl_script_get_kind (script, name) == FL_TOKEN_WORD)
    g_array_append_val (names, name);
  else if (fl_script_is (script, after, "=>")
           || (token->symbol == '(' && fl_script_get_symbol (script, after) == '{'
               && !fl_script_is (script, index - 1, "if for while switch with await")))
    read_js_parameters (script, index, previous, names, scope);
}

/* Appends the token of each parameter of the Python function whose parenthesis is at @open. */
static void
fl_python_list_parameters (const FlScript *script, guint open, GArray *names)
{
  guint close = fl_script_get_token (script, open)->partner;

  for (guint i = open + 1; i < close; i = fl_script_find_symbol (script, i, close, ",") + 1)
    {
      while (fl_script_get_symbol (script, i) == '*')
        i++;
      if (fl_script_get_kind (script, i) == FL_TOKEN_WORD)
        g_array_append_val (names, i);
    }
}

static void
list_python_targets (const FlScript *script, guint first, GArray *names)
{
  guint end = first;

  while ((fl_script_get_kind (script, end) == FL_TOKEN_WORD && !fl_script_is (script, end, "in"))
         || fl_script_is (script, end, ", *"))
    end++;

  for (guint i = first; i < end && fl_script_is (script, end, "= in"); i++)
    if (fl_script_get_kind (script, i) == FL_TOKEN_WORD)
      g_array_append_val (names, i);
}

/* The body of the function that the token at @index is in, or FL_NO_TOKEN. */
static guint
find_python_body (const FlScript *script, guint index)
{
  while ((index = fl_script_get_token (script, index)->outer) != FL_NO_TOKEN)
    if (fl_script_get_kind (script, index) == FL_TOKEN_MARK)
      {
        guint start = index;

        while (start > 0 && fl_script_get_kind (script, start - 1) != FL_TOKEN_MARK)
          start--;
        if (fl_script_is (script, start + fl_script_is (script, start, "async"), "def"))
          break;
      }

  return index;
}

static void
read_python (const FlScript *script, guint index, GArray *names, Local *scope)
{
  guint name = index + 1;

  if (fl_script_is (script, index - 2, "def"))
    {
      fl_python_list_parameters (script, index, names);
      scope->first = fl_script_skip (script, index);
      scope->end = fl_python_skip_statement (script, index, scope->end);
      return;
    }

  if (fl_script_is (script, index, "def class as"))
    g_array_append_val (names, name);
  else if (fl_script_is (script, index, "for")
           || (fl_script_get_kind (script, index) == FL_TOKEN_MARK
               && !fl_script_is (script, name, "if elif while assert return for not")))
    list_python_targets (script, name, names);

  if (names->len > 0)
    {
      scope->first = find_python_body (script, name);
      scope->end = fl_script_get_token (script, scope->first)->partner;
    }
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (((const Local *) a)->first, ((const Local *) b)->first);
}

/* The Local of each name that @node declares, sorted by where their scopes start. */
static GArray *
list_locals (const FlScript *script, const FlScriptNode *node)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (guint));
  GArray *locals = g_array_new (FALSE, FALSE, sizeof (Local));

  for (guint i = node->first; (i = fl_script_find_own (script, node, i)) < node->end; i++)
    {
      Local local = { 0, node->first, node->end };

      g_array_set_size (names, 0);
      if (script->syntax == FL_SYNTAX_JAVASCRIPT)
        read_js (script, i,
                 locals->len > 0 ? &g_array_index (locals, Local, locals->len - 1) : NULL, names,
                 &local);
      else
        read_python (script, i, names, &local);

      /* What holds beyond the node is no local of its own. */
      for (guint j = 0; j < names->len && local.first >= node->first; j++)
        {
          local.name = g_array_index (names, guint, j);
          g_array_append_val (locals, local);
        }
    }
  g_array_sort (locals, compare_starts);

  return locals;
}

/* The set of the indexes of those words in @node that name one of its own parameters or variables,
 * which hide the names around it. */
static GHashTable *
fl_script_find_locals (const FlScript *script, const FlScriptNode *node)
{
  g_autoptr (GArray) locals = list_locals (script, node);
  /* For each name, the last end of those of its scopes that have started. */
  g_autoptr (GHashTable) ends = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GHashTable *tokens = g_hash_table_new (NULL, NULL);
  guint n_started = 0;

  for (guint i = 0; i < locals->len; i++)
    g_hash_table_add (tokens, GUINT_TO_POINTER (g_array_index (locals, Local, i).name));

  for (guint i = node->first; (i = fl_script_find_own (script, node, i)) < node->end; i++)
    {
      g_autofree char *word = NULL;

      for (; n_started < locals->len && g_array_index (locals, Local, n_started).first <= i;
           n_started++)
        {
          const Local *local = &g_array_index (locals, Local, n_started);
          char *name = fl_script_dup_token (script, local->name);
          guint end = GPOINTER_TO_UINT (g_hash_table_lookup (ends, name));

          g_hash_table_insert (ends, name, GUINT_TO_POINTER (MAX (end, local->end)));
        }

      if (n_started > 0 && fl_script_get_kind (script, i) == FL_TOKEN_WORD)
        word = fl_script_dup_token (script, i);
      if (word != NULL && i < GPOINTER_TO_UINT (g_hash_table_lookup (ends, word)))
        g_hash_table_add (tokens, GUINT_TO_POINTER (i));
    }

  return tokens;
}

/* Adds @first, which it takes over, with the words that dots join on from @index. */
static void
add_chain (GPtrArray *chains, const FlScript *script, char *first, guint index)
{
  GPtrArray *words = g_ptr_array_new_null_terminated (2, NULL, TRUE);

  g_ptr_array_add (words, first);
  for (; fl_script_get_symbol (script, index) == '.'
         && fl_script_get_kind (script, index + 1) == FL_TOKEN_WORD;
       index += 2)
    g_ptr_array_add (words, fl_script_dup_token (script, index + 1));

  g_ptr_array_add (chains, g_ptr_array_free (words, FALSE));
}

/* A key of an object, or the name of an argument. */
static gboolean
is_label (const FlScript *script, guint index)
{
  char around = fl_script_get_symbol (script, fl_script_get_token (script, index)->outer);

  if (script->syntax == FL_SYNTAX_PYTHON)
    return around == '(' && fl_script_get_symbol (script, index + 1) == '=';

  return around == '{' && fl_script_get_symbol (script, index + 1) == ':'
         && fl_script_is (script, index - 1, "{ ,");
}

static void
read_word (FlScriptUses *self, const FlScript *script, GHashTable *locals, guint index)
{
  gboolean is_python = script->syntax == FL_SYNTAX_PYTHON;

  self->lists_files |= fl_script_is (
      script, index, "readdir readdirSync glob globSync listdir scandir iterdir rglob walk");
  self->uses_snapshot |= fl_script_is (script, index,
                                       "toMatchSnapshot toThrowErrorMatchingSnapshot");

  if (fl_script_get_symbol (script, index - 1) == '.' || is_label (script, index))
    return;

  if (is_python && fl_script_is (script, index, "self cls"))
    add_chain (self->names, script, g_strdup ("self"), index + 1);
  else if (is_python && fl_script_is (script, index, "super"))
    add_chain (self->names, script, g_strdup ("super"), fl_script_skip (script, index + 1));
  else if (!g_hash_table_contains (locals, GUINT_TO_POINTER (index)))
    add_chain (self->names, script, fl_script_dup_token (script, index), index + 1);
}

/* Replaces each "{…}" of a Python string, and adds the names in those of an f-string. */
static void
read_fields (FlScriptUses *self, GString *value, gboolean has_code)
{
  const char *close;

  for (const char *open = value->str;
       (open = strchr (open, '{')) != NULL && (close = strchr (open, '}')) != NULL;)
    {
      gssize start = open - value->str;
      g_autofree char *field = g_strndup (open + 1, has_code ? close - open - 1 : 0);
      g_autoptr (FlScript) code = fl_script_new (FL_SYNTAX_PYTHON, field);

      for (guint i = 0; i < code->tokens->len; i++)
        if (fl_script_get_kind (code, i) == FL_TOKEN_WORD
            && fl_script_get_symbol (code, i - 1) != '.')
          add_chain (self->names, code, fl_script_dup_token (code, i), i + 1);

      g_string_insert (g_string_erase (value, start, close + 1 - open), start, "%s");
      open = value->str + start;
    }
}

static void
read_string (FlScriptUses *self, const FlScript *script, guint index)
{
  const FlToken *token = fl_script_get_token (script, index);
  const char *prefix = token->start;
  g_autoptr (GString) value = g_string_new (token->n_lead == 0 ? "%s" : "");
  guint callee = token->outer - 1;

  fl_script_append_string (script, index, value);
  if (script->syntax == FL_SYNTAX_JAVASCRIPT && fl_script_is (script, callee, "require import")
      && fl_script_get_symbol (script, index + 1) == ')' && callee + 2 == index)
    add_chain (self->modules, script, g_strdup (value->str), index + 2);
  else if (fl_script_is (script, callee, "usefixtures getfixturevalue"))
    g_ptr_array_add (self->fixtures, g_strdup (value->str));
  else
    {
      if (script->syntax == FL_SYNTAX_PYTHON)
        read_fields (self, value,
                     memchr (prefix, 'f', token->n_lead) != NULL
                         || memchr (prefix, 'F', token->n_lead) != NULL);
      g_ptr_array_add (self->strings, g_strdup (value->str));
    }
}

/* Whether a decorator gives the parameter @name its values, so that no fixture does. */
static gboolean
is_parametrized (const FlScript *script, const FlScriptNode *node, const char *name)
{
  for (guint i = node->first; i < node->name_first; i++)
    {
      guint close = fl_script_get_token (script, i + 1)->partner;
      gboolean is_listed = FALSE;

      if (!fl_script_is (script, i, "parametrize"))
        continue;

      for (guint j = i + 2; j < fl_script_find_symbol (script, i + 2, close, ","); j++)
        {
          g_autofree char *text = fl_script_dup_token (script, j);
          g_auto (GStrv) names = g_strsplit_set (text, "'\", ", -1);

          is_listed |= g_strv_contains ((const char *const *) names, name);
        }
      for (guint j = i + 2; j < close; j = fl_script_skip (script, j))
        is_listed &= !fl_script_is (script, j, "indirect");

      if (is_listed)
        return TRUE;
    }

  return FALSE;
}

static void
read_fixtures (FlScriptUses *self, const FlScript *script, const FlScriptNode *node)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (guint));

  if (script->syntax == FL_SYNTAX_PYTHON && (node->kind == FL_SCRIPT_TEST || node->fixture != NULL))
    fl_python_list_parameters (script, node->name_end, names);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *name = fl_script_dup_token (script, g_array_index (names, guint, i));

      if (!is_parametrized (script, node, name))
        g_ptr_array_add (self->fixtures, g_steal_pointer (&name));
    }
}

FlScriptUses *
fl_script_uses_new (const FlScript *script, const FlScriptNode *node)
{
  g_autoptr (GHashTable) locals = fl_script_find_locals (script, node);
  FlScriptUses *self = g_new0 (FlScriptUses, 1);

  self->names = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  self->modules = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  self->fixtures = g_ptr_array_new_with_free_func (g_free);
  self->strings = g_ptr_array_new_with_free_func (g_free);
  read_fixtures (self, script, node);

  for (guint i = node->first; (i = fl_script_find_own (script, node, i)) < node->end; i++)
    {
      const FlToken *token = fl_script_get_token (script, i);
      gboolean is_name = i >= node->name_first && i < node->name_end;

      /* What decides whether a test runs is not what it depends on. */
      if (script->syntax == FL_SYNTAX_PYTHON && token->symbol == '@'
          && (i == node->first || token[-1].kind == FL_TOKEN_MARK)
          && fl_python_is_switch (script, i + 1))
        i = fl_python_skip_statement (script, i, node->end) - 1;
      else if (token->kind == FL_TOKEN_WORD && !is_name)
        read_word (self, script, locals, i);
      else if (token->kind == FL_TOKEN_STRING && !is_name && !fl_script_is_docstring (script, i))
        read_string (self, script, i);
    }

  return self;
}

void
fl_script_uses_free (FlScriptUses *self)
{
  g_ptr_array_unref (self->names);
  g_ptr_array_unref (self->modules);
  g_ptr_array_unref (self->fixtures);
  g_ptr_array_unref (self->strings);
  g_free (self);
}
