/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-runner.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "frameworks/fl-runner-results.h"

#define RESOURCES "/io/github/faultline/Faultline/"

static const FlRemark common_remarks[] = {
  { "not-parsed", N_ ("%s is not measured: %s"), 2 },
  { "not-loaded", N_ ("%s does not load: %s"), 2 },
  { NULL },
};

static const FlRemark *
find_remark (const FlRemark *remarks, const char *code)
{
  while (remarks->code != NULL && !g_str_equal (remarks->code, code))
    remarks++;

  return remarks->code != NULL ? remarks : NULL;
}

static char *
explain (const FlRunner *self, const char *text)
{
  g_autofree char *code = g_strndup (text, strcspn (text, "\n"));
  const FlRemark *remark = find_remark (self->remarks, code);
  g_auto (GStrv) parts = NULL;

  if (remark == NULL)
    remark = find_remark (common_remarks, code);
  if (remark == NULL)
    return g_strdup (text);

  parts = g_strsplit (text, "\n", (int) remark->n_details + 1);

  return g_strv_length (parts) > remark->n_details
             ? g_strdup_printf (_ (remark->format), parts[1], parts[1] != NULL ? parts[2] : NULL)
             : g_strdup (text);
}

const char *
fl_runner_get_path (const FlRunner *self, const FlBuild *build, const char *name)
{
  g_autofree char *inner = g_build_filename (self->name, name, NULL);

  return fl_workspace_get_path (build->harness->workspace, build->name, inner);
}

gboolean
fl_runner_write_scripts (const FlRunner *self, const FlBuild *build, GError **error)
{
  g_autofree char *folder = g_strconcat (RESOURCES, self->name, "/", NULL);
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);
      g_autoptr (GBytes) script = g_resources_lookup_data (path, 0, NULL);

      if (!fl_file_write_with_parents (fl_runner_get_path (self, build, *name), script, error))
        return FALSE;
    }

  return TRUE;
}

static void
add_files (const FlRunner *self, const FlBuild *build, JsonObject *request)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) tests = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < build->paths->len; i++)
    {
      char *path = build->paths->pdata[i];

      if (fl_syntax_for_path (path) != self->syntax || !g_utf8_validate (path, -1, NULL)
          || strstr (path, "node_modules/") != NULL || strstr (path, "site-packages/") != NULL)
        continue;

      if (fl_layout_is_test (build->layout, path))
        g_ptr_array_add (tests, path);
      else if (fl_layout_is_source (build->layout, path) && fl_build_measures (build, path))
        g_ptr_array_add (sources, path);
    }

  fl_json_set_strings (request, "sources", (const char *const *) sources->pdata);
  fl_json_set_strings (request, "tests", (const char *const *) tests->pdata);
}

gboolean
fl_runner_write_request (const FlRunner *self,
                         const FlBuild *build,
                         JsonObject *request,
                         GPtrArray *only,
                         GError **error)
{
  FlSettings *settings = build->harness->settings;
  g_autofree const char **names = g_new0 (const char *, only != NULL ? only->len + 1 : 1);
  g_autofree char *root = realpath (build->folder, NULL);
  g_autoptr (GBytes) bytes = NULL;

  if (root == NULL)
    return fl_fail_errno (error, build->folder);

  for (guint i = 0; only != NULL && i < only->len; i++)
    names[i] = ((const FlTest *) only->pdata[i])->name;

  add_files (self, build, request);
  fl_json_set_string (request, "root", root);
  fl_json_set_string (request, "work", fl_runner_get_path (self, build, NULL));
  fl_json_set_string (request, "framework", fl_settings_get (settings, "framework"));
  fl_json_set_strings (request, "testFiles", fl_settings_get_all (settings, "test-files"));
  fl_json_set_strings (request, "includeTests", fl_settings_get_all (settings, "include-tests"));
  fl_json_set_strings (request, "excludeTests", fl_settings_get_all (settings, "exclude-tests"));
  fl_json_set_strings (request, "excludeFiles", fl_settings_get_all (settings, "exclude-files"));
  fl_json_set_strings (request, "only", names);
  fl_json_set_integer (request, "timeout", build->harness->options.timeout);
  fl_json_set_boolean (request, "raw", build->harness->options.raw);
  fl_json_set_boolean (request, "lenient", build->is_lenient);
  bytes = fl_json_to_bytes (request);

  return fl_file_write (fl_runner_get_path (self, build, "request.json"), bytes, error);
}

static void
take_notes (const FlRunner *self, FlBuild *build, FlJsonReader *json)
{
  g_auto (GStrv) warnings = fl_json_dup_strings (json, fl_json_get_root (json), "warnings");
  g_auto (GStrv) tools = fl_json_dup_strings (json, fl_json_get_root (json), "tools");

  for (GStrv warning = warnings; *warning != NULL; warning++)
    {
      g_autofree char *text = explain (self, *warning);

      fl_build_warn (build, text);
    }

  for (GStrv tool = tools; *tool != NULL; tool++)
    {
      g_auto (GStrv) parts = g_strsplit (*tool, "\n", 2);

      if (g_strv_length (parts) == 2)
        fl_harness_note_tool (build->harness, parts[0], parts[1]);
    }
}

FlJsonReader *
fl_runner_read_answer (const FlRunner *self,
                       FlBuild *build,
                       int status,
                       const char *answer,
                       GError **error)
{
  g_autoptr (FlJsonReader) json = NULL;
  g_autofree char *text = NULL;

  if (status > 0)
    {
      text = fl_harness_dup_log_tail (build->harness);
      g_set_error (error, FL_ERROR, FL_ERROR_FAILED, _ (self->failure), text);
    }
  if (status == 0)
    json = fl_json_reader_new (fl_runner_get_path (self, build, answer), error);
  if (json == NULL)
    return NULL;

  if (fl_json_get_string (json, fl_json_get_root (json), "error") != NULL)
    {
      text = explain (self, fl_json_get_string (json, fl_json_get_root (json), "error"));
      g_set_error_literal (error, FL_ERROR, FL_ERROR_FAILED, text);
      return NULL;
    }

  take_notes (self, build, json);

  return g_steal_pointer (&json);
}

static gboolean
check_spectrum (const FlRunner *self, FlSpectrum *spectrum, gboolean has_executed, GError **error)
{
  if (fl_spectrum_get_n_tests (spectrum) == 0)
    return fl_fail (error, FL_ERROR_FAILED, "%s", _ (self->no_test));
  if (fl_spectrum_get_n_probes (spectrum) == 0)
    return fl_fail (error, FL_ERROR_FAILED,
                    _ ("there is no line to measure. Check the settings “sources”, “include” and "
                       "“exclude”."));

  return has_executed
         || fl_fail (error, FL_ERROR_FAILED, _ (self->nothing_executed),
                     fl_spectrum_get_file (spectrum, 0)->name);
}

static FlJsonReader *
supervise (const FlRunner *self,
           FlBuild *build,
           const FlProcess *process,
           const char *const *needs,
           GError **error)
{
  g_autofree char *folder = fl_build_dup_test_folder (build, error);
  int status;

  if (folder == NULL)
    return NULL;

  fl_harness_log (build->harness, _ ("The tests of %s"), build->name);
  status = fl_harness_execute_tests (
      build->harness, &(FlProcess){ process->words, folder, process->variables }, needs, error);

  return fl_runner_read_answer (self, build, status, "summary.json", error);
}

gboolean
fl_runner_run (const FlRunner *self,
               FlBuild *build,
               const FlProcess *process,
               const char *const *needs,
               gboolean is_whole,
               FlSpectrum **spectrum,
               GError **error)
{
  g_autoptr (FlJsonReader) json = supervise (self, build, process, needs, error);
  JsonObject *summary = json != NULL ? fl_json_get_root (json) : NULL;
  g_auto (GStrv) left_out = NULL;

  if (json == NULL)
    return FALSE;

  if (fl_json_get_string (json, summary, "failure") != NULL)
    {
      g_autofree char *failure = explain (self, fl_json_get_string (json, summary, "failure"));

      fl_build_fail (build, "%s", failure);
      return TRUE;
    }

  left_out = fl_json_dup_strings (json, summary, "leftOut");
  if (is_whole)
    g_ptr_array_set_size (build->left_out, 0);
  for (GStrv path = left_out; is_whole && *path != NULL; path++)
    g_ptr_array_add (build->left_out, g_strdup (*path));

  *spectrum = fl_runner_read_results (fl_runner_get_path (self, build, NULL),
                                      fl_json_get_string (json, summary, "loaded"), error);

  return *spectrum != NULL
         && (!is_whole
             || check_spectrum (self, *spectrum, fl_json_get_boolean (json, summary, "executed"),
                                error));
}
