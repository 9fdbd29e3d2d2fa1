/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-touched-tests.h"

#include "base/fl-paths.h"
#include "base/fl-text.h"
#include "history/fl-lineage.h"
#include "java/fl-java-code.h"
#include "java/fl-java-member.h"
#include "script/fl-python-syntax.h"
#include "script/fl-titles.h"
#include "test-code/fl-modules.h"

static gboolean
is_running (const char *text)
{
  g_autoptr (FlJavaSnippet) method = fl_java_snippet_new (text);

  return method->member != NULL && fl_java_member_is_test (method->file, method->member)
         && !fl_java_member_has_annotation (method->file, method->member, "Ignore")
         && !fl_java_member_has_annotation (method->file, method->member, "Disabled");
}

/* JUnit 3 runs a method for its name only in a TestCase. */
static gboolean
is_marked_or_inherits (const FlJavaFile *file, const FlUnit *unit)
{
  for (guint i = 0; i < file->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (file, i);

      if (member->first_line == unit->line && g_str_equal (member->name, unit->name))
        return fl_java_member_has_annotation (file, member, "*")
               || fl_java_file_get_type (file, member->type)->supertypes[0] != NULL;
    }

  return TRUE;
}

static gboolean
is_touched (const FlHistoryStep *step, const FlUnitRef *place)
{
  FlUnitRef earlier;

  if (step->parent == NULL || !fl_lineage_find_method (step, place, &earlier))
    return TRUE;

  return earlier.unit->text != place->unit->text
         && (!is_running (earlier.unit->text) || fl_units_differ (earlier.unit, place->unit));
}

static void
add_method (GPtrArray *names,
            FlSourceFinder *finder,
            const FlHistoryStep *step,
            const FlUnitRef *place)
{
  g_autofree char *class_name = NULL;
  const FlJavaFile *file;

  if (!is_running (place->unit->text) || !is_touched (step, place))
    return;

  fl_source_finder_trim (finder);
  file = fl_source_finder_load (finder, step->commit, place->path)->java;
  if (!is_marked_or_inherits (file, place->unit))
    return;

  class_name = g_strdelimit (g_strdup (place->unit->container), ".", '$');
  g_ptr_array_add (names,
                   g_strdup_printf ("%s%s%s::%s", file->package, *file->package != '\0' ? "." : "",
                                    class_name, place->unit->name));
}

/* Python runs the methods of a class that is named for tests, or that can be a TestCase. */
static gboolean
is_collected (const FlScript *script, guint outer)
{
  const FlScriptNode *class = outer != FL_SCRIPT_TOP ? fl_script_get_node (script, outer) : NULL;
  g_auto (GStrv) bases = NULL;

  if (script->syntax != FL_SYNTAX_PYTHON || class == NULL || g_str_has_prefix (class->name, "Test"))
    return TRUE;

  bases = fl_python_list_bases (script, class);

  return *bases != NULL && !g_str_equal (*bases, "object");
}

static gboolean
is_script_running (FlSourceFinder *finder, FlCommitNode *commit, const FlUnitRef *place)
{
  const FlScript *script = fl_source_finder_load (finder, commit, place->path)->script;
  guint node = place->unit->node;

  return node < script->nodes->len && fl_script_get_node (script, node)->kind == FL_SCRIPT_TEST
         && !fl_script_is_off (script, node)
         && is_collected (script, fl_script_get_node (script, node)->outer);
}

static void
add_once (GPtrArray *names, char *name)
{
  if (fl_strings_contain (names, name))
    g_free (name);
  else
    g_ptr_array_add (names, name);
}

static void
add_node_id (GPtrArray *names, FlDefinition test)
{
  g_autofree char *classes = fl_script_dup_suites (test.source->script, test.node, "::");

  add_once (names,
            g_strconcat (test.source->path->text, "::", classes, *classes != '\0' ? "::" : "",
                         fl_definition_get_node (test)->name, NULL));
}

static void
add_titles (GPtrArray *names, FlModules *modules, FlDefinition test)
{
  g_autoptr (GPtrArray) routes = fl_script_list_routes (test.source->script, test.node);
  g_autofree char *prefix = fl_js_dup_title_prefix (modules, test.source);
  const char *path = test.source->path->text;

  /* A path with a space would be taken for the start of the title. */
  if (strchr (path, ' ') != NULL)
    path = "";

  for (guint i = 0; i < routes->len; i++)
    {
      g_autofree char *title = fl_route_dup_title (routes->pdata[i], test.source->script);

      add_once (names, g_strconcat (path, *path != '\0' ? "::" : "", prefix, title, NULL));
    }
}

static void
add_script_test (GPtrArray *names,
                 FlSourceFinder *finder,
                 const FlHistoryStep *step,
                 const FlUnitRef *place)
{
  FlUnitRef earlier;

  fl_source_finder_trim (finder);
  if (is_script_running (finder, step->commit, place)
      && (step->parent == NULL || !fl_lineage_find_method (step, place, &earlier)
          || !is_script_running (finder, step->parent, &earlier)
          || fl_units_differ (earlier.unit, place->unit)))
    {
      g_autoptr (FlModules) modules = fl_modules_new (finder, step->commit, NULL);
      FlDefinition test = { fl_source_finder_load (finder, step->commit, place->path),
                            place->unit->node };

      if (place->unit->syntax == FL_SYNTAX_PYTHON)
        add_node_id (names, test);
      else
        add_titles (names, modules, test);
    }
}

/* Any script can have a function that is called test(), and so can the input of a test. */
static gboolean
can_hold_script_tests (const char *path)
{
  g_autoptr (FlTestTree) tree = fl_test_tree_new (path, "");

  return (fl_path_is_test (path) || fl_test_tree_is_home (tree, path))
         && strstr (path, "/resources/") == NULL && strstr (path, "fixtures/") == NULL;
}

static void
add_tests (GPtrArray *names, FlSourceFinder *finder, FlCommitNode *tip)
{
  FlFileCache *cache = fl_source_finder_get_cache (finder);
  gboolean is_script = fl_syntax_is_script (fl_file_cache_get_syntax (cache));
  FlHistoryStep step = { cache, tip, tip, tip->n_parents > 0 ? tip->parents[0] : NULL };
  GPtrArray *paths = fl_file_cache_list (cache, tip, step.parent);

  for (guint i = 0; i < paths->len; i++)
    {
      FlOutline *outline = !is_script || can_hold_script_tests (fl_repo_paths_get (paths, i)->text)
                               ? fl_file_cache_get_outline (cache, tip, paths->pdata[i])
                               : NULL;

      for (guint j = 0; outline != NULL && j < outline->len; j++)
        (is_script ? add_script_test : add_method) (
            names, finder, &step, &(FlUnitRef){ paths->pdata[i], fl_outline_get (outline, j) });
    }
}

GStrv
fl_list_touched_tests (FlSourceFinder *const *finders, FlCommitNode *tip, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (FlSyntax syntax = 0; syntax < FL_N_TRACED_SYNTAXES; syntax++)
    {
      add_tests (names, finders[syntax], tip);
      if (!fl_file_cache_check (fl_source_finder_get_cache (finders[syntax]), error))
        return NULL;
      if (syntax == FL_SYNTAX_JAVA && names->len > 0)
        break;
    }

  return (GStrv) g_ptr_array_free (g_steal_pointer (&names), FALSE);
}
