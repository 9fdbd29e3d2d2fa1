/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-treated-run.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "harness/fl-failures.h"
#include "jvm/fl-junit-run.h"

gboolean
fl_harness_require_jvm (const FlHarness *harness, GError **error)
{
  return harness->framework->uses_jvm
         || fl_fail (error, FL_ERROR_UNSUPPORTED, _ ("this experiment needs Java with JUnit."));
}

static FlMessage *
request_compiler (FlBuild *build, const char *action, GPtrArray *files, const char *output)
{
  FlMessage *request = fl_jvm_request_compiler (build, action, files, output);

  fl_message_add_array (request, "library", build->java->test_classes);
  fl_message_add_array (request, "library", build->java->classes);
  fl_message_add_array (request, "library", build->java->libraries);
  fl_message_add (request, "library", fl_driver_get_toolchain (build->harness->driver)->probes);

  return request;
}

/* A failing test may have its assertions in any helper, so all files are rewritten. */
static gboolean
soften (FlBuild *build, const char *output, GError **error)
{
  FlWorkspace *workspace = build->harness->workspace;
  g_autoptr (GPtrArray) files = fl_jvm_list_test_files (build);
  g_autoptr (FlMessage) rewriting = request_compiler (
      build, "soften", files, fl_workspace_get_path (workspace, "analyzed", NULL));
  g_autoptr (FlMessage) compiling = request_compiler (build, "compile", files, output);
  g_autoptr (FlMessage) rewritten = NULL;
  g_autoptr (FlMessage) compiled = NULL;

  if (files->len == 0)
    return fl_fail (
        error, FL_ERROR_FAILED,
        _ ("There are no tests in the usual folders. Name their folder with the setting “tests”."));

  fl_message_add (rewriting, "release", build->java->test_release);
  fl_message_add (rewriting, "copies", fl_workspace_get_path (workspace, "softened", NULL));
  rewritten = fl_driver_ask (build->harness, rewriting, error);
  if (rewritten == NULL)
    return FALSE;

  g_ptr_array_set_size (fl_message_get_all (compiling, "file"), 0);
  fl_message_add_array (compiling, "file", fl_message_get_all (rewritten, "copy"));
  fl_message_add (compiling, "release", fl_message_get (rewritten, "release"));
  compiled = fl_driver_ask (build->harness, compiling, error);

  return compiled != NULL
         && (fl_message_get (compiled, "failure") == NULL
             || fl_fail (error, FL_ERROR_FAILED,
                         _ ("the tests do not compile once their assertions are soft. Check the "
                            "setting “class-path”.\n%s"),
                         fl_message_get (compiled, "failure")));
}

static gboolean
cut (FlBuild *build, const char *output, GError **error)
{
  g_autoptr (FlMessage) request = fl_driver_new_request (build->harness, "cut", build->folder);

  fl_message_add_array (request, "library", build->java->run_libraries);
  fl_message_add_array (request, "library", build->java->libraries);
  fl_message_add (request, "output", output);

  return fl_driver_do (build->harness, request, error);
}

static void
copy_verdicts (FlSpectrum *from, FlSpectrum *to)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (to); i++)
    {
      const FlTest *test = fl_spectrum_get_test (to, i);
      const FlTest *same = fl_test_has_failed (test) ? fl_find_test (from, test->name) : NULL;

      if (same == NULL)
        continue;

      fl_spectrum_edit_test (to, i)->relation = same->relation;
      if (!fl_test_has_failed (same) && (same->flaky || same->failed_by_probes))
        fl_spectrum_dismiss_failure (to, i, same->failed_by_probes);
      else if (same->flaky)
        fl_spectrum_edit_test (to, i)->flaky = TRUE;
    }
}

FlSpectrum *
fl_build_run_treated (FlBuild *build, FlSpectrum *spectrum, FlTreatment treatment, GError **error)
{
  const char *overlay = fl_workspace_get_path (build->harness->workspace, "treated", NULL);
  g_autoptr (FlMessage) extra = fl_message_new ();
  FlSpectrum *treated;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_test_has_failed (fl_spectrum_get_test (spectrum, i)))
      fl_message_add (extra, "soft", fl_spectrum_get_test (spectrum, i)->name);
  if (fl_message_get (extra, "soft") == NULL)
    return fl_spectrum_ref (spectrum);

  if (!(treatment == FL_TREATMENT_SOFTEN ? soften : cut) (build, overlay, error))
    return NULL;

  treated = fl_junit_run (
      &(FlJUnitRun){ build, build, NULL, build->skip, TRUE, overlay, NULL, extra }, error);
  if (treated != NULL)
    copy_verdicts (spectrum, treated);

  return treated;
}
