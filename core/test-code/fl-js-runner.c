/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-text.h"
#include "script/fl-script-uses.h"
#include "script/fl-titles.h"
#include "test-code/fl-modules.h"
#include "test-code/fl-script-dependencies.h"

#define OPTION "(?:--require|--file|\\s-r|^-r)[= ]+[^\\s\"]+"
#define KEY "\\b(?:require|file|setupFiles\\w*|setupTestFrameworkScriptFile)[\"']?\\s*:\\s*"
#define VALUE "(?:\\[[^]]*|(?:-\\s+\\S+\\s*)+|\\S+)"

/* Adds the modules that the settings of Mocha or Jest load before the tests. */
static void
add_set_up_files (FlScriptDependencies *deps, const char *settings)
{
  static GRegex *compiled;
  GRegex *pattern = fl_regex_get (&compiled, OPTION "|" KEY VALUE, G_REGEX_RAW);
  g_autofree char *text = fl_modules_dup_text (deps->modules, settings);
  g_autoptr (GMatchInfo) match = NULL;

  if (text == NULL)
    return;

  for (g_regex_match (pattern, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *setting = g_match_info_fetch (match, 0);
      g_auto (GStrv) words = g_strsplit_set (setting, " \t\n\"',[=>", -1);

      for (GStrv word = words; *word != NULL; word++)
        {
          g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (FlDefinition));
          g_autofree char *name = g_strconcat ("./", *word, NULL);

          if (strpbrk (*word, "./") != NULL)
            fl_modules_import (deps->modules, "", name, (const char *[]){ NULL }, found);
          for (guint i = 0; i < found->len; i++)
            fl_script_dependencies_add (deps, g_array_index (found, FlDefinition, i));
        }
    }
}

/* Keeps the routes that come nearest to @title. It was the test's at the fix, so at an earlier
 * commit it may fit none of them. */
static void
keep_nearest (GPtrArray *routes, const FlScript *script, const char *title)
{
  g_autofree gint64 *ratings = g_new0 (gint64, routes->len);
  gint64 best = 0;

  for (guint i = 0; i < routes->len; i++)
    {
      ratings[i] = fl_route_fit (routes->pdata[i], script, title).rating;
      best = MAX (best, ratings[i]);
    }

  for (guint i = routes->len; i-- > 0;)
    if (ratings[i] < best)
      g_ptr_array_remove_index (routes, i);
}

static void
add_routes (FlScriptDependencies *deps, FlSource *source, GPtrArray *routes)
{
  for (guint i = 0; i < routes->len; i++)
    {
      GArray *nodes = ((FlRoute *) routes->pdata[i])->nodes;

      for (guint j = 0; j < nodes->len; j++)
        {
          FlDefinition definition = { source, g_array_index (nodes, guint, j) };

          fl_script_dependencies_add (deps, definition);
          fl_script_dependencies_add_scope (deps, fl_definition_get_outer (definition), TRUE);
        }
    }
}

static gboolean
calls (FlScriptDependencies *deps, FlDefinition caller, FlDefinition function)
{
  g_autoptr (FlScriptUses) uses = fl_script_uses_new (caller.source->script,
                                                      fl_definition_get_node (caller));
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (FlDefinition));

  for (guint i = 0; i < uses->names->len; i++)
    fl_modules_look_up (deps->modules, fl_definition_get_outer (caller), uses->names->pdata[i],
                        found);
  for (guint i = 0; i < uses->modules->len; i++)
    {
      const char *const *words = uses->modules->pdata[i];

      fl_modules_import (deps->modules, caller.source->path->text, *words, words + 1, found);
    }

  return fl_definitions_find (found, function) < found->len;
}

/* The routes of @host to a function that the test's file exports, and that the test is in. */
static GPtrArray *
list_calls (FlScriptDependencies *deps, FlSource *host, FlDefinition test, const FlRoute *route)
{
  GPtrArray *routes = fl_routes_new ();

  for (guint i = 0; i < host->script->nodes->len; i++)
    {
      FlScriptKind kind = fl_script_get_node (host->script, i)->kind;
      gboolean is_caller = FALSE;

      for (guint j = 1;
           j < route->nodes->len && (kind == FL_SCRIPT_STATEMENT || kind == FL_SCRIPT_SUITE); j++)
        is_caller |= calls (deps, (FlDefinition){ host, i },
                            (FlDefinition){ test.source, g_array_index (route->nodes, guint, j) });
      if (is_caller)
        g_ptr_array_extend_and_steal (routes, fl_script_list_routes (host->script, i));
    }

  return routes;
}

void
fl_js_runner_add (FlScriptDependencies *deps, FlSource *host, const char *name)
{
  static const char *const settings[] = { "test/mocha.opts", ".mocharc.js",    ".mocharc.cjs",
                                          ".mocharc.json",   ".mocharc.yml",   ".mocharc.yaml",
                                          "jest.config.js",  "jest.config.ts", "jest.config.json",
                                          "package.json" };
  FlDefinition test = g_array_index (deps->definitions, FlDefinition, 0);
  g_autoptr (GPtrArray) routes = fl_script_list_routes (test.source->script, test.node);
  g_autoptr (GArray) loaders = fl_js_list_loaders (deps->modules, host);

  keep_nearest (routes, test.source->script, name);
  add_routes (deps, test.source, routes);
  fl_script_dependencies_add (deps, (FlDefinition){ test.source, FL_SCRIPT_TOP });

  if (host != test.source && routes->len > 0)
    {
      g_autoptr (GPtrArray) further = list_calls (deps, host, test, routes->pdata[0]);

      keep_nearest (further, host->script, name);
      add_routes (deps, host, further);
    }

  for (guint i = 0; i < loaders->len; i++)
    {
      FlDefinition loader = g_array_index (loaders, FlDefinition, i);
      g_autoptr (GPtrArray) further = fl_script_list_routes (loader.source->script, loader.node);

      add_routes (deps, loader.source, further);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    add_set_up_files (deps, settings[i]);
}
