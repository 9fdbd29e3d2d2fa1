/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-junit-run.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "base/fl-text.h"
#include "jvm/fl-jdk.h"
#include "jvm/fl-kotlin.h"
#include "jvm/fl-module-runs.h"
#include "spectrum/fl-test-name.h"

#define FIRST_JAVA_WITH_MODULES 9
#define LAST_LENIENT_JAVA 15

static void
close_file (FILE *file)
{
  (void) fclose (file);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FILE, close_file)

static const char *
get_path (const FlJUnitRun *run, const char *name)
{
  return fl_harness_get_run_path (run->tests->harness, name);
}

static const char *
get_probed_folder (const FlJUnitRun *run)
{
  return run->probed != NULL ? run->probed : get_path (run, "instrumented");
}

static gboolean
instrument (const FlJUnitRun *run, FlSpectrum *spectrum, GError **error)
{
  FlHarness *harness = run->subject->harness;
  g_autoptr (FlMessage) request = fl_driver_new_request (harness, "instrument",
                                                         run->subject->folder);
  g_autoptr (FlMessage) reply = NULL;
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  GPtrArray *values;

  fl_message_merge (request, run->extra);
  fl_message_add (request, "classes", run->mutant);
  fl_message_add_array (request, "classes",
                        run->mutant == NULL ? run->subject->java->classes : NULL);
  fl_message_add (request, "mutant", run->mutant);
  fl_message_add (request, "overlay", run->overlay);
  fl_message_add_array (request, "built",
                        run->subject != run->tests ? run->subject->java->classes : NULL);
  fl_message_add_array (request, "built", run->tests->java->test_classes);
  fl_message_add_array (request, "built", run->subject->java->classes);
  fl_message_add (request, "output", get_probed_folder (run));
  fl_message_add (request, "jacoco", harness->options.raw ? "" : NULL);
  fl_message_add_strv (request, "include", fl_settings_get_all (harness->settings, "include"));
  fl_message_add_strv (request, "exclude", fl_settings_get_all (harness->settings, "exclude"));
  reply = fl_driver_ask (harness, request, error);
  if (reply == NULL)
    return FALSE;

  values = fl_message_get_all (reply, "column");
  for (guint i = 0; i < values->len; i++)
    {
      g_auto (GStrv) words = g_strsplit (values->pdata[i], " ", 4);
      guint file;

      if (!g_hash_table_contains (files, words[0]))
        g_hash_table_insert (files, g_strdup (words[0]), fl_kotlin_locate (run->subject, words[0]));
      file = fl_spectrum_add_file (spectrum, g_hash_table_lookup (files, words[0]));
      fl_spectrum_add_probe (spectrum, fl_spectrum_add_scope (spectrum, file, words[1], words[2]),
                             g_ascii_strtoull (words[3], NULL, 10));
    }

  values = fl_message_get_all (reply, "unmeasured");
  for (guint i = 0; i < values->len; i++)
    {
      g_autofree char *warning = g_strdup_printf (
          _ ("%s is so close to the JVM’s limit on size that no probe fits into it. Its lines are "
             "not measured, and have no rank."),
          (char *) values->pdata[i]);

      fl_build_warn (run->subject, warning);
    }

  return TRUE;
}

static void
add_joined (GStrvBuilder *words, const char *start, const char *end)
{
  g_autofree char *word = g_strconcat (start, end, NULL);

  g_strv_builder_add (words, word);
}

/* Whether the JDK has modules, and the tests were written for a Java that had none or did not
 * enforce them. */
static gboolean
needs_module_options (FlHarness *harness)
{
  guint wanted = fl_jdk_parse_major (fl_settings_get (harness->settings, "java"));

  return (wanted > 0 ? wanted <= LAST_LENIENT_JAVA : harness->defects4j_bug != NULL)
         && fl_jdk_parse_major (fl_driver_get_toolchain (harness->driver)->version)
                >= FIRST_JAVA_WITH_MODULES;
}

static const char *
get_jdk (const FlBuild *tests)
{
  return tests->java->module != NULL && tests->java->module->jdk != NULL
             ? tests->java->module->jdk
             : fl_driver_get_toolchain (tests->harness->driver)->home;
}

/* Each run has a home, a temporary folder and preferences of its own, and the same locale. */
static GStrv
list_jvm_words (const FlJUnitRun *run, gboolean is_brief)
{
  /* The JVM only interprets a method above 8,000 bytes, and probes push many past that size. */
  static const char *const options[] = { "-XX:-DontCompileHugeMethods",
                                         "-XX:+UseSerialGC",
                                         "-XX:-UsePerfData",
                                         "-XX:-OmitStackTraceInFastThrow",
                                         "-Xmx2g",
                                         "-Djava.awt.headless=true",
                                         "-Duser.language=en",
                                         "-Duser.country=US",
                                         NULL };
  FlHarness *harness = run->tests->harness;
  const FlToolchain *toolchain = fl_driver_get_toolchain (harness->driver);
  const FlJavaModule *module = run->tests->java->module;
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  add_joined (words, get_jdk (run->tests), "/bin/java");
  g_strv_builder_addv (words, (const char **) options);

  /* A JVM that soon ends, or soon loads the project anew, would optimise it in vain. */
  if (is_brief)
    g_strv_builder_add (words, "-XX:TieredStopAtLevel=1");
  if (harness->defects4j_bug == NULL)
    g_strv_builder_add (words, "-ea");
  if (needs_module_options (harness))
    add_joined (words, "@", get_path (run, "module-options"));
  add_joined (words, "-Xbootclasspath/a:", toolchain->probes);
  add_joined (words, "-Duser.home=", get_path (run, "home"));
  add_joined (words, "-Djava.io.tmpdir=", get_path (run, "tmp"));
  add_joined (words, "-Djava.util.prefs.userRoot=", get_path (run, "home"));
  add_joined (words, "-Djava.util.prefs.systemRoot=", get_path (run, "home"));
  for (guint i = 0; module != NULL && i < module->jvm_options->len; i++)
    g_strv_builder_add (words, module->jvm_options->pdata[i]);
  g_strv_builder_addv (words,
                       (const char **) fl_settings_get_all (harness->settings, "jvm-options"));

  return g_strv_builder_end (words);
}

static void
add_class_path (const FlJUnitRun *run, FlMessage *request)
{
  const FlToolchain *toolchain = fl_driver_get_toolchain (run->tests->harness->driver);
  g_autoptr (GPtrArray) test_resources = fl_jvm_list_resources (run->tests,
                                                                run->tests->layout->tests);

  /* Some builds compile the source again among the tests, and those copies must not run. */
  fl_message_add (request, "own", run->measure ? get_probed_folder (run) : NULL);
  fl_message_add (request, "own", run->mutant);
  fl_message_add (request, "own", run->overlay);
  fl_message_add_array (request, "own",
                        run->subject != run->tests ? run->subject->java->classes : NULL);
  fl_message_add_array (request, "own", run->tests->java->test_classes);
  fl_message_add (request, "own", run->tests->java->test_output);
  fl_message_add_array (request, "own", test_resources);
  fl_message_add_array (request, "own", run->subject->java->classes);
  fl_message_add_array (request, "own", run->subject->java->resources);
  fl_message_add_array (request, "library", run->subject->java->run_libraries);
  fl_message_add_array (request, "library", run->subject->java->libraries);
  fl_message_add_array (request, "library",
                        run->subject != run->tests ? run->tests->java->libraries : NULL);
  fl_message_add (request, "library", toolchain->runner);
}

static GStrv
list_variables (const FlBuild *tests)
{
  const FlJavaModule *module = tests->java->module;
  g_autoptr (GStrvBuilder) variables = g_strv_builder_new ();

  add_joined (variables, "JAVA_HOME=", get_jdk (tests));
  for (guint i = 0; module != NULL && i < module->variables->len; i++)
    g_strv_builder_add (variables, module->variables->pdata[i]);

  return g_strv_builder_end (variables);
}

/* Adds the command that starts a JVM in the sandbox to @request, which must have its class path by
 * now. */
static gboolean
prepare_jvm (const FlJUnitRun *run, FlMessage *request, GError **error)
{
  FlHarness *harness = run->tests->harness;
  GPtrArray *libraries = fl_message_get_all (request, "library");
  g_autofree const char **needs = g_new0 (const char *, libraries->len + 1);
  g_auto (GStrv) jvm = list_jvm_words (run, fl_message_get (request, "brief") != NULL);
  g_auto (GStrv) variables = list_variables (run->tests);
  FlProcess process = { (const char *const *) jvm, fl_message_get (request, "folder"),
                        (const char *const *) variables };
  g_auto (GStrv) words = NULL;
  g_autoptr (FlMessage) options = NULL;

  for (guint i = 0; i < libraries->len; i++)
    needs[i] = libraries->pdata[i];
  words = fl_harness_prepare_tests (harness, &process, needs, error);
  fl_message_add_strv (request, "word", (const char *const *) words);

  if (words == NULL || !fl_file_make_folder (get_path (run, "home/.systemPrefs"), error))
    return FALSE;
  if (!needs_module_options (harness))
    return TRUE;

  options = fl_driver_new_request (harness, "module-options", run->tests->folder);
  fl_message_add (options, "output", get_path (run, "module-options"));
  fl_message_add_array (options, "library", libraries);

  return fl_driver_do (harness, options, error);
}

static void
include_class (FlMessage *request, const char *test, const char *ends)
{
  g_autofree char *name = g_strndup (test, strcspn (test, ends));

  if (!fl_strings_contain (fl_message_get_all (request, "include"), name))
    fl_message_add (request, "include", name);
}

/* Asks for the test classes that the user has chosen, or else those that the build has. */
static void
choose_classes (const FlBuild *tests, FlMessage *request)
{
  static const char *const usual_names[] = { "*Test", "*Tests", "*TestCase", "*.Test*", NULL };
  const char *const *given = fl_settings_get_all (tests->harness->settings, "include-tests");

  if (*given != NULL)
    fl_message_add_strv (request, "include", given);
  else if (tests->java->included_tests != NULL)
    {
      fl_message_add_array (request, "include", tests->java->included_tests);
      fl_message_add_array (request, "exclude", tests->java->excluded_tests);
    }
  else if (tests->harness->defects4j_bug != NULL)
    fl_message_add_strv (request, "include", usual_names);
}

static FlMessage *
request_run (const FlJUnitRun *run)
{
  FlHarness *harness = run->tests->harness;
  const char *inner = fl_settings_get (harness->settings, "folder");
  g_autofree char *folder = inner != NULL ? g_build_filename (run->tests->folder, inner, NULL)
                                          : fl_build_dup_top (run->tests);
  g_autofree char *timeout = g_strdup_printf ("%u", harness->options.timeout);
  gboolean forks = fl_settings_get (harness->settings, "fork") != NULL
                       ? fl_settings_is_on (harness->settings, "fork")
                       : run->tests->java->module != NULL && run->tests->java->module->forks;
  FlMessage *request = fl_driver_new_request (harness, "test", folder);

  fl_message_merge (request, run->extra);
  add_class_path (run, request);
  fl_message_add_array (request, "test-classes", run->tests->java->test_classes);
  fl_message_add_array (request, "only", run->only);
  fl_message_add_array (request, "skip", run->skip);
  fl_message_add_strv (request, "fresh", (const char *const *) run->tests->java->fresh_classes);
  fl_message_add (request, "timeout", timeout);
  fl_message_add (request, "results", get_path (run, "results"));
  fl_message_add (request, "measure", run->measure ? "" : NULL);
  fl_message_add (request, "raw", harness->options.raw ? "" : NULL);
  fl_message_add (request, "fork", forks ? "" : NULL);
  fl_message_add_strv (request, "exclude",
                       fl_settings_get_all (harness->settings, "exclude-tests"));

  if (run->only == NULL)
    choose_classes (run->tests, request);
  for (guint i = 0; run->only != NULL && i < run->only->len; i++)
    {
      include_class (request, run->only->pdata[i], "#$");
      include_class (request, run->only->pdata[i], "#");
    }

  return request;
}

static gboolean
add_test (FlSpectrum *spectrum, FlMatrix *matrix, char *line, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (line, "\t", 4);
  g_autofree char *name = NULL;
  g_autofree char *trace = NULL;
  guint8 *row;
  gsize size = 0;

  if (g_strv_length (fields) < 4)
    return fl_fail (error, FL_ERROR_FAILED,
                    _ ("the test runner’s results are cut off. Is the disk full?"));

  row = fl_matrix_append_row (matrix, error);
  if (row == NULL)
    return FALSE;

  if (strlen (g_strchomp (fields[3])) > 1)
    g_base64_decode_inplace (fields[3], &size);
  memcpy (row, fields[3], MIN (size, (fl_matrix_get_n_columns (matrix) + 7) / 8));

  name = g_strcompress (fields[0]);
  trace = g_strcompress (fields[2]);
  fl_spectrum_add_test (
      spectrum, &(FlTest){ .name = name,
                           .trace = trace,
                           .outcome = MAX (fl_names_find (fl_outcome_names, fields[1]), 0) });

  return TRUE;
}

static gboolean
read_results (const char *path, FlSpectrum *spectrum, GError **error)
{
  g_autoptr (FlMatrix) matrix = fl_matrix_new (0, fl_spectrum_get_n_probes (spectrum), error);
  g_autoptr (FILE) file = matrix != NULL ? fopen (path, "re") : NULL;
  g_autofree char *line = NULL;
  size_t capacity = 0;

  if (file == NULL)
    return matrix != NULL && fl_fail_errno (error, path);

  while (getline (&line, &capacity, file) > 0)
    if (!add_test (spectrum, matrix, line, error))
      return FALSE;
  fl_spectrum_take_matrix (spectrum, g_steal_pointer (&matrix));

  return TRUE;
}

static FlSpectrum *
run_together (const FlJUnitRun *run, GError **error)
{
  FlHarness *harness = run->tests->harness;
  g_autoptr (FlSpectrum) spectrum = fl_spectrum_new ();
  g_autoptr (FlMessage) request = request_run (run);
  g_autoptr (FlMessage) reply = NULL;
  g_autofree char *log = NULL;

  if (!prepare_jvm (run, request, error) || (run->measure && !instrument (run, spectrum, error)))
    return NULL;

  fl_harness_log (harness, _ ("The tests of %s on the source of %s"), run->tests->name,
                  run->subject->name);
  reply = fl_driver_ask (harness, request, error);
  if (reply != NULL && fl_message_get (reply, "failure") != NULL)
    {
      log = fl_harness_dup_log_tail (harness);
      g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
                   _ ("the JVM for the tests does not start. Check the setting “jvm-options”. The "
                      "log ends:\n%s"),
                   log);
      return NULL;
    }

  if (reply == NULL || !read_results (get_path (run, "results"), spectrum, error))
    return NULL;
  if (run->reply != NULL)
    *run->reply = g_steal_pointer (&reply);

  return g_steal_pointer (&spectrum);
}

gboolean
fl_junit_check_lines (FlSpectrum *spectrum, GError **error)
{
  return fl_spectrum_get_n_probes (spectrum) > 0
         || fl_fail (error, FL_ERROR_FAILED,
                     _ ("there is no line to measure. Check the settings “include” and “exclude”, "
                        "and that a build command compiles with -g."));
}

FlSpectrum *
fl_junit_run (const FlJUnitRun *run, GError **error)
{
  g_autoptr (FlSpectrum) spectrum = NULL;

  if (run->tests->has_saved_files && !fl_build_reset_files (run->tests, error))
    return NULL;

  /* One module by itself need not have a line to measure. */
  if (run->tests->java->module != NULL)
    return run_together (run, error);

  spectrum = run->tests->java->modules->len == 0 ? run_together (run, error)
                                                 : fl_jvm_run_modules (run, run_together, error);

  return spectrum != NULL && (!run->measure || fl_junit_check_lines (spectrum, error))
             ? g_steal_pointer (&spectrum)
             : NULL;
}

char *
fl_junit_dup_selector (const FlTest *test)
{
  return g_strndup (test->name,
                    strcspn (test->name, strstr (test->name, FL_SET_UP_TEST) != NULL ? "#" : "["));
}

GPtrArray *
fl_junit_list_selectors (GPtrArray *tests)
{
  GPtrArray *selectors = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < tests->len; i++)
    g_ptr_array_add (selectors, fl_junit_dup_selector (tests->pdata[i]));

  return selectors;
}

gboolean
fl_junit_retest (FlBuild *build,
                 GPtrArray *tests,
                 gboolean with_probes,
                 FlSpectrum **spectrum,
                 GError **error)
{
  g_autoptr (GPtrArray) only = fl_junit_list_selectors (tests);

  *spectrum = fl_junit_run (&(FlJUnitRun){ build, build, only, build->skip, with_probes }, error);

  return *spectrum != NULL;
}
