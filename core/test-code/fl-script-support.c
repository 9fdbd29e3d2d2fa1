/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-containers.h"
#include "base/fl-file.h"
#include "script/fl-script-code.h"
#include "script/fl-titles.h"
#include "test-code/fl-script-dependencies.h"
#include "test-code/fl-support.h"

#define LONGEST_LABEL 40

/* A definition that a test depends on. Its strings are from the cache's pool. */
typedef struct
{
  FlRepoPath *path;
  const char *name;  /* identifies it, wherever it moves */
  const char *label; /* is shown to the user */
  const char *text;
  const char *code;
  guint line;
  const char *module; /* of an import */
} Item;

/* Where the source imports from is left out, since that changes whenever a file moves. */
static char *
normalize_import (FlDefinition import)
{
  const FlScriptNode *node = fl_definition_get_node (import);
  const char *path = import.source->path->text;
  g_autofree char *folder = g_strdup_printf ("/%.*s", (int) (fl_path_get_name (path) - path), path);
  g_autofree char *module = NULL;
  const char *name;

  if (node->module == NULL || (node->member != NULL && !g_str_equal (node->member, "default")))
    return g_strdup (node->member);
  if (import.source->script->syntax == FL_SYNTAX_PYTHON)
    return g_strdup (strrchr (node->module, '.') != NULL ? strrchr (node->module, '.') + 1
                                                         : node->module);

  module = g_canonicalize_filename (node->module, *node->module == '.' ? folder : "/");
  if (g_str_has_prefix (fl_path_get_name (module), "index"))
    *strrchr (module, '/') = '\0';
  name = fl_path_get_name (module);

  return g_strdup_printf ("/%.*s", (int) strcspn (name, "."), name);
}

/* A base within the tree is compared by its members, so its name is left out. */
static char *
normalize (FlScriptDependencies *deps, FlDefinition definition)
{
  const FlScriptNode *node = fl_definition_get_node (definition);
  g_autofree char *own = NULL;
  g_auto (GStrv) bases = NULL;
  GString *code;

  if (node->kind == FL_SCRIPT_IMPORT)
    return normalize_import (definition);

  own = fl_script_normalize_node (definition.source->script, node);
  if (node->kind != FL_SCRIPT_SUITE || node->title != NULL)
    return g_steal_pointer (&own);

  code = g_string_new (own);
  bases = fl_modules_list_foreign_bases (deps->modules, definition);
  for (GStrv base = bases; *base != NULL; base++)
    g_string_append_printf (code, " %s",
                            strrchr (*base, '.') != NULL ? strrchr (*base, '.') + 1 : *base);

  return g_string_free (code, FALSE);
}

/* Names a statement by how it starts: "chai.use()" or "for". */
static char *
dup_statement_name (const FlScript *script, const FlScriptNode *node)
{
  const FlToken *first = fl_script_get_token (script, node->first);
  guint last = node->first;
  gboolean is_call;

  if (first->kind != FL_TOKEN_WORD)
    return g_strdup ("loop");

  while (fl_script_get_symbol (script, last + 1) == '.'
         && fl_script_get_kind (script, last + 2) == FL_TOKEN_WORD
         && !fl_script_get_token (script, last + 1)->starts_line
         && fl_script_get_token (script, last + 2)->start - first->start < LONGEST_LABEL)
    last += 2;

  is_call = fl_script_get_symbol (script, last + 1) == '('
            && !fl_script_is (script, last, "if for while switch with");

  return g_strdup_printf ("%.*s%s",
                          (int) (fl_script_get_token (script, last)->start
                                 + fl_script_get_token (script, last)->length - first->start),
                          first->start, is_call ? "()" : "");
}

/* Such as "TestParser.setUp()", "TABLE", "class Base" or "beforeEach()". */
static char *
dup_label (FlDefinition definition, const char *name)
{
  const FlScriptNode *node = fl_definition_get_node (definition);
  const FlScriptNode *outer = fl_definition_get_node (fl_definition_get_outer (definition));
  gboolean is_member = outer->kind == FL_SCRIPT_SUITE && outer->name != NULL;
  gboolean is_function = node->kind == FL_SCRIPT_FUNCTION || node->kind == FL_SCRIPT_BLOCK
                         || node->kind == FL_SCRIPT_TEST
                         || (node->kind == FL_SCRIPT_HOOK
                             && g_strcmp0 (node->name, "pytestmark") != 0);

  if (node->name == NULL && node->exported == NULL)
    return g_strdup (name);
  if (node->kind == FL_SCRIPT_SUITE || node->kind == FL_SCRIPT_IMPORT)
    return g_strconcat (node->kind == FL_SCRIPT_SUITE ? "class " : "import ", name, NULL);

  return g_strconcat (is_member ? outer->name : "", is_member ? "." : "",
                      g_str_equal (name, "default") ? "exports" : name, is_function ? "()" : "",
                      NULL);
}

static void
add_item (FlSupport *self, FlPool *pool, FlDefinition definition, const char *code)
{
  const FlScript *script = definition.source->script;
  const FlScriptNode *node = fl_definition_get_node (definition);
  g_autofree char *name = node->name != NULL       ? g_strdup (node->name)
                          : node->exported != NULL ? g_strdup (node->exported)
                                                   : dup_statement_name (script, node);
  g_autofree char *label = dup_label (definition, name);
  gsize length;
  const char *text = fl_script_get_source (script, node, &length);
  Item item = { definition.source->path,
                fl_pool_add (pool, name),
                fl_pool_add (pool, label),
                fl_pool_add_part (pool, text, length),
                fl_pool_add (pool, code),
                fl_script_get_token (script, node->first)->line,
                node->module != NULL && node->kind == FL_SCRIPT_IMPORT
                    ? fl_pool_add (pool, node->module)
                    : NULL };

  if (*code != '\0')
    g_array_append_val (self->items, item);
}

static gboolean
has_title (GPtrArray *routes, const FlScript *script, const char *title)
{
  for (guint i = 0; i < routes->len; i++)
    if (fl_route_fit (routes->pdata[i], script, title).grade > FL_TITLE_UNFIT)
      return TRUE;

  return FALSE;
}

/* Jest keeps what a test expects as "exports[`TITLE 1`] = …" in a file beside it. */
static void
add_snapshots (FlSupport *self,
               FlSourceFinder *finder,
               FlCommitNode *commit,
               FlDefinition test,
               FlRepoPath *host)
{
  FlFileCache *cache = fl_source_finder_get_cache (finder);
  const char *file = host->text;
  g_autofree char *name = g_strdup_printf ("%.*s__snapshots__/%s.snap",
                                           (int) (fl_path_get_name (file) - file), file,
                                           fl_path_get_name (file));
  FlSource *source = fl_source_finder_load (finder, commit, fl_file_cache_get_path (cache, name));
  g_autoptr (GPtrArray) routes = fl_script_list_routes (test.source->script, test.node);

  fl_ptr_array_add_once (self->sources, source->path);
  for (guint i = 0; i < source->script->nodes->len; i++)
    {
      guint key = fl_script_get_node (source->script, i)->first + 2;
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *title = NULL;
      const char *number;

      if (fl_script_get_kind (source->script, key) == FL_TOKEN_STRING)
        fl_script_append_string (source->script, key, text);
      if ((number = strrchr (text->str, ' ')) == NULL)
        continue;

      title = fl_title_normalize (g_string_truncate (text, number - text->str)->str);
      if (!has_title (routes, test.source->script, title))
        continue;

      fl_script_normalize_token (source->script, key + 3, g_string_truncate (text, 0));
      add_item (self, fl_file_cache_get_pool (cache), (FlDefinition){ source, i }, text->str);
      g_array_index (self->items, Item, self->items->len - 1).label = "snapshot";
    }
}

/* A string such as "app.js" is more likely to mean the source than the tests of that. */
static gboolean
holds_tests (FlSourceFinder *finder, FlCommitNode *commit, FlRepoPath *path)
{
  return fl_traced_syntax_for_path (path->text)
             == fl_file_cache_get_syntax (fl_source_finder_get_cache (finder))
         && strstr (path->text, "fixtures") == NULL
         && fl_script_has_tests (fl_source_finder_load (finder, commit, path)->script);
}

static gboolean
is_folder_named (FlRepoPath *path, const FlDataClues *clues)
{
  g_autofree char *folder = g_path_get_dirname (path->text);

  for (guint i = 0; i < clues->strings->len; i++)
    {
      g_auto (GStrv) names = g_strsplit (clues->strings->pdata[i], "/", -1);

      if (g_strv_contains ((const char *const *) names, fl_path_get_name (folder)))
        return TRUE;
    }

  return FALSE;
}

/* A path is often joined from several strings, so of the files with one name, those whose folder is
 * named too are the ones meant. */
static gboolean
has_likelier_namesake (FlRepoPath *path, GPtrArray *paths, const FlDataClues *clues)
{
  if (clues->lists_files || is_folder_named (path, clues))
    return FALSE;

  for (guint i = 0; i < paths->len; i++)
    if (g_str_equal (fl_repo_paths_get (paths, i)->name, path->name)
        && is_folder_named (paths->pdata[i], clues))
      return TRUE;

  return FALSE;
}

FlSupport *
fl_script_support_new (FlSourceFinder *finder, const FlTestVersion *version, GPtrArray *former)
{
  const FlLocation *location = &version->location;
  FlRepoPath *host = location->host_path != NULL ? location->host_path : location->place.path;
  FlDefinition test = { fl_source_finder_load (finder, version->commit, location->place.path),
                        location->place.unit->node };
  g_autoptr (FlTestTree) tree = fl_test_tree_new (host->text, "");
  g_autoptr (FlModules) modules = fl_modules_new (finder, version->commit, tree);
  g_autoptr (FlScriptDependencies) deps = NULL;
  g_autoptr (GPtrArray) named = NULL;
  FlSupport *self = fl_support_alloc (version, sizeof (Item));

  /* The file could not be read again, which the cache will report. */

  if (test.node >= test.source->script->nodes->len)
    return self;

  deps = fl_script_dependencies_new (modules, test);
  (location->place.unit->syntax == FL_SYNTAX_JAVASCRIPT ? fl_js_runner_add : fl_python_runner_add) (
      deps, fl_source_finder_load (finder, version->commit, host), location->host);
  fl_script_dependencies_follow (deps);

  for (guint i = 1; i < deps->definitions->len; i++)
    {
      FlDefinition definition = g_array_index (deps->definitions, FlDefinition, i);
      g_autofree char *code = normalize (deps, definition);

      add_item (self, fl_file_cache_get_pool (fl_source_finder_get_cache (finder)), definition,
                code);
    }

  g_ptr_array_extend (self->sources, fl_modules_get_consulted (modules), NULL, NULL);
  fl_ptr_array_add_once (self->sources, location->place.path);
  fl_ptr_array_add_once (self->sources, host);
  if (deps->uses_snapshot)
    add_snapshots (self, finder, version->commit, test, host);

  named = fl_data_files_find (finder, tree, &deps->clues, "", former);
  g_ptr_array_extend (self->data, fl_modules_get_data (modules), NULL, NULL);
  for (guint i = 0; i < named->len; i++)
    if (!has_likelier_namesake (named->pdata[i], named, &deps->clues)
        && !holds_tests (finder, version->commit, named->pdata[i]))
      fl_ptr_array_add_once (self->data, named->pdata[i]);

  return self;
}

static gboolean
are_same (const Item *a, const Item *b)
{
  return a->name == b->name && a->code == b->code;
}

static gboolean
are_in_one_place (const Item *a, const Item *b)
{
  return a->path == b->path && a->label == b->label;
}

static gboolean
do_the_same (const Item *a, const Item *b)
{
  return a->code == b->code;
}

static gboolean
are_namesakes (const Item *a, const Item *b)
{
  return a->name == b->name && (a->module == NULL) == (b->module == NULL);
}

static FlSupportEdit *
make_edit (const Item *item, const char *before, const char *text)
{
  return fl_support_edit_new (item->label, item->path->text, item->line, before, text);
}

/* Removes the pairs that @fit from both arrays, and adds an edit for each pair whose code
 * differs. */
static void
pair (GArray *removed,
      GArray *added,
      gboolean (*fit) (const Item *, const Item *),
      GPtrArray *edits)
{
  for (guint i = 0; i < added->len; i++)
    for (guint j = 0; j < removed->len; j++)
      {
        const Item *new = &g_array_index (added, Item, i);
        const Item *old = &g_array_index (removed, Item, j);

        if (!fit (old, new))
          continue;

        if (old->code != new->code)
          g_ptr_array_add (edits, make_edit (new, old->text, new->text));
        g_array_remove_index (added, i--);
        g_array_remove_index (removed, j);
        break;
      }
}

static gboolean
is_importable (FlSourceFinder *finder, FlCommitNode *commit, const Item *import)
{
  g_autoptr (FlModules) modules = fl_modules_new (finder, commit, NULL);

  return fl_modules_place (modules, import->path->text, import->module) != NULL;
}

/* An import that follows a module to its new name changes nothing, so the old one must remain. */
static void
drop_stale_imports (FlSourceFinder *finder,
                    GArray *removed,
                    FlCommitNode *before,
                    FlCommitNode *now)
{
  for (guint i = removed->len; i-- > 0;)
    {
      const Item *item = &g_array_index (removed, Item, i);

      if (item->module != NULL && is_importable (finder, before, item)
          && !is_importable (finder, now, item))
        g_array_remove_index (removed, i);
    }
}

/* Adds an edit for each of @items that the commit @other lacks, or for every item if @other is
 * NULL. */
static void
add_unmatched (FlSourceFinder *finder,
               GArray *items,
               gboolean are_new,
               FlCommitNode *other,
               GPtrArray *edits)
{
  for (guint i = 0; i < items->len; i++)
    {
      const Item *item = &g_array_index (items, Item, i);

      if (item->module == NULL
          && (other == NULL
              || strstr (fl_source_finder_load (finder, other, item->path)->text, item->text)
                     == NULL))
        g_ptr_array_add (edits,
                         make_edit (item, are_new ? "" : item->text, are_new ? item->text : ""));
    }
}

void
fl_script_support_compare (FlSourceFinder *finder,
                           const FlSupport *before,
                           const FlSupport *now,
                           GPtrArray *edits)
{
  g_autoptr (GArray) removed = g_array_copy (before->items);
  g_autoptr (GArray) added = g_array_copy (now->items);

  pair (removed, added, are_same, edits);
  drop_stale_imports (finder, removed, before->test.commit, now->test.commit);
  pair (removed, added, are_in_one_place, edits);
  pair (removed, added, do_the_same, edits);
  pair (removed, added, are_namesakes, edits);
  add_unmatched (finder, added, TRUE, before->test.commit, edits);
  add_unmatched (finder, removed, FALSE, now->test.commit, edits);

  /* An edit to the test can make it use old definitions. That edit is the event then, and they are
   * not. */
  if (edits->len == 0
      && !fl_units_differ (before->test.location.place.unit, now->test.location.place.unit))
    {
      add_unmatched (finder, added, TRUE, NULL, edits);
      add_unmatched (finder, removed, FALSE, NULL, edits);
    }
}
