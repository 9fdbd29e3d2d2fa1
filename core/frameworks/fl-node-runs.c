/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-node-runs.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "frameworks/fl-node.h"
#include "frameworks/fl-runner.h"

static const FlRemark remarks[] = {
  { "bad-manifest", N_ ("package.json cannot be read: %s"), 1 },
  { "other-framework",
    N_ ("package.json tests with “%s”, and not with Mocha, Jest, Vitest or “node --test”. The "
        "setting “test-command” takes any command that leaves coverage."),
    1 },
  { "too-old", N_ ("%s is too old. Faultline needs version %s or later."), 2 },
  { "no-modules",
    N_ ("there is no node_modules, and “%s” is needed. Run “npm install” in the project’s "
        "folder, name a node_modules with the setting “modules”, or give “npm install” as the "
        "setting “build”."),
    1 },
  { "no-framework",
    N_ ("%s is missing. Run “npm install” in the project’s folder, name a node_modules with the "
        "setting “modules”, or give “npm install” as the setting “build”."),
    1 },
  { "no-call",
    N_ ("the test script of package.json does not call %s itself, so that runs as it would without "
        "arguments. The setting “%s” can give some."),
    2 },
  { "several-calls",
    N_ ("the test script of package.json calls %s several times, and only the first call is made. "
        "The setting “%s” can name all the tests."),
    2 },
  { "link", N_ ("%s is not measured: it is a link"), 1 },
  { "ended", N_ ("%s ended between two tests."), 1 },
  { "not-started", N_ ("%s did not start, or found no test file."), 1 },
  { NULL },
};

static const FlRunner runner = {
  .name = "node",
  .syntax = FL_SYNTAX_JAVASCRIPT,
  .remarks = remarks,
  .failure = N_ ("the test runner failed. It needs Node.js 14 and istanbul-lib-instrument 4, or "
                 "later ones. The log ends:\n%s"),
  .no_test = N_ ("no test was found. Check the settings “test-files”, “mocha-options”, "
                 "“runner-options”, “include-tests” and “exclude-tests”."),
  .nothing_executed = N_ (
      "the tests load none of the source, such as %s. If they load what is built "
      "from it, give that command as the setting “build”."),
};

gboolean
fl_node_check_tools (FlSettings *settings, GError **error)
{
  g_autoptr (FlNode) node = fl_node_new (settings, error);

  return node != NULL;
}

static const char *
get_path (const FlBuild *build, const char *name)
{
  return fl_runner_get_path (&runner, build, name);
}

static gboolean
write_scripts (const FlBuild *build, GError **error)
{
  g_autoptr (GBytes) manifest = g_bytes_new_static ("{}", 2);

  /* A package.json in a folder further up could declare the scripts to be ES modules. */
  return fl_runner_write_scripts (&runner, build, error)
         && fl_file_write (get_path (build, "package.json"), manifest, error);
}

static gboolean
write_request (const FlBuild *build, const FlNode *node, GPtrArray *only, GError **error)
{
  FlSettings *settings = build->harness->settings;
  g_autoptr (JsonObject) request = json_object_new ();

  fl_json_set_string (request, "istanbul", node->istanbul);
  fl_json_set_strings (request, "tools", (const char *const *) node->tools);
  fl_json_set_strings (request, "mochaOptions", fl_settings_get_all (settings, "mocha-options"));
  fl_json_set_strings (request, "runnerOptions", fl_settings_get_all (settings, "runner-options"));
  fl_json_set_boolean (request, "outcomesOnly", build->outcomes_only);

  return fl_runner_write_request (&runner, build, request, only, error);
}

static gboolean
instrument (FlBuild *build, const FlNode *node, GError **error)
{
  g_autofree char *tools = g_path_get_dirname (node->istanbul);
  g_autofree char *search_path = g_strconcat ("NODE_PATH=", tools, NULL);
  const char *variables[] = { search_path, "NODE_OPTIONS=", NULL };
  const char *words[] = { node->program, get_path (build, "instrument.js"),
                          get_path (build, "request.json"), NULL };
  int status = fl_harness_execute (build->harness, &(FlProcess){ words, build->folder, variables },
                                   error);
  g_autoptr (FlJsonReader) json = fl_runner_read_answer (&runner, build, status, "files.json",
                                                         error);

  return json != NULL;
}

/* Fills the folder @to with links to the packages in @from. A package that is a link itself, as to
 * another package of the project, is copied as that link, and so leads to the copy that is
 * measured. Caches are left out, so that the tests can write their own. */
static gboolean
link_packages (const char *from, const char *to, GError **error)
{
  g_auto (GStrv) names = fl_folder_list_names (from);

  if (!fl_file_make_folder (to, error))
    return FALSE;

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *package = g_build_filename (from, *name, NULL);
      g_autofree char *own_target = g_file_read_link (package, NULL);
      g_autoptr (GFile) link = g_file_new_build_filename (to, *name, NULL);

      if (g_str_equal (*name, ".cache") || g_str_has_prefix (*name, ".vite"))
        continue;
      if (own_target == NULL && (**name == '@' || g_str_equal (*name, ".bin"))
              ? !link_packages (package, g_file_peek_path (link), error)
              : !g_file_make_symbolic_link (link, own_target != NULL ? own_target : package, NULL,
                                            error))
        return FALSE;
    }

  return TRUE;
}

/* A build command is not shut in, and could write to the user's own packages, so it gets a copy. */
static gboolean
provide_modules (FlBuild *build, GError **error)
{
  FlHarness *harness = build->harness;
  const char *given = fl_settings_get (harness->settings, "modules");
  const char *inner = fl_settings_get (harness->settings, "folder");

  if (given != NULL && !g_file_test (given, G_FILE_TEST_IS_DIR))
    return fl_fail_at (error, given, 0, _ ("there is no such folder. Mend the setting “modules”."));

  for (guint i = 0; i < (inner != NULL && given == NULL ? 2 : 1); i++)
    {
      const char *place = i == 0 ? "." : inner;
      g_autofree char *to = g_build_filename (build->folder, place, "node_modules", NULL);
      g_autofree char *usual = g_build_filename (harness->origin, place, "node_modules", NULL);
      g_autofree char *from = NULL;
      gboolean is_link = g_file_test (to, G_FILE_TEST_IS_SYMLINK);
      gboolean is_wanted = is_link
                           || (!g_file_test (to, G_FILE_TEST_EXISTS)
                               && fl_settings_get (harness->settings, "build") == NULL);

      if (given == NULL && (!is_wanted || !g_file_test (usual, G_FILE_TEST_IS_DIR)))
        continue;

      fl_harness_log (harness, _ ("%s: the packages are those in %s"), build->name,
                      given != NULL ? given : usual);
      fl_folder_remove (to);
      from = g_canonicalize_filename (given != NULL ? given : usual, NULL);
      if (fl_settings_get (harness->settings, "build") != NULL
              ? !fl_file_copy_folder (from, to, harness->cancellable, error)
              : !link_packages (from, to, error))
        return FALSE;
    }

  return TRUE;
}

/* The source is instrumented first, so that what a build command makes of it counts too. */
gboolean
fl_node_build (FlBuild *build, GError **error)
{
  g_autoptr (FlNode) node = fl_node_new (build->harness->settings, error);
  FlHarness *harness = build->harness;

  if (node == NULL)
    return FALSE;

  if (harness->variable == NULL && fl_settings_get (harness->settings, "node") != NULL)
    {
      g_autofree char *programs = g_path_get_dirname (node->program);
      g_autofree char *rest = fl_host_dup_search_path ();

      harness->variable = g_strconcat ("PATH=", programs, ":", rest, NULL);
    }
  fl_harness_note_tool (harness, "coverage", harness->options.raw ? "raw" : "statements");

  return fl_build_lay_out (build, error) && write_scripts (build, error)
         && write_request (build, node, NULL, error) && instrument (build, node, error)
         && provide_modules (build, error) && fl_build_run_command (build, error);
}

static gboolean
run_tests (FlBuild *build, GPtrArray *only, FlSpectrum **spectrum, GError **error)
{
  g_autoptr (FlNode) node = fl_node_new (build->harness->settings, error);
  g_autofree char *origin = g_canonicalize_filename (build->harness->origin, NULL);
  g_autofree char *tools = node != NULL ? g_strjoinv ("\n", node->tools) : NULL;

  return node != NULL && write_request (build, node, only, error)
         && fl_runner_run (&runner, build,
                           &(FlProcess){ FL_STRV (node->program, get_path (build, "supervisor.js"),
                                                  get_path (build, "request.json")) },
                           FL_STRV (tools, origin), !build->outcomes_only && only == NULL, spectrum,
                           error);
}

gboolean
fl_node_test (FlBuild *build, FlSpectrum **spectrum, GError **error)
{
  return run_tests (build, NULL, spectrum, error);
}

gboolean
fl_node_retest (FlBuild *build,
                GPtrArray *tests,
                gboolean with_probes,
                FlSpectrum **spectrum,
                GError **error)
{
  g_return_val_if_fail (with_probes != build->outcomes_only, FALSE);

  return run_tests (build, tests, spectrum, error);
}
