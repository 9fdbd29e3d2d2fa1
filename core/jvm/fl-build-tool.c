/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs Maven or Gradle with a describer from resources/build-tools, which writes an FlMessage for
 * each module. fl-module-description.h lists its keys. */

#include "jvm/fl-build-tool.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"
#include "jvm/fl-module-description.h"

#define DESCRIBERS "/io/github/faultline/Faultline/build-tools/"

typedef struct
{
  const char *name;
  const char *title;
  const char *const *build_files;
  const char *const *programs; /* in the order in which to try them; one with ./ is the project's */

  /* Appends the arguments that make @program describe the project, and compile it if it @compiles.
   * Appends none if @program does not work. */
  gboolean (*add_arguments) (FlBuild *build,
                             const char *program,
                             gboolean compiles,
                             GStrvBuilder *words,
                             GError **error);

  const char *error_pattern; /* finds the cause of a failure in the tool's output */
} Tool;

static const char *
get_path (const FlBuild *build, const char *name)
{
  return fl_workspace_get_path (build->harness->workspace, "build-tool", name);
}

static gboolean
write_describer (const FlBuild *build, const char *name, GError **error)
{
  g_autofree char *resource = g_strconcat (DESCRIBERS, name, NULL);
  g_autoptr (GBytes) contents = g_resources_lookup_data (resource, 0, NULL);

  return fl_file_write_with_parents (get_path (build, name), contents, error);
}

/* Returns the first group of the first match, or NULL. */
static char *
find_in (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return text != NULL && g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1)
                                                                : NULL;
}

/* The extension is compiled against the very Maven that will load it. */
static gboolean
compile_maven_describer (FlBuild *build, const char *home, GError **error)
{
  static const char index[] = "faultline.MavenDescriber\n";
  FlHarness *harness = build->harness;
  g_autoptr (FlMessage) request = fl_driver_new_request (harness, "compile", build->folder);
  g_autoptr (GBytes) index_bytes = g_bytes_new_static (index, strlen (index));
  g_autofree char *jars = g_build_filename (home, "lib", "*.jar", NULL);

  fl_message_add (request, "file", get_path (build, "MavenDescriber.java"));
  fl_message_add (request, "output", get_path (build, "extension"));
  fl_message_add (request, "encoding", "UTF-8");
  fl_message_add (request, "option", "-proc:none");
  fl_message_add (request, "library", fl_driver_get_toolchain (harness->driver)->runner);
  fl_host_add_matches (fl_message_get_all (request, "library"), jars);

  return write_describer (build, "MavenDescriber.java", error)
         && fl_driver_do (harness, request, error)
         && fl_file_write_with_parents (
             get_path (build, "extension/META-INF/sisu/javax.inject.Named"), index_bytes, error);
}

static gboolean
add_maven_arguments (FlBuild *build,
                     const char *program,
                     gboolean compiles,
                     GStrvBuilder *words,
                     GError **error)
{
  /* These plugins only check, format or stamp a build, and many need git's history. */
  static const char *const skips[] = { "-Danimal.sniffer.skip",
                                       "-Dcheckstyle.skip",
                                       "-Denforcer.skip",
                                       "-Dfmt.skip",
                                       "-Dformatter.skip",
                                       "-Dimpsort.skip",
                                       "-Djacoco.skip",
                                       "-Dlicense.skip",
                                       "-Dmaven.buildNumber.skip",
                                       "-Dmaven.gitcommitid.skip",
                                       "-Drat.skip",
                                       "-Dspotless.apply.skip",
                                       "-Dspotless.check.skip",
                                       NULL };
  g_autofree char *version = fl_host_ask_version (program);
  g_autofree char *home = find_in (version, "^Maven home: (.*)$");
  g_autofree char *extension = g_strconcat (
      "-Dmaven.ext.class.path=", get_path (build, "extension"), ":",
      fl_driver_get_toolchain (build->harness->driver)->runner, NULL);

  if (home == NULL)
    return TRUE;

  g_strv_builder_add_many (words, "--batch-mode", "--quiet", "--fail-never", extension,
                           "-Dmaven.compiler.debug=true", NULL);
  g_strv_builder_addv (words, (const char **) skips);
  g_strv_builder_add (words, compiles ? "test-compile" : "validate");

  return compile_maven_describer (build, home, error);
}

static gboolean
add_gradle_arguments (FlBuild *build,
                      const char *program,
                      gboolean compiles,
                      GStrvBuilder *words,
                      GError **error)
{
  g_strv_builder_add_many (words, "--no-daemon", "--quiet", "--continue",
                           "-Dorg.gradle.parallel=false", "-Dorg.gradle.configuration-cache=false",
                           "--init-script", get_path (build, "describe.gradle"), NULL);
  if (compiles)
    g_strv_builder_add (words, "faultlineBuild");
  g_strv_builder_add (words, "faultlineDescribe");

  return write_describer (build, "describe.gradle", error);
}

/* A project's own wrapper has to download the tool. Gradle's comes first, since a build often works
 * with only one version of Gradle. */
static const Tool tools[] = {
  { "maven", "Maven", FL_STRV ("pom.xml"), FL_STRV ("mvn", "./mvnw"), add_maven_arguments,
    "\\[ERROR\\] +(?!COMPILATION ERROR|Some problems were|\\[ERROR\\])(\\S.*?)(?: -> \\[Help "
    "\\d\\])?$" },
  { "gradle", "Gradle",
    FL_STRV ("settings.gradle", "settings.gradle.kts", "build.gradle", "build.gradle.kts"),
    FL_STRV ("./gradlew", "gradle"), add_gradle_arguments,
    "^(?:\\* What went wrong:\\n|Exception in thread \"main\" )(.*(?:\\n> .*)?)" },
};

static gboolean
has_setting (const FlBuild *build, const char *const *names)
{
  for (; *names != NULL; names++)
    if (fl_settings_get (build->harness->settings, *names) != NULL)
      return TRUE;

  return FALSE;
}

static gboolean
has_build_file (const Tool *tool, const char *top)
{
  for (const char *const *name = tool->build_files; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (top, *name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return TRUE;
    }

  return FALSE;
}

/* Returns NULL if there is no such program. */
static char *
find_program (const char *name, const char *top)
{
  g_autofree char *wrapper = g_canonicalize_filename (name, top);

  if (!g_str_has_prefix (name, "./"))
    return fl_host_find_program (name);

  return g_file_test (wrapper, G_FILE_TEST_IS_EXECUTABLE) ? g_steal_pointer (&wrapper) : NULL;
}

/* Sets *@description to what the describer wrote, if anything, and *@cause to the tool's first
 * complaint. */
static gboolean
run_program (FlBuild *build,
             const Tool *tool,
             const char *program,
             gboolean compiles,
             char **description,
             char **cause,
             GError **error)
{
  FlHarness *harness = build->harness;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *top = fl_build_dup_top (build);
  g_autofree char *option = g_strconcat (
      "-Dfaultline.description=", get_path (build, "description"), NULL);
  g_autofree char *output = NULL;
  g_auto (GStrv) words = NULL;

  fl_folder_remove (get_path (build, "description"));
  g_strv_builder_add_many (builder, program, option, NULL);
  if (!tool->add_arguments (build, program, compiles, builder, error))
    return FALSE;

  words = g_strv_builder_end (builder);
  if (words[2] == NULL)
    return TRUE;

  fl_harness_log (harness, _ ("%s: asking %s"), build->name, tool->title);
  if (fl_harness_capture (harness, &(FlProcess){ (const char *const *) words, top }, &output, error)
      < 0)
    return FALSE;

  g_free (*cause);
  *cause = find_in (output, tool->error_pattern);
  *description = fl_text_load (get_path (build, "description"), NULL);

  return TRUE;
}

/* Returns a table from the absolute path of each file of source to its contents. */
static GHashTable *
read_source (const FlBuild *build)
{
  GHashTable *source = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                              (GDestroyNotify) g_bytes_unref);

  for (guint i = 0; i < build->paths->len; i++)
    {
      g_autofree char *path = g_build_filename (build->folder, build->paths->pdata[i], NULL);
      gboolean is_source = fl_layout_is_source (build->layout, build->paths->pdata[i]);
      GBytes *contents = is_source ? fl_file_read (path, NULL) : NULL;

      if (contents != NULL)
        g_hash_table_insert (source, g_steal_pointer (&path), contents);
    }

  return source;
}

/* A build that formats its source compiles other lines than the user's. This puts each changed file
 * back, and then sets *@changed to the name of one. */
static gboolean
restore_source (GHashTable *source, const char **changed, GError **error)
{
  GHashTableIter iter;
  gpointer path, contents;

  for (g_hash_table_iter_init (&iter, source); g_hash_table_iter_next (&iter, &path, &contents);)
    {
      g_autoptr (GBytes) now = fl_file_read (path, NULL);

      if (now == NULL || g_bytes_equal (now, contents))
        continue;

      *changed = fl_path_get_name (path);
      if (!fl_file_write (path, contents, error))
        return FALSE;
    }

  return TRUE;
}

static void
warn_of_failure (FlBuild *build, const Tool *tool, const char *cause)
{
  g_autoptr (GString) text = g_string_new (cause);
  g_autofree char *prefix = g_strconcat (build->folder, "/", NULL);
  g_autofree char *warning = NULL;

  g_string_replace (text, prefix, "", 0);
  g_string_replace (text, "\n>", "", 0);
  warning = g_strdup_printf (
      _ ("%s fails, so Faultline compiles the project by itself. It says: %s"), tool->title,
      text->str);
  fl_build_warn (build, warning);
}

static gboolean
run_tool (FlBuild *build, const Tool *tool, gboolean *has_answered, GError **error)
{
  gboolean keeps_layout = has_setting (build, FL_STRV ("sources", "tests"));
  gboolean compiles = !keeps_layout
                      && !has_setting (build, FL_STRV ("build", "encoding", "exclude-files",
                                                       "javac-options", "release"));
  g_autoptr (GHashTable) source = read_source (build);
  g_autofree char *top = fl_build_dup_top (build);
  g_autofree char *description = NULL;
  g_autofree char *cause = NULL;
  const char *changed = NULL;
  gboolean is_installed = FALSE;

  for (const char *const *name = tool->programs; *name != NULL && description == NULL; name++)
    {
      g_autofree char *program = find_program (*name, top);

      is_installed |= program != NULL;
      if (program != NULL
          && !run_program (build, tool, program, compiles, &description, &cause, error))
        return FALSE;
    }

  if (!restore_source (source, &changed, error) || !fl_build_lay_out (build, error))
    return FALSE;

  *has_answered = description != NULL && fl_jvm_take_description (build, description, keeps_layout);
  if (changed != NULL)
    {
      fl_harness_log (build->harness,
                      _ ("%s has changed %s, so Faultline compiles the project by itself."),
                      tool->title, changed);
      g_ptr_array_set_size (build->java->classes, 0);
      g_ptr_array_set_size (build->java->test_classes, 0);
    }

  if (build->java->classes->len > 0)
    fl_harness_note_tool (build->harness, "build-tool", tool->name);
  else if (cause != NULL)
    warn_of_failure (build, tool, cause);
  else if (!is_installed)
    build->java->missing_tool = tool->title;

  return TRUE;
}

gboolean
fl_build_tool_run (FlBuild *build, GError **error)
{
  const FlBug *bug = build->harness->defects4j_bug;
  g_autofree char *top = fl_build_dup_top (build);
  gboolean has_answered = FALSE;

  /* Defects4J has copies of the libraries that its projects were built with. */
  if (has_setting (build, FL_STRV ("class-path"))
      || (bug != NULL && fl_settings_get (bug->benchmark, "libraries") != NULL))
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (tools) && !has_answered; i++)
    if (has_build_file (&tools[i], top) && !run_tool (build, &tools[i], &has_answered, error))
      return FALSE;

  return TRUE;
}
