/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-python-runs.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-sandbox.h"
#include "frameworks/fl-runner.h"

static const FlRemark remarks[] = {
  { "no-pytest",
    N_ ("%s has no pytest. Install it there, or name another Python with the setting “python”."),
    1 },
  { "no-package",
    N_ ("%s needs the module “%s”. Install the project’s packages, or name "
        "a Python that has them with the setting “python”."),
    2 },
  { "not-started", N_ ("The tests did not start."), 0 },
  { NULL },
};

static const FlRunner runner = {
  .name = "python",
  .syntax = FL_SYNTAX_PYTHON,
  .remarks = remarks,
  .failure = N_ ("the test runner failed. It needs Python 3.8 or later. The log ends:\n%s"),
  .no_test = N_ ("no test was found. Check the settings “test-files”, “python-options”, "
                 "“include-tests” and “exclude-tests”."),
  .nothing_executed = N_ (
      "the tests execute none of the source, such as %s. They may be importing an installed copy "
      "of "
      "it: give the folder that holds its package with “environment=PYTHONPATH=FOLDER”."),
};

/* @path is the program, or the folder of an environment. */
static char *
find_in (const char *path)
{
  g_autofree char *inner = g_build_filename (path, "bin", "python", NULL);

  return fl_host_find_program (fl_host_has (inner) ? inner : path);
}

/* A build command may have made an environment in the copy. Otherwise the user's folder may have
 * one. */
static char *
find_environment (const FlBuild *build)
{
  const char *const folders[] = { build->folder, build->harness->origin };
  const char *const names[] = { ".venv", "venv" };

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (names) && folders[i] != NULL; j++)
      {
        g_autofree char *folder = g_canonicalize_filename (folders[i], NULL);
        g_autofree char *program = g_build_filename (folder, names[j], "bin", "python", NULL);

        if (fl_host_has (program))
          return g_steal_pointer (&program);
      }

  return NULL;
}

/* @build may be NULL. */
static char *
find_program (FlSettings *settings, const FlBuild *build, GError **error)
{
  const char *given = fl_settings_get (settings, "python");
  char *program = given != NULL ? find_in (given) : build != NULL ? find_environment (build) : NULL;

  if (program == NULL && given == NULL)
    program = fl_host_find_program ("python3");

  if (program == NULL && given != NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("%s: this is not Python, nor the folder of an environment. Mend the setting "
                    "“python”."),
                 given);
  else if (program == NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("there is no Python. Install the package python3, or name one with the setting "
                    "“python”."));

  return program;
}

gboolean
fl_python_check_tools (FlSettings *settings, GError **error)
{
  g_autofree char *program = fl_sandbox_check_host (error) ? find_program (settings, NULL, error)
                                                           : NULL;

  return program != NULL;
}

/* Makes a build command that calls "python" find @program. */
static char *
dup_search_path (const char *program)
{
  g_autofree char *folder = g_path_get_dirname (program);
  g_autofree char *rest = fl_host_dup_search_path ();

  return g_strconcat ("PATH=", folder, ":", rest, NULL);
}

gboolean
fl_python_build (FlBuild *build, GError **error)
{
  FlHarness *harness = build->harness;
  g_autofree char *program = find_program (harness->settings, NULL, error);

  if (program == NULL)
    return FALSE;

  if (harness->variable == NULL && fl_settings_get (harness->settings, "python") != NULL)
    harness->variable = dup_search_path (program);
  fl_harness_note_tool (harness, "coverage", harness->options.raw ? "raw" : "python");

  return fl_build_lay_out (build, error) && fl_runner_write_scripts (&runner, build, error)
         && fl_build_run_command (build, error);
}

static gboolean
run_tests (FlBuild *build,
           GPtrArray *only,
           gboolean with_probes,
           FlSpectrum **spectrum,
           GError **error)
{
  FlHarness *harness = build->harness;
  g_autoptr (JsonObject) request = json_object_new ();
  g_autofree char *program = find_program (harness->settings, build, error);
  g_autofree char *real_program = program != NULL ? fl_host_resolve (program) : NULL;
  g_autofree char *origin = realpath (harness->origin, NULL);
  g_autofree char *environment = find_environment (build);

  /* The tests have another home, but still need what "pip install --user" has put in this one. */
  g_autofree char *user_base = g_strconcat ("PYTHONUSERBASE=", g_get_home_dir (), "/.local", NULL);
  const char *script = fl_runner_get_path (&runner, build, "faultline_supervisor.py");
  FlProcess process = { FL_STRV (program, "-S", "-E", script), NULL, FL_STRV (user_base) };

  fl_json_set_string (request, "origin", origin != NULL ? origin : build->folder);
  fl_json_set_string (request, "script", fl_settings_get (harness->settings, "test-script"));
  fl_json_set_strings (request, "options",
                       fl_settings_get_all (harness->settings, "python-options"));
  fl_json_set_boolean (request, "hasOwnPython",
                       environment != NULL
                           || fl_settings_get (harness->settings, "python") != NULL);
  fl_json_set_boolean (request, "outcomesOnly", !with_probes);

  return program != NULL && fl_runner_write_request (&runner, build, request, only, error)
         && fl_runner_run (&runner, build, &process, FL_STRV (real_program),
                           with_probes && only == NULL, spectrum, error);
}

gboolean
fl_python_test (FlBuild *build, FlSpectrum **spectrum, GError **error)
{
  return run_tests (build, NULL, !build->outcomes_only, spectrum, error);
}

gboolean
fl_python_retest (FlBuild *build,
                  GPtrArray *tests,
                  gboolean with_probes,
                  FlSpectrum **spectrum,
                  GError **error)
{
  return run_tests (build, tests, with_probes, spectrum, error);
}
