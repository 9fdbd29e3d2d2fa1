/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-libraries.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"
#include "jvm/fl-java-project.h"
#include "spectrum/fl-measurement.h"

/* From this version on, JUnit's engine works only with a launcher of the same version. */
#define FIRST_STRICT_PLATFORM "1.12"

/* A relative entry may match nothing, since some versions of the project lack it. */
static gboolean
add_given (GPtrArray *libraries, const char *entry, const char *folder, GError **error)
{
  g_autofree char *path = g_canonicalize_filename (entry, folder);

  return fl_host_add_matches (libraries, path) || !g_path_is_absolute (entry)
         || fl_fail (error, FL_ERROR_NOT_FOUND,
                     _ ("%s: the setting “class-path” names this, but it is not there."), entry);
}

/* The path of "commons-io-2.4.jar" gives the artifact "commons-io". */
static char *
dup_artifact (const char *path)
{
  const char *jar = fl_path_get_name (path);
  gsize length = 0;

  while (jar[length] != '\0' && !(jar[length] == '-' && g_ascii_isdigit (jar[length + 1]))
         && !g_str_equal (jar + length, ".jar"))
    length++;

  return g_strndup (jar, length);
}

/* Whether the text of a Maven or Gradle @build_file asks for this very version, or for the
 * snapshot that became it. */
static gboolean
is_named_in (const char *build_file, const char *path)
{
  g_autofree char *artifact = dup_artifact (path);
  const char *rest = fl_path_get_name (path) + strlen (artifact);
  g_autofree char *version =
      *rest == '-'
          ? g_strndup (rest + 1, strlen (rest + 1) - MIN (strlen (rest + 1), strlen (".jar")))
          : NULL;
  g_autofree char *quoted = g_regex_escape_string (artifact, -1);
  g_autofree char *quoted_version = g_regex_escape_string (version != NULL ? version : "", -1);
  g_autofree char *pattern = g_strdup_printf (
      "[>:]%s(</artifactId>\\s*<version>|:)%s(-SNAPSHOT)?[<'\"]", quoted, quoted_version);

  return g_regex_match_simple (pattern, build_file, 0, 0);
}

/* A benchmark has each version of a library that any of its bugs needs. The one to take is that
 * which the build file names, or else the newest. */
static gboolean
is_best_version (GPtrArray *jars, const char *jar, const char *build_file)
{
  g_autofree char *artifact = dup_artifact (jar);

  if (is_named_in (build_file, jar))
    return TRUE;

  for (guint i = 0; i < jars->len; i++)
    {
      const char *rival = jars->pdata[i];
      g_autofree char *theirs = dup_artifact (rival);

      if (g_str_equal (theirs, artifact)
          && (strverscmp (fl_path_get_name (rival), fl_path_get_name (jar)) > 0
              || is_named_in (build_file, rival)))
        return FALSE;
    }

  return TRUE;
}

void
fl_libraries_add_missing (GPtrArray *libraries, GPtrArray *more)
{
  g_autoptr (GHashTable) artifacts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < libraries->len; i++)
    g_hash_table_add (artifacts, dup_artifact (libraries->pdata[i]));
  for (guint i = 0; i < more->len; i++)
    if (g_hash_table_add (artifacts, dup_artifact (more->pdata[i])))
      g_ptr_array_add (libraries, g_strdup (more->pdata[i]));
}

/* Returns NULL if the project has no such file. */
static char *
load_project_file (const char *top, const char *name)
{
  g_autofree char *path = g_build_filename (top, name, NULL);

  return fl_text_load (path, NULL);
}

/* The libraries that the project's build file names come first, since two libraries may have the
 * same classes. JUnit is chosen elsewhere. */
static void
add_from_defects4j (GPtrArray *libraries, const FlDefects4jFiles *files, const char *top)
{
  g_autofree char *maven = load_project_file (top, "pom.xml");
  g_autofree char *gradle = load_project_file (top, "build.gradle");
  g_autofree char *text = g_strconcat (maven != NULL ? maven : "", gradle, NULL);
  guint n_first = libraries->len;

  for (guint i = 0; i < files->jars->len; i++)
    {
      const char *jar = files->jars->pdata[i];
      g_autofree char *artifact = dup_artifact (jar);

      if (!g_str_equal (artifact, "junit") && is_best_version (files->jars, jar, text))
        g_ptr_array_insert (libraries, is_named_in (text, jar) ? (int) n_first++ : -1,
                            g_strdup (jar));
    }
}

static gboolean
uses_testng (const FlBuild *build)
{
  g_autoptr (GPtrArray) files = fl_jvm_list_test_files (build);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *text = load_project_file (build->folder, files->pdata[i]);

      if (text != NULL && strstr (text, "org.testng.") != NULL)
        return TRUE;
    }

  return FALSE;
}

/* Appends the jars in the project's usual folders whose names match @name_pattern. */
static void
add_bundled (GPtrArray *libraries, const FlBuild *build, const char *name_pattern)
{
  g_autofree char *pattern = g_strdup_printf ("^(lib|libs|test-lib|testlib)/(.*/)?%s\\.jar$",
                                              name_pattern);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);

  for (guint i = 0; i < build->paths->len; i++)
    if (g_regex_match (regex, build->paths->pdata[i], 0, NULL))
      g_ptr_array_add (libraries, g_build_filename (build->folder, build->paths->pdata[i], NULL));
}

GPtrArray *
fl_libraries_find (const FlBuild *build, GError **error)
{
  FlHarness *harness = build->harness;
  const FlToolchain *toolchain = fl_driver_get_toolchain (harness->driver);
  const char *const *given = fl_settings_get_all (harness->settings, "class-path");
  const FlDefects4jFiles *defects4j = NULL;
  g_autoptr (GPtrArray) libraries = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *top = fl_build_dup_top (build);

  if (harness->defects4j_bug != NULL
      && (defects4j = fl_harness_provide_defects4j (harness, error)) == NULL)
    return NULL;

  fl_strings_append (libraries, build->java->tool_libraries);
  for (; *given != NULL; given++)
    if (!add_given (libraries, *given, build->folder, error))
      return NULL;

  if (harness->class_path != NULL)
    fl_strings_append (libraries, harness->class_path);
  if (defects4j != NULL)
    add_from_defects4j (libraries, defects4j, top);
  if (defects4j != NULL && defects4j->junit->len > 0)
    fl_strings_append (libraries, defects4j->junit);
  else
    {
      add_bundled (libraries, build, "(junit-(platform|jupiter)|opentest4j)[^/]*");
      fl_strings_append (libraries, toolchain->junit4);
      fl_strings_append (libraries, toolchain->junit5);
      if (uses_testng (build))
        fl_libraries_add_missing (libraries, toolchain->testng);
    }

  add_bundled (libraries, build, "[^/]*");

  return g_steal_pointer (&libraries);
}

/* Appends the artifacts that the build files in the relative @folder depend on. */
static void
add_declared (GPtrArray *artifacts, const FlBuild *build, const char *folder)
{
  g_autoptr (GRegex) regex = g_regex_new (
      "(?|<dependency>(?:(?!</"
      "dependency>).)*?<artifactId>\\s*([\\w.-]+)|['\"][\\w.-]+:([\\w.-]+):)",
      G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
  g_autofree char *text = fl_jvm_load_build_files (build, folder);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (artifacts, g_match_info_fetch (match, 1));
}

/* Debian keeps a POM for each jar, in a repository beside the jars' folder. Returns NULL if there
 * is none. */
static char *
load_installed_pom (const char *jar)
{
  g_autofree char *repository = g_canonicalize_filename ("../../maven-repo", jar);
  g_autofree char *artifact = dup_artifact (jar);
  g_autoptr (GPtrArray) paths = fl_folder_list (repository);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *version_folder = g_path_get_dirname (paths->pdata[i]);
      g_autofree char *artifact_folder = g_path_get_dirname (version_folder);

      if (g_str_has_suffix (paths->pdata[i], ".pom")
          && fl_path_has_tail (artifact_folder, artifact))
        return load_project_file (repository, paths->pdata[i]);
    }

  return NULL;
}

/* Appends the artifacts that the installed @jar needs in order to run. */
static void
add_needed (GPtrArray *artifacts, const char *jar)
{
  g_autoptr (GRegex) regex = g_regex_new (
      "<(build|dependencyManagement|profiles)>.*?</\\1>(*SKIP)(*FAIL)"
      "|<dependency>(?!(?:(?!</dependency>).)*(?:<scope>\\s*(?:test|provided)|<optional>\\s*true))"
      ".*?<artifactId>\\s*(?<artifact>[\\w.-]+)",
      G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
  g_autofree char *pom = load_installed_pom (jar);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, pom != NULL ? pom : "", 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (artifacts, g_match_info_fetch_named (match, "artifact"));
}

/* Appends the @installed jars of @artifacts that @libraries lacks, and those that they need. */
static void
add_installed_jars (GPtrArray *libraries, GPtrArray *installed, GPtrArray *artifacts)
{
  for (guint next = libraries->len;; next++)
    {
      g_autoptr (GPtrArray) jars = g_ptr_array_new ();

      for (guint i = 0; i < installed->len; i++)
        {
          g_autofree char *artifact = dup_artifact (installed->pdata[i]);

          if (g_str_has_suffix (installed->pdata[i], ".jar")
              && fl_strings_contain (artifacts, artifact))
            g_ptr_array_add (jars, installed->pdata[i]);
        }

      fl_libraries_add_missing (libraries, jars);
      if (next == libraries->len)
        return;

      add_needed (artifacts, libraries->pdata[next]);
    }
}

gboolean
fl_libraries_add_installed (FlBuild *build)
{
  GPtrArray *installed = fl_driver_get_toolchain (build->harness->driver)->installed;
  GPtrArray *libraries = build->java->libraries;
  g_autoptr (GPtrArray) artifacts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *warning = NULL;
  guint n_before = libraries->len;

  add_declared (artifacts, build, build->layout->top != NULL ? build->layout->top : ".");
  for (guint i = 0; i < build->java->modules->len; i++)
    add_declared (artifacts, build, ((FlJavaModule *) build->java->modules->pdata[i])->folder);

  add_installed_jars (libraries, installed, artifacts);
  if (libraries->len == n_before)
    return FALSE;

  for (guint i = n_before; i < libraries->len; i++)
    g_string_append_printf (names, "%s%s", i > n_before ? ", " : "",
                            fl_path_get_name (libraries->pdata[i]));
  warning = g_strdup_printf (
      _ ("libraries that the build file names are missing, so these installed "
         "ones take their place: %s."),
      names->str);
  fl_build_warn (build, warning);
  fl_harness_note_tool (build->harness, FL_PROVENANCE_SUBSTITUTES, names->str);

  return TRUE;
}

char *
fl_libraries_find_missing_launcher (GPtrArray *libraries)
{
  static const char engine[] = "junit-platform-engine-";
  g_autofree char *launcher = NULL;

  for (guint i = 0; i < libraries->len && launcher == NULL; i++)
    {
      const char *jar = fl_path_get_name (libraries->pdata[i]);

      if (g_str_has_prefix (jar, engine) && g_ascii_isdigit (jar[strlen (engine)])
          && strverscmp (jar + strlen (engine), FIRST_STRICT_PLATFORM) >= 0)
        launcher = g_strconcat ("junit-platform-launcher-", jar + strlen (engine), NULL);
    }

  for (guint i = 0; launcher != NULL && i < libraries->len; i++)
    if (fl_path_has_tail (libraries->pdata[i], launcher))
      return NULL;

  return g_steal_pointer (&launcher);
}
