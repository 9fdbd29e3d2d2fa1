/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-script-dependencies.h"

#include "base/fl-containers.h"
#include "script/fl-script-code.h"
#include "script/fl-script-uses.h"

static GArray *
new_definitions (void)
{
  return g_array_new (FALSE, FALSE, sizeof (FlDefinition));
}

FlScriptDependencies *
fl_script_dependencies_new (FlModules *modules, FlDefinition test)
{
  FlScriptDependencies *self = g_new0 (FlScriptDependencies, 1);

  self->modules = modules;
  self->definitions = new_definitions ();
  self->clues.strings = g_ptr_array_new_with_free_func (g_free);
  self->seen = g_hash_table_new (NULL, NULL);
  self->hosts = new_definitions ();
  self->providers = new_definitions ();
  fl_script_dependencies_add (self, test);

  return self;
}

void
fl_script_dependencies_free (FlScriptDependencies *self)
{
  g_array_unref (self->definitions);
  g_ptr_array_unref (self->clues.strings);
  g_hash_table_unref (self->seen);
  g_array_unref (self->hosts);
  g_array_unref (self->providers);
  g_free (self);
}

static gboolean
is_python (FlDefinition definition)
{
  return definition.source->script->syntax == FL_SYNTAX_PYTHON;
}

/* Whether a statement only fills in the name that it starts with: "a.b = 1" or "a.push(1)". */
static gboolean
is_assignment (const FlScript *script, const FlScriptNode *node)
{
  guint i = node->first + 1;

  while (fl_script_is (script, i, ". ["))
    i = fl_script_get_symbol (script, i) == '.' ? i + 2 : fl_script_skip (script, i);

  return node->kind == FL_SCRIPT_STATEMENT
         && (fl_script_is (script, i, "= +=")
             || fl_script_is (script, i - 1, "push append extend update"));
}

static gboolean
fills_in (const FlScript *script, const FlScriptNode *statement, const FlScriptNode *variable)
{
  return variable->name != NULL && variable->kind != FL_SCRIPT_IMPORT
         && statement->outer == variable->outer
         && fl_script_is (script, statement->first, variable->name)
         && is_assignment (script, statement);
}

void
fl_script_dependencies_add (FlScriptDependencies *self, FlDefinition definition)
{
  const FlScript *script = definition.source->script;
  const FlScriptNode *node = fl_definition_get_node (definition);
  GPtrArray *statements;

  if (!g_hash_table_add (self->seen,
                         definition.node != FL_SCRIPT_TOP ? (gpointer) node : (gpointer) script))
    return;

  /* Hooks at the top of any JavaScript file run around every test. */
  if (definition.node == FL_SCRIPT_TOP)
    fl_script_dependencies_add_scope (self, definition, !is_python (definition));
  else
    g_array_append_val (self->definitions, definition);

  statements = node->name != NULL ? fl_source_find_statements (definition.source, node->name)
                                  : NULL;
  for (guint i = 0; statements != NULL && i < statements->len; i++)
    {
      const FlScriptNode *statement = statements->pdata[i];

      if (fills_in (script, statement, node))
        fl_script_dependencies_add (
            self, (FlDefinition){ definition.source, statement - fl_script_get_node (script, 0) });
    }
}

/* What a file does for its own tests is of no concern to those that are loaded with it. */
static void
add_loaded_module (FlScriptDependencies *self, FlDefinition import)
{
  FlSource *source = fl_modules_place (self->modules, import.source->path->text,
                                       fl_definition_get_node (import)->module);

  if (source != NULL && !fl_script_has_tests (source->script))
    fl_script_dependencies_add (self, (FlDefinition){ source, FL_SCRIPT_TOP });
}

/* A statement that fills in a variable matters only to the users of that, and one that calls a
 * function full of tests only to those. */
static gboolean
serves_others (FlScriptDependencies *self, FlDefinition statement)
{
  const FlScript *script = statement.source->script;
  const FlScriptNode *node = fl_definition_get_node (statement);
  g_autofree char *first = fl_script_dup_token (script, node->first);
  g_autofree char *member = fl_script_get_symbol (script, node->first + 1) == '.'
                                ? fl_script_dup_token (script, node->first + 2)
                                : NULL;
  FlDefinition meant;

  return fl_modules_find (self->modules, fl_definition_get_outer (statement),
                          FL_STRV (first, member), &meant)
         && (fl_definition_get_node (meant)->kind == FL_SCRIPT_BLOCK
             || (meant.source == statement.source
                 && fills_in (script, node, fl_definition_get_node (meant))));
}

/* A hook in a loop or under a condition serves the whole suite around that. */
static guint
find_suite (const FlScript *script, guint outer)
{
  while (outer != FL_SCRIPT_TOP && fl_script_get_node (script, outer)->kind == FL_SCRIPT_BLOCK
         && fl_script_get_node (script, outer)->name == NULL
         && fl_script_get_node (script, outer)->exported == NULL)
    outer = fl_script_get_node (script, outer)->outer;

  return outer;
}

void
fl_script_dependencies_add_scope (FlScriptDependencies *self,
                                  FlDefinition scope,
                                  gboolean with_hooks)
{
  const FlScript *script = scope.source->script;
  GArray *nodes = fl_source_get_non_tests (scope.source);

  for (guint i = 0; i < nodes->len; i++)
    {
      FlDefinition definition = { scope.source, g_array_index (nodes, guint, i) };
      const FlScriptNode *node = fl_definition_get_node (definition);

      if (node->kind == FL_SCRIPT_HOOK
              ? with_hooks
                    && (node->outer == scope.node || find_suite (script, node->outer) == scope.node)
              : node->kind == FL_SCRIPT_STATEMENT && node->outer == scope.node
                    && !serves_others (self, definition))
        fl_script_dependencies_add (self, definition);
      else if (node->kind == FL_SCRIPT_IMPORT && node->outer == scope.node && node->name == NULL
               && node->exported == NULL && node->module != NULL)
        add_loaded_module (self, definition);
    }
}

/* The code under test can call any member of a helper class. */
static void
add_helper_class (FlScriptDependencies *self, FlDefinition helper)
{
  GArray *hierarchy = fl_modules_get_hierarchy (self->modules, helper);

  for (guint i = 0; i < hierarchy->len; i++)
    {
      FlDefinition class = g_array_index (hierarchy, FlDefinition, i);
      const FlScript *script = class.source->script;

      if (fl_definitions_find (self->hosts, class) < self->hosts->len)
        continue;

      fl_script_dependencies_add (self, class);
      for (guint j = class.node + 1; j < script->nodes->len; j++)
        if (fl_script_get_node (script, j)->first < fl_definition_get_node (class)->end
            && fl_script_get_node (script, j)->outer != FL_SCRIPT_TOP
            && fl_script_get_node (script, j)->kind != FL_SCRIPT_TEST)
          fl_script_dependencies_add (self, (FlDefinition){ class.source, j });
    }
}

static void
look_up_attribute (FlScriptDependencies *self,
                   FlDefinition user,
                   const char *const *words,
                   GArray *found)
{
  FlDefinition class = fl_definition_get_outer (user);
  GArray *hierarchy = self->hosts;

  if (class.node == FL_SCRIPT_TOP)
    return;

  /* A base class that calls one of its own methods gets the host's override. */
  if (fl_definitions_find (hierarchy, class) == hierarchy->len)
    hierarchy = fl_modules_get_hierarchy (self->modules, class);
  fl_modules_look_in_hierarchy (
      self->modules, hierarchy,
      g_str_equal (*words, "super") ? fl_definitions_find (hierarchy, class) + 1 : 0, words + 1,
      found);
}

/* The body of a method does not see the names of its class, though its decorators do. */
static void
look_up_python_name (FlScriptDependencies *self,
                     FlDefinition user,
                     const char *const *words,
                     GArray *found)
{
  const FlScript *script = user.source->script;
  guint first = fl_definition_get_node (user)->first;

  if (g_str_equal (*words, "self") || g_str_equal (*words, "super"))
    {
      look_up_attribute (self, user, words, found);
      return;
    }

  fl_modules_look_up (self->modules, (FlDefinition){ user.source, FL_SCRIPT_TOP }, words, found);
  if (!fl_script_is (script, first, "def async")
      && fl_definition_get_node (user)->outer != FL_SCRIPT_TOP)
    fl_modules_look_up (self->modules, fl_definition_get_outer (user), words, found);
}

static void
look_up_js_name (FlScriptDependencies *self,
                 FlDefinition user,
                 const char *const *words,
                 GArray *found)
{
  const FlScript *script = user.source->script;

  words += g_str_equal (*words, "module") && words[1] != NULL;
  if (!g_str_equal (*words, "exports") && !g_str_equal (*words, "this"))
    fl_modules_look_up (self->modules, fl_definition_get_outer (user), words, found);
  else
    for (guint i = 0; words[1] != NULL && i < script->nodes->len; i++)
      if (g_strcmp0 (fl_script_get_node (script, i)->exported, words[1]) == 0)
        g_array_append_vals (found, &(FlDefinition){ user.source, i }, 1);
}

/* A fixture that asks for its own name gets the one that it overrides. */
static void
look_up_fixture (FlScriptDependencies *self, FlDefinition user, const char *name, GArray *found)
{
  gboolean is_past = g_strcmp0 (fl_definition_get_node (user)->fixture, name) != 0;

  for (guint i = 0; i < self->providers->len; i++)
    {
      FlDefinition provider = g_array_index (self->providers, FlDefinition, i);
      GArray *nodes = fl_source_get_non_tests (provider.source);
      FlDefinition fixture = { NULL };

      for (guint j = 0; j < nodes->len; j++)
        {
          FlDefinition candidate = { provider.source, g_array_index (nodes, guint, j) };
          const FlScriptNode *node = fl_definition_get_node (candidate);

          if (node->outer == provider.node && g_strcmp0 (node->fixture, name) == 0)
            fixture = candidate;
        }

      if (fixture.source == NULL
          && (provider.node != FL_SCRIPT_TOP
              || !fl_modules_find (self->modules, provider, FL_STRV (name), &fixture)
              || fl_definition_get_node (fixture)->fixture == NULL))
        continue;

      if (is_past)
        {
          g_array_append_val (found, fixture);
          return;
        }
      is_past = fixture.source == user.source && fixture.node == user.node;
    }
}

/* Of a path that is computed in part, only the folders and the name at its end are known. */
static void
add_clue (FlScriptDependencies *self, const char *string)
{
  const char *tail = g_strrstr (string, "%s/");

  g_ptr_array_add (self->clues.strings, g_strdup (tail != NULL ? tail + strlen ("%s/") : string));
}

static void
follow (FlScriptDependencies *self, FlDefinition user)
{
  g_autoptr (FlScriptUses) uses = fl_script_uses_new (user.source->script,
                                                      fl_definition_get_node (user));
  g_autoptr (GArray) found = new_definitions ();

  for (guint i = 0; i < uses->names->len; i++)
    (is_python (user) ? look_up_python_name : look_up_js_name) (self, user, uses->names->pdata[i],
                                                                found);
  for (guint i = 0; i < uses->modules->len; i++)
    {
      const char *const *words = uses->modules->pdata[i];

      fl_modules_import (self->modules, user.source->path->text, *words, words + 1, found);
    }
  for (guint i = 0; i < uses->fixtures->len; i++)
    look_up_fixture (self, user, uses->fixtures->pdata[i], found);

  for (guint i = 0; i < found->len; i++)
    {
      FlDefinition definition = g_array_index (found, FlDefinition, i);

      (fl_definition_get_node (definition)->kind == FL_SCRIPT_SUITE
           ? add_helper_class
           : fl_script_dependencies_add) (self, definition);
    }

  for (guint i = 0; i < uses->strings->len; i++)
    add_clue (self, uses->strings->pdata[i]);
  self->clues.lists_files |= uses->lists_files;
  self->uses_snapshot |= uses->uses_snapshot;
}

/* An import that is left leads out of the tree, and what only switches tests says nothing. */
static gboolean
has_uses (FlDefinition definition)
{
  const FlScriptNode *node = fl_definition_get_node (definition);
  g_autofree char *code = NULL;

  if (node->kind != FL_SCRIPT_BLOCK && node->kind != FL_SCRIPT_HOOK)
    return node->kind != FL_SCRIPT_IMPORT;

  code = fl_script_normalize_node (definition.source->script, node);

  return *code != '\0';
}

void
fl_script_dependencies_follow (FlScriptDependencies *self)
{
  for (; self->n_followed < self->definitions->len; self->n_followed++)
    if (has_uses (g_array_index (self->definitions, FlDefinition, self->n_followed)))
      follow (self, g_array_index (self->definitions, FlDefinition, self->n_followed));
}
