/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-sandbox.h"
#include "formats/fl-formats.h"
#include "harness/fl-framework.h"

#define DEFAULT_SECONDS 3600
#define DROPPED G_MAXUINT

/* A project that no other framework recognizes is told to give a command. */
static gboolean
recognizes (const FlProjectFiles *project)
{
  return TRUE;
}

static gboolean
check_tools (FlSettings *settings, GError **error)
{
  if (!fl_sandbox_check_host (error))
    return FALSE;

  if (fl_settings_get (settings, "test-command") == NULL)
    return fl_fail (
        error, FL_ERROR_NOT_FOUND,
        _ ("Faultline runs only Java, JavaScript and Python by itself. For this project, give the "
           "settings “test-command”, “coverage” and “results”; docs/languages.md has "
           "them for C."));

  return fl_settings_get (settings, "coverage") != NULL
         || fl_fail (error, FL_ERROR_NOT_FOUND,
                     _ ("the setting “coverage” must name the file or folder in which the test "
                        "command leaves its coverage."));
}

static gboolean
build_tree (FlBuild *build, GError **error)
{
  fl_harness_note_tool (build->harness, "coverage", "command");

  return check_tools (build->harness->settings, error) && fl_build_lay_out (build, error)
         && fl_build_run_command (build, error);
}

/* Removes the outputs of an earlier run, so that they are not taken for this run's. */
static gboolean
clear_outputs (FlBuild *build, const char *setting, GError **error)
{
  for (const char *const *name = fl_settings_get_all (build->harness->settings, setting);
       *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (build->folder, *name, NULL);
      g_autofree char *parent = g_path_get_dirname (path);
      g_autofree char *real_parent = realpath (parent, NULL);
      g_autofree char *real_tree = realpath (build->folder, NULL);
      gboolean is_shared = g_str_equal (*name, ".") || real_tree == NULL
                           || (real_parent != NULL && !g_str_equal (real_parent, real_tree)
                               && !fl_path_is_within (real_parent, real_tree));

      for (guint i = 0; i < build->paths->len && !is_shared; i++)
        is_shared = fl_path_is_within (build->paths->pdata[i], *name)
                    && fl_layout_is_source (build->layout, build->paths->pdata[i]);
      if (is_shared)
        return fl_fail (error, FL_ERROR_INVALID,
                        _ ("the setting “%s” names %s, which holds source or leads out of the "
                           "project. Name a file or folder that only the test command writes."),
                        setting, *name);

      fl_folder_remove (path);
    }

  return TRUE;
}

/* Most tools end with a failure if a test fails, so @status is mentioned only if an output is
 * missing. */
static GStrv
find_outputs (FlBuild *build, const char *setting, int status)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (const char *const *name = fl_settings_get_all (build->harness->settings, setting);
       *name != NULL && build->failure == NULL; name++)
    {
      g_autofree char *path = g_build_filename (build->folder, *name, NULL);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        fl_build_fail (build, _ ("The test command ended with status %d, and left no %s."), status,
                       *name);
      g_strv_builder_add (paths, path);
    }

  return g_strv_builder_end (paths);
}

/* Returns the path in the tree of the file that the coverage tool calls @name, or NULL if there is
 * no such file. */
static char *
dup_path (const FlBuild *build, const char *name)
{
  const char *folders[] = { fl_settings_get (build->harness->settings, "folder"), "." };

  for (gsize i = 0; i < G_N_ELEMENTS (folders) && !g_path_is_absolute (name); i++)
    {
      g_autofree char *given = g_build_filename (build->folder, folders[i], name, NULL);
      g_autofree char *full = g_canonicalize_filename (given, NULL);

      if (folders[i] != NULL && fl_path_is_within (full, build->folder)
          && g_file_test (full, G_FILE_TEST_EXISTS))
        return g_strdup (full + strlen (build->folder) + 1);
    }

  return NULL;
}

/* A name that is not a path, such as one made from a class, may be the end of several. */
static gboolean
is_wanted (const FlBuild *build, const char *name, gboolean is_path)
{
  gboolean is_known = FALSE;

  for (guint i = 0; i < build->paths->len; i++)
    {
      const char *path = build->paths->pdata[i];

      if (is_path ? !g_str_equal (path, name) : !fl_path_has_tail (path, name))
        continue;

      is_known = TRUE;
      if (fl_build_measures (build, path)
          && (build->layout->language != NULL && fl_language_for_path (path) != NULL
                  ? fl_layout_is_source (build->layout, path)
                  : !fl_layout_is_test (build->layout, path)))
        return TRUE;
    }

  /* A file in the tree that is not among the build's paths was generated by the build. */
  return !is_known && !is_path && !g_path_is_absolute (name) && fl_build_measures (build, name);
}

static guint *
copy_scopes (FlSpectrum *from, FlSpectrum *to, const FlBuild *build)
{
  g_autofree guint *files = g_new (guint, fl_spectrum_get_n_files (from));
  guint *scopes = g_new (guint, fl_spectrum_get_n_scopes (from));

  for (guint i = 0; i < fl_spectrum_get_n_files (from); i++)
    {
      g_autofree char *path = dup_path (build, fl_spectrum_get_file (from, i)->name);
      const char *name = path != NULL ? path : fl_spectrum_get_file (from, i)->name;

      files[i] = is_wanted (build, name, path != NULL) ? fl_spectrum_add_file (to, name) : DROPPED;
    }

  for (guint i = 0; i < fl_spectrum_get_n_scopes (from); i++)
    {
      const FlScope *scope = fl_spectrum_get_scope (from, i);

      scopes[i] = files[scope->file] != DROPPED ? fl_spectrum_add_scope (
                      to, files[scope->file], scope->class_name, scope->method)
                                                : DROPPED;
      if (scopes[i] != DROPPED && scope->first_line > 0)
        fl_spectrum_set_extent (to, scopes[i], scope->first_line, scope->last_line);
    }

  return scopes;
}

/* Returns @spectrum without the files that are not to be measured: tests, dependencies, the
 * system's headers, and what the settings leave out. Fails if nothing is left. */
static FlSpectrum *
keep_project_source (FlSpectrum *spectrum, const FlBuild *build, GError **error)
{
  g_autoptr (FlSpectrum) kept = fl_spectrum_new ();
  g_autofree guint *scopes = copy_scopes (spectrum, kept, build);
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (guint));
  FlMatrix *matrix;

  for (guint i = 0; i < fl_spectrum_get_n_probes (spectrum); i++)
    {
      const FlProbe *probe = fl_spectrum_get_probe (spectrum, i);

      if (scopes[probe->scope] == DROPPED)
        continue;

      fl_spectrum_add_probe (kept, scopes[probe->scope], probe->line);
      g_array_append_val (columns, i);
    }

  if (columns->len == 0)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
                   _ ("the coverage is of none of the project’s source, but of such as %s. Check "
                      "the settings “sources”, “include” and “exclude”."),
                   fl_spectrum_get_n_files (spectrum) > 0 ? fl_spectrum_get_file (spectrum, 0)->name
                                                          : "-");
      return NULL;
    }

  matrix = fl_matrix_new (fl_spectrum_get_n_tests (spectrum), columns->len, error);
  if (matrix == NULL)
    return NULL;

  for (guint row = 0; row < fl_spectrum_get_n_tests (spectrum); row++)
    {
      const guint8 *bits = fl_matrix_get_row (fl_spectrum_get_matrix (spectrum), row);

      fl_spectrum_add_test (kept, fl_spectrum_get_test (spectrum, row));
      for (guint i = 0; i < columns->len; i++)
        if (fl_bits_get (bits, g_array_index (columns, guint, i)))
          fl_bits_set (fl_matrix_get_row (matrix, row), i);
    }
  fl_spectrum_take_matrix (kept, matrix);

  for (guint i = 0; i < columns->len; i++)
    if (fl_spectrum_is_loaded (spectrum, g_array_index (columns, guint, i)))
      fl_spectrum_set_loaded (kept, i);

  return g_steal_pointer (&kept);
}

static void
warn (const char *message, gpointer build)
{
  fl_build_warn (build, message);
}

static gboolean
read_outputs (FlBuild *build, int status, FlSpectrum **spectrum, GError **error)
{
  g_auto (GStrv) coverage = find_outputs (build, "coverage", status);
  g_auto (GStrv) results = find_outputs (build, "results", status);
  g_autofree char *root = realpath (build->folder, NULL);
  g_autofree char *prefix = g_strconcat (build->folder, "/", NULL);
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (GError) failure = NULL;
  g_autoptr (GString) message = NULL;

  if (build->failure != NULL)
    return TRUE;

  measurement = fl_formats_read (
      coverage[0],
      &(FlReadOptions){ .results = results[0] != NULL ? (const char *const *) results : NULL,
                        .root = root,
                        .is_root_implied = TRUE,
                        .progress = &(FlProgress){ .warn = warn, .data = build } },
      build->harness->cancellable, &failure);
  if (measurement != NULL && measurement->spectrum != NULL)
    return (*spectrum = keep_project_source (measurement->spectrum, build, error)) != NULL;
  if (g_cancellable_set_error_if_cancelled (build->harness->cancellable, error))
    return FALSE;

  /* The message leaves out the tree's folder, which is gone by the time that anyone reads it. */
  message = g_string_new (NULL);
  g_string_printf (message, _ ("What the test command left cannot be used: %s"),
                   failure != NULL ? failure->message : _ ("it has no spectrum."));
  g_string_replace (message, prefix, "", 0);
  fl_build_fail (build, "%s", message->str);

  return TRUE;
}

static gboolean
test (FlBuild *build, FlSpectrum **spectrum, GError **error)
{
  FlHarness *harness = build->harness;
  const char *command = fl_settings_get (harness->settings, "test-command");
  const char *limit = fl_settings_get (harness->settings, "time-limit");
  g_autofree char *folder = fl_build_dup_test_folder (build, error);
  g_autofree char *timeout = g_strdup_printf ("FAULTLINE_TIMEOUT=%u", harness->options.timeout);
  FlProcess process = { FL_STRV ("/bin/sh", "-c", command), folder, FL_STRV (timeout),
                        limit != NULL ? g_ascii_strtoull (limit, NULL, 10) : DEFAULT_SECONDS };
  g_autoptr (GError) failure = NULL;
  int status;

  if (folder == NULL || !clear_outputs (build, "coverage", error)
      || !clear_outputs (build, "results", error))
    return FALSE;

  fl_harness_log (harness, "%s: %s", build->name, command);
  status = fl_harness_execute_tests (harness, &process, NULL, &failure);
  if (status >= 0)
    return read_outputs (build, status, spectrum, error);
  if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_TIMED_OUT))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  fl_build_fail (build, _ ("The test command did not end within the “time-limit” of %u s."),
                 process.seconds);

  return TRUE;
}

static const FlSetting own_settings[] = {
  { "test-command", FL_SETTING_TEXT, N_ ("A shell command that measures each test’s coverage") },
  { "coverage", FL_SETTING_TREE_PATH, N_ ("The file or folder in which it leaves that") },
  { "results", FL_SETTING_TREE_PATHS,
    N_ ("Where it leaves the outcomes, as JUnit XML or Mocha JSON") },
  { "time-limit", FL_SETTING_SECONDS, N_ ("Seconds for the whole command; 3600 by default") },
  { NULL },
};

const FlFramework fl_command_framework = {
  .chosen_by = "test-command",
  .heading = N_ ("Any Other Language"),
  .description = N_ ("A test command takes the place of Faultline’s own runners."),
  .settings = own_settings,
  .recognizes = recognizes,
  .check_tools = check_tools,
  .build = build_tree,
  .test = test,
};
