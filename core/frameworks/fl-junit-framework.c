/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "jvm/fl-jdk.h"
#include "jvm/fl-junit-fix-runs.h"
#include "jvm/fl-junit-run.h"
#include "jvm/fl-kotlin.h"
#include "jvm/fl-libraries.h"
#include "jvm/fl-rebuilt-tests.h"
#include "jvm/fl-shared-state.h"

#define MOST_NAMED_FILES 5

static gboolean
recognizes (const FlProjectFiles *project)
{
  return project->layout->language == NULL;
}

/* A JDK that the settings name is checked for each bug instead. */
static gboolean
prepare_tools (FlSettings *settings, GCancellable *cancellable, GError **error)
{
  g_autoptr (FlToolchain) toolchain = NULL;

  if (fl_settings_get (settings, "jdk") != NULL)
    return TRUE;
  toolchain = fl_toolchain_new (settings, cancellable, error);

  return toolchain != NULL;
}

static gboolean
has_better_tools (FlSettings *settings, FlMeasurement *stored)
{
  const char *used = fl_measurement_get (stored, "jdk");
  g_autoptr (FlJdk) jdk = used != NULL && fl_jdk_find_unmet_version (settings, used) > 0
                              ? fl_jdk_find (settings, NULL)
                              : NULL;

  return (jdk != NULL && fl_jdk_find_unmet_version (settings, jdk->version) == 0)
         || (g_strcmp0 (fl_measurement_get (stored, "build"), "without-ant") == 0
             && fl_toolchain_has_ant (settings));
}

/* Each version's log gets the warning, but the user gets it only once for each missing JDK. */
static void
warn_of_other_jdk (FlHarness *harness)
{
  static guint warned_versions; /* a bit for each */
  const char *version = fl_driver_get_toolchain (harness->driver)->version;
  guint wanted = fl_jdk_find_unmet_version (harness->settings, version);
  guint bit = 1U << wanted % 32;
  g_autofree char *warning = NULL;

  if (wanted == 0)
    return;

  warning = g_strdup_printf (
      _ ("the tests are meant for JDK %u, which is not installed, so they run on JDK %s. Install "
         "your distribution’s JDK %u, or run “micromamba create -n jdk%u -c conda-forge "
         "openjdk=%u”. Faultline then finds it, and “collect” measures again."),
      wanted, version, wanted, wanted, wanted);
  fl_harness_log (harness, "%s", warning);
  if (harness->progress != NULL && (g_atomic_int_or (&warned_versions, bit) & bit) == 0)
    fl_progress_warn (harness->progress, "%s", warning);
}

/* Whether @path is code that neither a build nor Faultline has compiled. */
static gboolean
is_passed_over (const FlBuild *build, const char *path, gboolean has_kotlinc)
{
  const char *release = strstr (path, "src/test/") != NULL ? build->java->test_release
                                                           : build->java->source_release;

  return release != NULL && !(has_kotlinc && g_str_has_suffix (path, ".kt"))
         && g_regex_match_simple ("(^|/)src/(main|test)/(?!resources/).*\\.(kt|scala|groovy)$",
                                  path, G_REGEX_RAW, 0);
}

static void
warn_of_other_languages (FlBuild *build)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *warning = NULL;
  gboolean has_kotlinc = fl_kotlin_is_installed ();
  guint count = 0;

  for (guint i = 0; build->paths != NULL && i < build->paths->len; i++)
    if (is_passed_over (build, build->paths->pdata[i], has_kotlinc) && count++ < MOST_NAMED_FILES)
      g_string_append_printf (names, "%s%s", count > 1 ? ", " : "",
                              fl_path_get_name (build->paths->pdata[i]));

  if (count == 0 || build->harness->defects4j_bug != NULL)
    return;

  warning = g_strdup_printf (
      ngettext ("%u file in Kotlin, Scala or Groovy was neither measured nor run: %s%s. Install "
                "the project’s build tool, or kotlinc for Kotlin.",
                "%u files in Kotlin, Scala or Groovy were neither measured nor run: %s%s. Install "
                "the project’s build tool, or kotlinc for Kotlin.",
                count),
      count, names->str, count > MOST_NAMED_FILES ? ", …" : "");
  fl_build_warn (build, warning);
}

static gboolean
build_tree (FlBuild *build, GError **error)
{
  FlHarness *harness = build->harness;
  g_autofree char *launcher = NULL;

  if (!fl_driver_prepare (harness, error))
    return FALSE;

  warn_of_other_jdk (harness);
  harness->variable = g_strconcat ("JAVA_HOME=", fl_driver_get_toolchain (harness->driver)->home,
                                   NULL);
  fl_harness_note_tool (harness, "coverage", harness->options.raw ? "raw" : "lines-entered");
  fl_harness_note_tool (harness, "jdk", fl_driver_get_toolchain (harness->driver)->version);

  if (!fl_jvm_compile_source (build, error)
      || !fl_jvm_compile_tests (build, build->java->test_output, error))
    return FALSE;

  warn_of_other_languages (build);

  launcher = fl_libraries_find_missing_launcher (build->java->libraries);
  if (launcher != NULL && build->failure == NULL)
    build->failure = g_strdup_printf (_ ("This version of JUnit needs %s. Add it to the project’s "
                                         "libraries, or to the setting “class-path”."),
                                      launcher);

  return TRUE;
}

static gboolean
test (FlBuild *build, FlSpectrum **spectrum, GError **error)
{
  *spectrum = fl_junit_run (&(FlJUnitRun){ build, build, NULL, build->skip, TRUE }, error);

  return *spectrum != NULL
         && (fl_spectrum_get_n_tests (*spectrum) > 0
             || fl_fail (error, FL_ERROR_FAILED,
                         _ ("no JUnit or TestNG test was found. Check the settings “tests”, "
                            "“include-tests” "
                            "and “exclude-tests”; a pattern matches a class’s name with its "
                            "package.")));
}

static void
warn_of_layout (const FlBuild *build)
{
  if (fl_settings_get (build->harness->settings, "tests") != NULL
      || fl_settings_get (build->harness->tools, "build-tool") != NULL)
    return;

  for (guint i = 0; i < build->paths->len; i++)
    if (strstr (build->paths->pdata[i], "/src/test/java/") != NULL
        && !fl_layout_is_test (build->layout, build->paths->pdata[i]))
      {
        fl_progress_warn (build->harness->progress,
                          _ ("the tests of other modules, such as %s, are not run. The settings "
                             "“sources” and “tests” can name them."),
                          (char *) build->paths->pdata[i]);
        return;
      }
}

static const char *
find_test_file (FlBuild *build, const char *name)
{
  g_autoptr (GPtrArray) files = fl_jvm_find_test_files (build, FL_STRV (name));

  return files->len > 0 ? files->pdata[0] : NULL;
}

static gboolean
build_named (FlBuild *build, const char *const *names, GError **error)
{
  g_autoptr (GPtrArray) files = NULL;

  if (!fl_jvm_compile_source (build, error))
    return FALSE;
  if (build->failure != NULL || fl_jvm_tests_need_own_build (build))
    return TRUE;

  files = fl_jvm_find_test_files (build, names);

  return files->len == 0 || fl_jvm_compile_tests_for (build, build, files, error);
}

static FlSpectrum *
test_named (FlBuild *build, const char *const *names, gboolean with_classes, GError **error)
{
  g_autoptr (GPtrArray) only = names != NULL ? fl_jvm_qualify_tests (build, names) : NULL;

  for (guint i = 0; with_classes && only != NULL && i < only->len; i++)
    g_strdelimit (only->pdata[i], "#", '\0');

  return only != NULL && only->len == 0
             ? fl_spectrum_new ()
             : fl_junit_run (&(FlJUnitRun){ build, build, only, build->skip }, error);
}

static const FlSetting own_settings[] = {
  { "java", FL_SETTING_JAVA_VERSION, N_ ("The version of Java whose JDK is to be found"),
    .after = "framework" },
  { "jdk", FL_SETTING_HOST_PATHS, N_ ("The JDK’s folder") },
  { "class-path", FL_SETTING_TEXTS,
    N_ ("Jars and folders: absolute, or within the project; * matches in a name"),
    .after = "exclude-files" },
  { "encoding", FL_SETTING_TEXT, N_ ("The encoding of the source") },
  { "release", FL_SETTING_TEXT, N_ ("The Java release to compile for") },
  { "javac-options", FL_SETTING_TEXTS, N_ ("Options for the compiler, a word each") },
  { "classes", FL_SETTING_TREE_FOLDERS, N_ ("Where the build command leaves the classes"),
    .after = "build" },
  { "test-classes", FL_SETTING_TREE_FOLDERS, N_ ("Where it leaves the test classes") },
  { "jvm-options", FL_SETTING_TEXTS, N_ ("Options for the tests’ JVM, a word each"),
    .after = "network" },
  { "fork", FL_SETTING_SWITCH, N_ ("Give each test class a JVM of its own") },
  { NULL },
};

static const FlToolSentence tool_sentences[] = {
  { FL_PROVENANCE_SUBSTITUTES,
    N_ ("These installed libraries took the place of those that a build file names: %s.") },
  { NULL },
};

const FlFramework fl_junit_framework = {
  .name = "junit",
  .title = N_ ("JUnit"),
  .heading = N_ ("Java with JUnit"),
  .settings = own_settings,
  .tool_sentences = tool_sentences,
  .uses_jvm = TRUE,
  .recognizes = recognizes,
  .check_tools = fl_toolchain_check,
  .build = build_tree,
  .test = test,
  .retest = fl_junit_retest,
  .prepare_tools = prepare_tools,
  .has_better_tools = has_better_tools,
  .warn_of_layout = warn_of_layout,
  .left_out_warning = N_ ("%s does not compile, and is left out"),
  .separate_tests = fl_junit_separate_tests,
  .compare_with_fix = fl_junit_compare_with_fix,
  .find_test_file = find_test_file,
  .build_named = build_named,
  .test_named = test_named,
};
