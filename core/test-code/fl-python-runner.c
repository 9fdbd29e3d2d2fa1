/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-file.h"
#include "script/fl-script-uses.h"
#include "test-code/fl-script-dependencies.h"

static gboolean
inherits (FlScriptDependencies *deps, FlDefinition subclass, FlDefinition class)
{
  GArray *hierarchy = fl_definition_get_node (subclass)->kind == FL_SCRIPT_SUITE
                          ? fl_modules_get_hierarchy (deps->modules, subclass)
                          : NULL;

  return hierarchy != NULL && fl_definitions_find (hierarchy, class) < hierarchy->len;
}

/* @name was the host's at the fix. If it had another before, it is the subclass that is most alike.
 */
static FlDefinition
find_host (FlScriptDependencies *deps, FlSource *source, const char *name, FlDefinition class)
{
  g_auto (GStrv) words = g_strsplit (name, ".", -1);
  FlDefinition host = class;
  gsize best = 0;

  if (*words == NULL)
    return class;
  if (fl_modules_find (deps->modules, (FlDefinition){ source, FL_SCRIPT_TOP },
                       (const char *const *) words, &host)
      && inherits (deps, host, class))
    return host;

  host = class;
  for (FlDefinition subclass = { source, 0 }; subclass.node < source->script->nodes->len;
       subclass.node++)
    {
      const char *own = fl_definition_get_node (subclass)->name;
      gsize likeness = 1;

      if (fl_definition_get_node (subclass) == fl_definition_get_node (class)
          || !inherits (deps, subclass, class))
        continue;

      for (const char *p = own; p[0] != '\0' && p[1] != '\0'; p++)
        likeness += strstr (name, (char[]){ p[0], p[1], '\0' }) != NULL;
      if (likeness > best)
        {
          best = likeness;
          host = subclass;
        }
    }

  return host;
}

/* Whether a base of the host is a framework's, which can use members that no test names. */
static gboolean
has_foreign_base (FlScriptDependencies *deps)
{
  for (guint i = 0; i < deps->hosts->len; i++)
    {
      FlDefinition class = g_array_index (deps->hosts, FlDefinition, i);
      g_auto (GStrv) bases = fl_modules_list_foreign_bases (deps->modules, class);

      for (GStrv base = bases; *base != NULL; base++)
        if (!g_str_equal (*base, "unittest.TestCase")
            && (!g_str_equal (*base, "TestCase")
                || strstr (class.source->text, "unittest") == NULL))
          return TRUE;
    }

  return FALSE;
}

static gboolean
is_named_in_file (const FlScript *script, const FlScriptNode *member)
{
  for (guint i = 0; i < script->tokens->len; i++)
    if (i != member->name_first && fl_script_get_symbol (script, i - 1) == '.'
        && fl_script_is (script, i, member->name))
      return TRUE;

  return FALSE;
}

/* Adds the member of that name which is not overridden. Marks add up instead. */
static void
add_member (FlScriptDependencies *deps, FlDefinition member)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (FlDefinition));
  const char *name = fl_definition_get_node (member)->name;

  fl_modules_look_in_hierarchy (deps->modules, deps->hosts, 0, (const char *[]){ name, NULL },
                                found);
  if (g_str_equal (name, "pytestmark") || fl_definitions_find (found, member) < found->len)
    fl_script_dependencies_add (deps, member);
}

static void
add_classes (FlScriptDependencies *deps)
{
  gboolean has_framework_base = has_foreign_base (deps);

  for (guint i = 0; i < deps->hosts->len; i++)
    {
      FlDefinition class = g_array_index (deps->hosts, FlDefinition, i);
      const FlScript *script = class.source->script;
      GArray *nodes = fl_source_get_non_tests (class.source);

      g_array_append_val (deps->providers, class);
      fl_script_dependencies_add (deps, class);
      fl_script_dependencies_add (deps, (FlDefinition){ class.source, FL_SCRIPT_TOP });
      fl_script_dependencies_add_scope (deps, class, FALSE);

      for (guint j = 0; j < nodes->len; j++)
        {
          FlDefinition member = { class.source, g_array_index (nodes, guint, j) };
          const FlScriptNode *node = fl_definition_get_node (member);

          if (node->outer == class.node
              && (node->kind == FL_SCRIPT_HOOK
                  || (has_framework_base
                      && (node->kind == FL_SCRIPT_VARIABLE || node->kind == FL_SCRIPT_FUNCTION)
                      && node->fixture == NULL && !is_named_in_file (script, node))))
            add_member (deps, member);
        }
    }
}

static void add_provider (FlScriptDependencies *deps, FlSource *source);

static void
add_plugins (FlScriptDependencies *deps, FlSource *source, const FlScriptNode *list)
{
  g_autoptr (FlScriptUses) uses = fl_script_uses_new (source->script, list);

  for (guint i = 0; i < uses->strings->len; i++)
    add_provider (deps,
                  fl_modules_place (deps->modules, source->path->text, uses->strings->pdata[i]));
}

/* A fixture that is used without being asked for works wherever it is imported. */
static void
add_imported_hooks (FlScriptDependencies *deps, FlSource *source, const FlScriptNode *import)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (FlDefinition));

  fl_modules_import (deps->modules, source->path->text, import->module,
                     (const char *[]){ import->name != NULL ? import->member : NULL, NULL }, found);
  for (guint i = 0; i < found->len; i++)
    {
      const FlScriptNode *node = fl_definition_get_node (g_array_index (found, FlDefinition, i));

      if (node->kind == FL_SCRIPT_HOOK
          && (import->name == NULL || g_str_equal (node->name, import->member)))
        fl_script_dependencies_add (deps, g_array_index (found, FlDefinition, i));
    }
}

static void
add_provider (FlScriptDependencies *deps, FlSource *source)
{
  FlDefinition module = { source, FL_SCRIPT_TOP };
  GArray *nodes;

  if (source == NULL || fl_definitions_find (deps->providers, module) < deps->providers->len)
    return;

  g_array_append_val (deps->providers, module);
  fl_script_dependencies_add_scope (deps, module, TRUE);

  nodes = fl_source_get_non_tests (source);
  for (guint i = 0; i < nodes->len; i++)
    {
      const FlScriptNode *node = fl_script_get_node (source->script,
                                                     g_array_index (nodes, guint, i));

      if (g_strcmp0 (node->name, "pytest_plugins") == 0)
        add_plugins (deps, source, node);
      else if (node->kind == FL_SCRIPT_IMPORT && node->member != NULL)
        add_imported_hooks (deps, source, node);
    }
}

static void
add_folders (FlScriptDependencies *deps, const char *path)
{
  for (gssize length = fl_path_get_name (path) - path; length >= 0; length--)
    if (length == 0 || path[length - 1] == '/')
      {
        g_autofree char *conftest = g_strdup_printf ("%.*sconftest.py", (int) length, path);
        g_autofree char *init = g_strdup_printf ("%.*s__init__.py", (int) length, path);
        FlSource *package = fl_modules_open (deps->modules, init);

        add_provider (deps, fl_modules_open (deps->modules, conftest));
        if (package != NULL)
          fl_script_dependencies_add_scope (deps, (FlDefinition){ package, FL_SCRIPT_TOP }, TRUE);
      }
}

void
fl_python_runner_add (FlScriptDependencies *deps, FlSource *host, const char *name)
{
  FlDefinition test = g_array_index (deps->definitions, FlDefinition, 0);
  FlDefinition class = fl_definition_get_outer (test);

  /* The module and the class around a doctest are what it tests. */
  if (fl_definition_get_node (test)->kind == FL_SCRIPT_DOCTEST)
    {
      add_folders (deps, host->path->text);
      return;
    }

  if (class.node != FL_SCRIPT_TOP)
    {
      GArray *hierarchy;

      class = find_host (deps, host, name != NULL ? name : "", class);
      hierarchy = fl_modules_get_hierarchy (deps->modules, class);
      g_array_append_vals (deps->hosts, hierarchy->data, hierarchy->len);
      add_classes (deps);
    }

  /* pytest gives a nested class the fixtures and the marks of those around it. */
  while ((class = fl_definition_get_outer (class)).node != FL_SCRIPT_TOP)
    {
      g_array_append_val (deps->providers, class);
      fl_script_dependencies_add (deps, class);
      fl_script_dependencies_add_scope (deps, class, TRUE);
    }

  add_provider (deps, host);
  add_folders (deps, host->path->text);
}
