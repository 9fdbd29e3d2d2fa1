/* SPDX-License-Identifier: GPL-3.0-or-later */

/* SWE-bench, as JSON with an instance on each line or as one list. An instance is a commit, a patch
 * for the tests and a patch that fixes the bug. Its "created_at" is the time of the pull request
 * and not of the report, and so is never read. */

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-json.h"
#include "base/fl-text.h"
#include "git/fl-patch-search.h"
#include "git/fl-patch.h"
#include "importers/fl-importer.h"
#include "importers/fl-swebench-tests.h"
#include "results/fl-bug-report.h"
#include "study/fl-store.h"

typedef struct
{
  FlImport *import;
  FlJsonReader *json;
  GHashTable *repositories; /* from a project's name to its FlRepository, or to NULL */
  guint n_unknown_tests;
} Reader;

/* Hugging Face's export has an instance on each line, which are made a list here. */
static FlJsonReader *
open_instances (const char *path, GError **error)
{
  g_autofree char *text = g_str_has_suffix (path, ".parquet") ? NULL : fl_text_load (path, error);
  g_autoptr (GRegex) gap = g_regex_new ("\\}[ \\t]*\\n(\\s*\\{)", G_REGEX_RAW, 0, NULL);
  g_autofree char *joined = NULL;
  g_autofree char *whole = NULL;

  if (g_str_has_suffix (path, ".parquet"))
    fl_set_error_at (error, path, 0,
                     _ ("Faultline does not read Parquet. Save the instances as JSON, as with "
                        "load_dataset(…).to_json(FILE)."));
  if (text == NULL)
    return NULL;

  if (text[strspn (text, " \t\n")] != '[')
    joined = g_regex_replace (gap, text, -1, 0, "},\\n\\1", 0, NULL);
  whole = joined != NULL ? g_strconcat ("{\"instances\":[", joined, "]}", NULL)
                         : g_strconcat ("{\"instances\":", text, "}", NULL);

  return fl_json_reader_new_from_text (whole, path, error);
}

/* The list of tests is usually a string that holds JSON. */
static GStrv
dup_failing_tests (Reader *self, JsonObject *instance)
{
  JsonNode *node = json_object_get_member (instance, "FAIL_TO_PASS");
  g_autofree char *text = NULL;
  g_autoptr (FlJsonReader) inner = NULL;

  if (node == NULL || json_node_get_value_type (node) != G_TYPE_STRING)
    return fl_json_dup_strings (self->json, instance, "FAIL_TO_PASS");

  text = g_strconcat ("{\"tests\":", json_node_get_string (node), "}", NULL);
  inner = fl_json_reader_new_from_text (text, "", NULL);
  if (inner != NULL)
    return fl_json_dup_strings (inner, fl_json_get_root (inner), "tests");

  fl_json_reader_reject (self->json, "FAIL_TO_PASS", _ ("it is no list of tests"));
  return g_new0 (char *, 1);
}

static FlRepository *
get_repository (Reader *self, const char *project)
{
  FlProject *known = fl_study_find_project (self->import->study, project);
  const char *path = self->import->repository != NULL ? self->import->repository
                     : known != NULL                  ? known->repository
                                                      : NULL;

  if (path != NULL && !g_hash_table_contains (self->repositories, project))
    g_hash_table_insert (self->repositories, g_strdup (project),
                         self->import->repository != NULL ? fl_repository_open_named (path, NULL)
                                                          : fl_repository_open (path, NULL));

  return g_hash_table_lookup (self->repositories, project);
}

static gboolean
apply (GBytes *text, const char *name, FlSnapshot *tree, GError **error)
{
  g_autoptr (FlPatch) patch = fl_patch_parse (text, name, error);

  return patch != NULL && fl_patch_apply (patch, tree, error);
}

/* The timeline and vBuggy need the commit in which the project itself took the patches. */
static FlCommit *
find_fix (FlRepository *repository, const char *id, GBytes *tests, GBytes *fix, GError **error)
{
  g_autoptr (FlCommit) base = fl_repository_resolve (repository, id, error);
  g_autoptr (FlSnapshot) tree = base != NULL ? fl_snapshot_new (repository, base->id, error) : NULL;

  return tree != NULL && apply (tests, "test_patch", tree, error)
                 && apply (fix, "patch", tree, error)
             ? fl_find_patched_commit (base->id, tree, error)
             : NULL;
}

static GBytes *
keep_patch (Reader *self, FlBug *bug, const char *key, const char *text)
{
  GBytes *patch = g_bytes_new (text, strlen (text));
  g_autofree char *hash = fl_store_hash (patch);

  g_ptr_array_add (self->import->files, patch);
  fl_settings_append (bug->benchmark, key, hash);

  return patch;
}

static void
read_instance (Reader *self, JsonObject *instance, FlBug *bug)
{
  const char *base = fl_json_require_string (self->json, instance, "base_commit");
  const char *test_patch = fl_json_require_string (self->json, instance, "test_patch");
  GBytes *tests = keep_patch (self, bug, FL_BENCHMARK_TEST_PATCH, test_patch);
  GBytes *patch = keep_patch (self, bug, FL_BENCHMARK_FIX_PATCH,
                              fl_json_require_string (self->json, instance, "patch"));
  g_auto (GStrv) names = dup_failing_tests (self, instance);
  FlRepository *repository = get_repository (self, bug->project->name);
  FlClaim *claim = fl_bug_ensure_claim (bug, self->import->origin);
  g_autoptr (GError) failure = NULL;
  g_autoptr (FlCommit) fix = NULL;
  g_autoptr (FlSnapshot) fixed_tree = NULL;

  if (!fl_commit_id_is_valid (base))
    fl_json_reader_reject (self->json, "base_commit", _ ("it is not a commit’s id"));
  fl_settings_append (bug->benchmark, FL_BENCHMARK_FAULTY_COMMIT, base);

  if (repository != NULL)
    fix = find_fix (repository, base, tests, patch, &failure);
  if (fix != NULL)
    {
      claim->fix = g_strdup (fix->id);
      fixed_tree = fl_snapshot_new (repository, fix->id, NULL);
    }
  self->n_unknown_tests += fl_swebench_add_tests (
      bug, self->import->origin, (const char *const *) names, test_patch, fixed_tree);
  if (failure != NULL)
    fl_progress_warn (self->import->progress, _ ("%s: its fix was not found: %s"), bug->name,
                      failure->message);
}

static void
free_repository (gpointer repository)
{
  if (repository != NULL)
    fl_repository_free (repository);
}

static gboolean
read_source (FlImport *import, GError **error)
{
  g_autoptr (FlJsonReader) json = open_instances (import->source, error);
  g_autoptr (GHashTable) repositories = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                               free_repository);
  g_autoptr (GPtrArray) instances =
      json != NULL ? fl_json_list_objects (json, fl_json_get_root (json), "instances") : NULL;
  Reader self = { import, json, repositories };

  for (guint i = 0; instances != NULL && i < instances->len; i++)
    {
      const char *name = fl_json_require_string (json, instances->pdata[i], "instance_id");
      g_autofree char *project = NULL;
      g_autofree char *id = NULL;

      if (!fl_json_reader_finish (json, error) || !fl_bug_name_split (name, &project, &id, error)
          || g_cancellable_set_error_if_cancelled (import->cancellable, error))
        return FALSE;
      if (fl_study_find_bug (import->bugs, name) != NULL)
        return fl_fail_at (error, import->source, 0, _ ("%s comes twice."), name);
      if (fl_import_wants (import, project))
        read_instance (&self, instances->pdata[i], fl_study_ensure_bug (import->bugs, name, NULL));
      fl_progress_step (import->progress, _ ("Importing"), i + 1, instances->len);
    }

  if (self.n_unknown_tests > 0)
    fl_progress_warn (
        import->progress,
        ngettext ("%u failing test is left out, since only its description is given.",
                  "%u failing tests are left out, since only their descriptions are given.",
                  self.n_unknown_tests),
        self.n_unknown_tests);

  return json != NULL && fl_json_reader_finish (json, error);
}

/* The first line of a problem's statement is the title of its report. */
static gboolean
store_reports (FlImport *import, FlStudy *study, GError **error)
{
  g_autoptr (FlJsonReader) json = open_instances (import->source, error);
  g_autoptr (GPtrArray) instances =
      json != NULL ? fl_json_list_objects (json, fl_json_get_root (json), "instances") : NULL;

  for (guint i = 0; instances != NULL && i < instances->len; i++)
    {
      const char *name = fl_json_require_string (json, instances->pdata[i], "instance_id");
      const char *text = fl_json_get_string (json, instances->pdata[i], "problem_statement");
      g_autoptr (FlBugReport) report = NULL;

      if (text == NULL || fl_study_find_bug (import->bugs, name) == NULL)
        continue;

      text += strspn (text, " \t\r\n");
      report = fl_bug_report_new (text, text + strcspn (text, "\n"), NULL);
      if (!fl_bug_report_save (report, study, fl_study_find_bug (study, name), NULL, error))
        return FALSE;
    }

  return json != NULL;
}

const FlImporter fl_swebench_importer = {
  .name = "swebench",
  .title = N_ ("SWE-bench"),
  .source_title = NC_ ("import from", "File of Instances"),
  .description = N_ ("Its JSON gives the patches, the triggering tests and the reports’ texts, but "
                     "not the reports’ dates."),
  .reads_file = TRUE,
  .read = read_source,
  .store = store_reports,
};
