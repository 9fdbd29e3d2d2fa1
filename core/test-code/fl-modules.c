/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-modules.h"

#include "base/fl-containers.h"
#include "base/fl-file.h"
#include "script/fl-python-syntax.h"
#include "script/fl-titles.h"
#include "test-code/fl-aliases.h"

/* Imports can go round in circles, and fan out as they do. */
#define MOST_DEPTH 32
#define MOST_STEPS 2000

struct _FlModules
{
  FlSourceFinder *finder;
  FlFileCache *cache;
  FlCommitNode *commit;
  const FlTestTree *tree;
  GPtrArray *consulted;
  GPtrArray *data;
  GHashTable *places;      /* from a folder and a module's name to its FlSource, or NULL */
  GHashTable *hierarchies; /* by FlScriptNode */
  GArray *trail;           /* the definitions that are being looked through */
  FlAliases *aliases;      /* NULL until they are first needed */
  guint n_steps;
};

guint
fl_definitions_find (GArray *definitions, FlDefinition definition)
{
  guint index = 0;

  while (index < definitions->len
         && (g_array_index (definitions, FlDefinition, index).source != definition.source
             || g_array_index (definitions, FlDefinition, index).node != definition.node))
    index++;

  return index;
}

FlModules *
fl_modules_new (FlSourceFinder *finder, FlCommitNode *commit, const FlTestTree *tree)
{
  FlModules *self = g_new0 (FlModules, 1);

  self->finder = finder;
  self->cache = fl_source_finder_get_cache (finder);
  self->commit = commit;
  self->tree = tree;
  self->consulted = g_ptr_array_new ();
  self->data = g_ptr_array_new ();
  self->places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->hierarchies = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  self->trail = g_array_new (FALSE, FALSE, sizeof (FlDefinition));

  return self;
}

void
fl_modules_free (FlModules *self)
{
  g_ptr_array_unref (self->consulted);
  g_ptr_array_unref (self->data);
  g_hash_table_unref (self->places);
  g_hash_table_unref (self->hierarchies);
  g_array_unref (self->trail);
  g_clear_pointer (&self->aliases, fl_aliases_free);
  g_free (self);
}

GPtrArray *
fl_modules_get_consulted (FlModules *self)
{
  return self->consulted;
}

GPtrArray *
fl_modules_get_data (FlModules *self)
{
  return self->data;
}

static FlRepoPath *
consult (FlModules *self, const char *text)
{
  FlRepoPath *path = fl_file_cache_get_path (self->cache, text);

  fl_ptr_array_add_once (self->consulted, path);

  return path;
}

FlSource *
fl_modules_open (FlModules *self, const char *path)
{
  FlRepoPath *file = self->tree == NULL || fl_test_tree_has (self->tree, path, 0)
                         ? consult (self, path)
                         : NULL;

  if (file == NULL || !fl_file_cache_has (self->cache, self->commit, file))
    return NULL;
  if (fl_traced_syntax_for_path (path) == fl_file_cache_get_syntax (self->cache))
    return fl_source_finder_load (self->finder, self->commit, file);

  fl_ptr_array_add_once (self->data, file);
  return NULL;
}

char *
fl_modules_dup_text (FlModules *self, const char *path)
{
  return fl_file_cache_dup_text (self->cache, self->commit, consult (self, path));
}

/* @name is relative to @folder, which starts with a slash at the top of the repository. */
static FlSource *
open_with_ending (FlModules *self, const char *folder, const char *name, const char *const *endings)
{
  g_autofree char *stem = g_canonicalize_filename (name, folder);
  FlSource *source = NULL;

  for (; *endings != NULL && source == NULL; endings++)
    {
      g_autofree char *path = g_strconcat (stem, *endings, NULL);

      source = fl_modules_open (self, path + strspn (path, "/"));
    }

  return source;
}

static gboolean
is_python (FlModules *self)
{
  return fl_file_cache_get_syntax (self->cache) == FL_SYNTAX_PYTHON;
}

static FlAliases *
get_aliases (FlModules *self)
{
  static const char *const python_settings[] = { "pytest.ini", "pyproject.toml", "tox.ini",
                                                 "setup.cfg", NULL };
  static const char *const js_settings[] = {
    "tsconfig.json",     "tsconfig.base.json", "jsconfig.json",     "package.json",
    "jest.config.js",    "jest.config.cjs",    "jest.config.mjs",   "jest.config.ts",
    "jest.config.json",  "vitest.config.js",   "vitest.config.mjs", "vitest.config.ts",
    "vitest.config.mts", "vite.config.js",     "vite.config.ts",    "webpack.config.js",
    "karma.conf.js",     "babel.config.js",    ".babelrc",          NULL
  };

  if (self->aliases != NULL)
    return self->aliases;

  self->aliases = fl_aliases_new ();
  for (const char *const *path = is_python (self) ? python_settings : js_settings; *path != NULL;
       path++)
    {
      g_autofree char *text = fl_modules_dup_text (self, *path);

      if (text != NULL)
        (is_python (self) ? fl_aliases_read_python : fl_aliases_read_js) (self->aliases, text);
    }

  return self->aliases;
}

static FlSource *
open_by_alias (FlModules *self, const char *name, const char *const *endings)
{
  g_auto (GStrv) paths = fl_aliases_resolve (get_aliases (self), name);
  FlSource *source = NULL;

  for (GStrv path = paths; *path != NULL && source == NULL; path++)
    source = open_with_ending (self, "/", *path, endings);

  return source;
}

static FlSource *
place_js_module (FlModules *self, const char *folder, const char *name)
{
  static const char *const endings[] = { "",           ".js",        ".ts",       ".jsx",
                                         ".tsx",       ".mjs",       ".cjs",      ".es6",
                                         ".json",      ".coffee",    "/index.js", "/index.ts",
                                         "/index.jsx", "/index.tsx", NULL };
  g_autofree char *stem = g_str_has_suffix (name, ".js")
                              ? g_strndup (name, strlen (name) - strlen (".js"))
                              : g_strdup (name);
  FlSource *source;

  /* TypeScript imports "a.js" for a.ts. */
  if (*name == '.')
    return open_with_ending (self, folder, stem, endings);

  source = open_by_alias (self, stem, endings);

  /* Frameworks have an alias for the top that no file of the project declares. */
  return source == NULL && strchr (name, '/') != NULL
             ? open_with_ending (self, "/", stem + strspn (stem, "@~/"), endings)
             : source;
}

/* Any folder above a test can be on its search path. */
static FlSource *
place_python_module (FlModules *self, const char *folder, const char *name)
{
  static const char *const endings[] = { "/__init__.py", ".py", NULL };
  gsize n_dots = strspn (name, ".");
  g_autofree char *tail = g_strdelimit (g_strdup (name + n_dots), ".", '/');
  g_autoptr (GString) way = g_string_new (NULL);
  FlSource *source = NULL;

  for (gsize i = 1; i < n_dots; i++)
    g_string_append (way, "../");
  g_string_append (way, tail);

  for (const char *p = folder; p != NULL && source == NULL;
       p = n_dots == 0 && p[1] != '\0' ? strchr (p + 1, '/') : NULL)
    {
      source = open_with_ending (self, folder, way->str, endings);
      g_string_prepend (way, "../");
    }

  return source == NULL && n_dots == 0 ? open_by_alias (self, tail, endings) : source;
}

FlSource *
fl_modules_place (FlModules *self, const char *from, const char *name)
{
  g_autofree char *folder = g_strdup_printf ("/%.*s", (int) (fl_path_get_name (from) - from), from);
  g_autofree char *key = g_strconcat (folder, "\n", name, NULL);
  gpointer source;

  if (!g_hash_table_lookup_extended (self->places, key, NULL, &source))
    {
      source = (is_python (self) ? place_python_module : place_js_module) (self, folder, name);
      g_hash_table_insert (self->places, g_steal_pointer (&key), source);
    }

  return source;
}

static gboolean look_in_scope (FlModules *self,
                               FlDefinition scope,
                               const char *const *words,
                               GArray *found);

/* An array of @first, unless that is NULL, and then @words. */
static const char **
prepend (const char *first, const char *const *words)
{
  guint n_words = g_strv_length ((GStrv) words);
  const char **all = g_new0 (const char *, n_words + 2);

  all[0] = first;
  memcpy (all + (first != NULL), words, n_words * sizeof *words);

  return all;
}

static gboolean
enter_import (FlModules *self, FlDefinition import, const char *const *rest, GArray *found)
{
  const FlScriptNode *node = fl_definition_get_node (import);
  g_autofree const char **words = prepend (g_strcmp0 (node->member, "*") != 0 ? node->member : NULL,
                                           rest);
  guint n_found = found->len;

  if (node->module != NULL)
    fl_modules_import (self, import.source->path->text, node->module, words, found);
  else if (*words != NULL)
    look_in_scope (self, fl_definition_get_outer (import), words, found);

  return found->len > n_found;
}

/* "exports.a = b" only passes b on. */
static gboolean
enter_alias (FlModules *self, FlDefinition export, const char *const *rest, GArray *found)
{
  const FlScript *script = export.source->script;
  const FlScriptNode *node = fl_definition_get_node (export);
  g_autofree char *name = fl_script_dup_token (script, node->end - 1);
  g_autofree const char **words = prepend (name, rest);

  return (node->end == MAX (node->first, node->name_end) + 1
          || fl_script_is (script, node->end - 2, "default"))
         && look_in_scope (self, fl_definition_get_outer (export), words, found);
}

/* Adds @definition, or what it passes the @rest of a name on to. Returns FALSE in a circle. */
static gboolean
enter (FlModules *self, FlDefinition definition, const char *const *rest, GArray *found)
{
  const FlScriptNode *node = fl_definition_get_node (definition);
  gboolean passes_on = FALSE;

  self->n_steps = self->trail->len > 0 ? self->n_steps + 1 : 0;
  if (self->trail->len >= MOST_DEPTH || self->n_steps >= MOST_STEPS
      || fl_definitions_find (self->trail, definition) < self->trail->len)
    return FALSE;

  g_array_append_val (self->trail, definition);
  if (node->kind == FL_SCRIPT_IMPORT)
    passes_on = enter_import (self, definition, rest, found);
  else if (node->kind == FL_SCRIPT_SUITE && *rest != NULL)
    {
      guint n_found = found->len;

      fl_modules_look_in_hierarchy (self, fl_modules_get_hierarchy (self, definition), 0, rest,
                                    found);
      passes_on = found->len > n_found;
    }
  else if (node->name == NULL)
    passes_on = enter_alias (self, definition, rest, found);
  g_array_set_size (self->trail, self->trail->len - 1);

  if (!passes_on)
    g_array_append_val (found, definition);

  return TRUE;
}

static gboolean
has_more_than_modules (GArray *found, guint first)
{
  for (guint i = first; i < found->len; i++)
    if (g_array_index (found, FlDefinition, i).node != FL_SCRIPT_TOP
        && g_strcmp0 (fl_definition_get_node (g_array_index (found, FlDefinition, i))->member, "*")
               != 0)
      return TRUE;

  return FALSE;
}

/* Through "from a import *" or "export * from 'a'". */
static gboolean
look_through_stars (FlModules *self, FlDefinition scope, const char *const *words, GArray *found)
{
  const FlScript *script = scope.source->script;
  GArray *nodes = fl_source_get_non_tests (scope.source);

  for (guint n = nodes->len; n-- > 0;)
    {
      guint i = g_array_index (nodes, guint, n);
      guint n_found = found->len;

      if (g_strcmp0 (fl_script_get_node (script, i)->member, "*") != 0
          || fl_script_get_node (script, i)->outer != scope.node)
        continue;

      enter (self, (FlDefinition){ scope.source, i }, words, found);
      if (has_more_than_modules (found, n_found))
        return TRUE;
      g_array_set_size (found, n_found);
    }

  return FALSE;
}

static gboolean
look_in_scope (FlModules *self, FlDefinition scope, const char *const *words, GArray *found)
{
  GPtrArray *namesakes = *words != NULL ? fl_source_find_nodes (scope.source, *words) : NULL;
  gboolean is_there = FALSE;

  for (guint i = 0; namesakes != NULL && i < namesakes->len; i++)
    {
      const FlScriptNode *node = namesakes->pdata[i];
      guint index = node - fl_script_get_node (scope.source->script, 0);

      if (node->outer == scope.node)
        is_there |= enter (self, (FlDefinition){ scope.source, index }, words + 1, found);
    }

  return is_there
         || (is_python (self) && scope.node == FL_SCRIPT_TOP
             && look_through_stars (self, scope, words, found));
}

void
fl_modules_look_up (FlModules *self, FlDefinition scope, const char *const *words, GArray *found)
{
  while (!look_in_scope (self, scope, words, found) && scope.node != FL_SCRIPT_TOP)
    scope = fl_definition_get_outer (scope);
}

void
fl_modules_look_in_hierarchy (FlModules *self,
                              GArray *hierarchy,
                              guint first,
                              const char *const *words,
                              GArray *found)
{
  while (*words != NULL && first < hierarchy->len
         && !look_in_scope (self, g_array_index (hierarchy, FlDefinition, first), words, found))
    first++;
}

/* With no @name, all that the module exports. */
static gboolean
enter_exports (FlModules *self,
               FlSource *source,
               const char *name,
               const char *const *rest,
               GArray *found)
{
  gboolean is_there = FALSE;

  for (guint i = 0; i < source->script->nodes->len; i++)
    {
      const char *exported = fl_script_get_node (source->script, i)->exported;

      if (exported != NULL && (name == NULL || g_str_equal (exported, name)))
        is_there |= enter (self, (FlDefinition){ source, i }, rest, found);
    }

  return is_there;
}

/* Where there is no telling what is taken from a module, all that it declares can be. */
static void
enter_all (FlModules *self, FlSource *source, GArray *found)
{
  for (guint i = 0; i < source->script->nodes->len; i++)
    {
      const FlScriptNode *node = fl_script_get_node (source->script, i);

      if (node->outer == FL_SCRIPT_TOP && node->name != NULL && node->kind != FL_SCRIPT_TEST
          && node->kind != FL_SCRIPT_IMPORT)
        enter (self, (FlDefinition){ source, i }, (const char *[]){ NULL }, found);
    }
}

static void
import_js (FlModules *self, FlDefinition module, const char *const *words, GArray *found)
{
  gboolean is_default = g_strcmp0 (*words, "default") == 0;

  if (*words != NULL
      && (enter_exports (self, module.source, *words, words + 1, found)
          || look_through_stars (self, module, words, found)))
    return;

  if (is_default)
    import_js (self, module, words + 1, found);
  else if (!enter_exports (self, module.source, *words != NULL ? "default" : NULL, words, found)
           && !enter_exports (self, module.source, NULL, words, found))
    enter_all (self, module.source, found);
}

void
fl_modules_import (FlModules *self,
                   const char *from,
                   const char *name,
                   const char *const *words,
                   GArray *found)
{
  FlDefinition module = { fl_modules_place (self, from, name), FL_SCRIPT_TOP };

  if (module.source != NULL)
    g_array_append_val (found, module);

  if (!is_python (self))
    {
      if (module.source != NULL)
        import_js (self, module, words, found);
    }
  else if (*words == NULL)
    {
      if (module.source != NULL)
        enter_all (self, module.source, found);
    }
  else if (module.source == NULL || !look_in_scope (self, module, words, found))
    {
      g_autofree char *inner = g_strconcat (name, g_str_has_suffix (name, ".") ? "" : ".", *words,
                                            NULL);

      fl_modules_import (self, from, inner, words + 1, found);
    }
}

gboolean
fl_modules_find (FlModules *self, FlDefinition scope, const char *const *words, FlDefinition *found)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (FlDefinition));

  fl_modules_look_up (self, scope, words, all);
  for (guint i = all->len; i-- > 0;)
    {
      *found = g_array_index (all, FlDefinition, i);
      if (found->node != FL_SCRIPT_TOP && fl_definition_get_node (*found)->kind != FL_SCRIPT_IMPORT)
        return TRUE;
    }

  return FALSE;
}

static gboolean
find_base (FlModules *self, FlDefinition class, const char *name, FlDefinition *base)
{
  g_auto (GStrv) words = g_strsplit (name, ".", -1);
  gboolean is_there;

  /* A class can have the name of its base. */
  g_array_append_val (self->trail, class);
  is_there = fl_modules_find (self, fl_definition_get_outer (class), (const char *const *) words,
                              base);
  g_array_set_size (self->trail, self->trail->len - 1);

  return is_there && fl_definition_get_node (*base)->kind == FL_SCRIPT_SUITE;
}

GStrv
fl_modules_list_foreign_bases (FlModules *self, FlDefinition class)
{
  g_auto (GStrv) bases = fl_python_list_bases (class.source->script,
                                               fl_definition_get_node (class));
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  FlDefinition base;

  self->n_steps = 0;
  for (GStrv name = bases; *name != NULL; name++)
    if (!g_str_equal (*name, "object") && !find_base (self, class, *name, &base))
      g_strv_builder_add (names, *name);

  return g_strv_builder_end (names);
}

GArray *
fl_modules_get_hierarchy (FlModules *self, FlDefinition class)
{
  const FlScriptNode *node = fl_definition_get_node (class);
  GArray *hierarchy = g_hash_table_lookup (self->hierarchies, node);
  g_auto (GStrv) bases = NULL;

  if (hierarchy != NULL)
    return hierarchy;

  /* It is listed before it is whole, since finding a base can ask for it again. */
  hierarchy = g_array_new (FALSE, FALSE, sizeof (FlDefinition));
  g_hash_table_insert (self->hierarchies, (gpointer) node, hierarchy);
  g_array_append_val (hierarchy, class);

  self->n_steps = self->trail->len > 0 ? self->n_steps : 0;
  g_array_append_val (self->trail, class);
  bases = fl_python_list_bases (class.source->script, node);
  for (GStrv name = bases; *name != NULL; name++)
    {
      g_autoptr (GArray) further = NULL;
      FlDefinition base;

      if (!find_base (self, class, *name, &base))
        continue;

      /* A class that two bases share comes after both. */
      further = g_array_copy (fl_modules_get_hierarchy (self, base));
      for (guint i = 0; i < further->len; i++)
        {
          guint place = fl_definitions_find (hierarchy, g_array_index (further, FlDefinition, i));

          if (place > 0 && place < hierarchy->len)
            g_array_remove_index (hierarchy, place);
          if (place > 0)
            g_array_append_val (hierarchy, g_array_index (further, FlDefinition, i));
        }
    }
  g_array_set_size (self->trail, self->trail->len - 1);

  return hierarchy;
}

static gboolean
find_require (FlModules *modules, FlSource *index, FlSource *source, FlDefinition *found)
{
  for (*found = (FlDefinition){ index, 0 }; found->node < index->script->nodes->len; found->node++)
    {
      const FlScriptNode *node = fl_definition_get_node (*found);

      if (node->module != NULL && node->name == NULL
          && fl_modules_place (modules, index->path->text, node->module) == source)
        return TRUE;
    }

  return FALSE;
}

static gboolean
find_loader (FlModules *modules, FlSource *source, FlDefinition *found)
{
  const char *path = source->path->text;

  for (gssize length = fl_path_get_name (path) - path; length > 0; length--)
    if (path[length - 1] == '/')
      {
        g_autofree char *name = g_strdup_printf ("%.*sindex.js", (int) length, path);
        FlSource *index = fl_modules_open (modules, name);

        if (index != NULL && index != source && find_require (modules, index, source, found))
          return TRUE;
      }

  return FALSE;
}

GArray *
fl_js_list_loaders (FlModules *modules, FlSource *source)
{
  GArray *loaders = g_array_new (FALSE, FALSE, sizeof (FlDefinition));
  gboolean has_suite = FALSE;

  for (FlDefinition loader; find_loader (modules, source, &loader); source = loader.source)
    {
      g_array_append_val (loaders, loader);
      has_suite |= fl_definition_get_node (loader)->outer != FL_SCRIPT_TOP;
    }

  return g_array_set_size (loaders, has_suite ? loaders->len : 0);
}

char *
fl_js_dup_title_prefix (FlModules *modules, FlSource *source)
{
  g_autoptr (GArray) loaders = fl_js_list_loaders (modules, source);
  GString *prefix = g_string_new (NULL);

  for (guint i = loaders->len; i-- > 0;)
    {
      FlDefinition loader = g_array_index (loaders, FlDefinition, i);
      g_autofree char *suites = fl_script_dup_suites (loader.source->script, loader.node, " ");
      g_autofree char *title = fl_title_normalize (suites);

      if (*title != '\0')
        g_string_append_printf (prefix, "%s ", title);
    }

  return g_string_free (prefix, FALSE);
}
