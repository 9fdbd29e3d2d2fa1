#include "collect/fl-libraries.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"
#include "study/fl-store.h"

static void
add_copies (GPtrArray *libraries, GPtrArray *more)
{
  for (guint i = 0; i < more->len; i++)
    g_ptr_array_add (libraries, g_strdup (more->pdata[i]));
}

/* What is within the project may be missing from some of its versions. */
static gboolean
add_given (GPtrArray *libraries, const char *entry, const char *folder, GError **error)
{
  g_autofree char *path = g_canonicalize_filename (entry, folder);

  return fl_host_add_matches (libraries, path) || !g_path_is_absolute (entry)
         || fl_fail (error, FL_ERROR_NOT_FOUND,
                     _ ("%s: the setting “class-path” names this, but it is not there."), entry);
}

/* Maven is slow, and what it says depends on the build file alone. Its failure is only logged: the
 * build may well do without it, and says what it lacks if not. */
static gboolean
add_from_maven (FlRig *rig,
                GPtrArray *libraries,
                const char *folder,
                const char *pom,
                GError **error)
{
  g_autofree char *maven = fl_host_find_program ("mvn");
  g_autofree char *key = g_compute_checksum_for_string (G_CHECKSUM_SHA256, pom, -1);
  g_autofree char *cached = fl_cache_get_path ("maven", key);
  const char *answer = fl_workspace_get_path (rig->workspace, "class-path", NULL);
  g_autofree char *option = g_strconcat ("-Dmdep.outputFile=", answer, NULL);
  g_autofree char *text = fl_text_load (cached, NULL);
  g_auto (GStrv) entries = NULL;

  if (text == NULL && maven != NULL)
    {
      const char *words[] = { maven, "-q", "-B", "dependency:build-classpath", option, NULL };
      int status;

      fl_rig_log (rig, "%s", _ ("Asking Maven for the class path"));
      status = fl_rig_execute (rig, &(FlProcess){ words, folder }, error);
      if (status < 0)
        return FALSE;

      text = status == 0 ? fl_text_load (answer, NULL) : NULL;
      if (text != NULL)
        {
          g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

          fl_file_write_with_parents (cached, bytes, NULL);
        }
    }

  entries = g_strsplit (text != NULL ? g_strstrip (text) : "", ":", -1);
  for (GStrv entry = entries; *entry != NULL; entry++)
    {
      if (!fl_host_has (*entry))
        g_unlink (cached);
      g_ptr_array_add (libraries, g_strdup (*entry));
    }

  return TRUE;
}

/* "commons-io-2.4.jar" is the artifact "commons-io". */
static char *
dup_artifact (const char *jar)
{
  gsize length = 0;

  while (jar[length] != '\0' && !(jar[length] == '-' && g_ascii_isdigit (jar[length + 1]))
         && !g_str_equal (jar + length, ".jar"))
    length++;

  return g_strndup (jar, length);
}

static gboolean
is_named_in (const char *pom, const char *jar)
{
  g_autofree char *artifact = dup_artifact (jar);
  const char *rest = jar + strlen (artifact);
  g_autofree char *version =
      *rest == '-'
          ? g_strndup (rest + 1, strlen (rest + 1) - MIN (strlen (rest + 1), strlen (".jar")))
          : NULL;
  g_autofree char *quoted = g_regex_escape_string (artifact, -1);
  g_autofree char *quoted_version = g_regex_escape_string (version != NULL ? version : "", -1);
  g_autofree char *pattern = g_strdup_printf (
      "<artifactId>%s</artifactId>\\s*<version>%s</version>", quoted, quoted_version);

  return g_regex_match_simple (pattern, pom, 0, 0);
}

/* A benchmark has each version of a library that any of its bugs needs. The one to take is that
 * which the build file names, or else the newest. Lines are "HASH NAME". */
static gboolean
is_best_version (GStrv lines, const char *jar, const char *pom)
{
  g_autofree char *artifact = dup_artifact (jar);

  for (GStrv line = lines; *line != NULL && !is_named_in (pom, jar); line++)
    {
      const char *rival = *line + strcspn (*line, " ") + (strchr (*line, ' ') != NULL);
      g_autofree char *theirs = dup_artifact (rival);

      if (g_str_equal (theirs, artifact)
          && (strverscmp (rival, jar) > 0 || is_named_in (pom, rival)))
        return FALSE;
    }

  return TRUE;
}

/* The compiler takes a file for a jar only if its name says so. */
static gboolean
add_from_benchmark (FlRig *rig, GPtrArray *libraries, const char *pom, GError **error)
{
  g_autoptr (GBytes) list = fl_store_get (rig->study_folder, FL_STORE_BENCHMARK,
                                          rig->benchmark_libraries, error);
  g_autofree char *text = list != NULL ? fl_text_decode_bytes (list) : NULL;
  g_auto (GStrv) lines = text != NULL ? fl_text_split_lines (text) : NULL;

  for (GStrv line = lines; line != NULL && *line != NULL; line++)
    {
      g_auto (GStrv) words = g_strsplit (*line, " ", 2);
      g_autofree char *name = NULL;
      g_autofree char *path = NULL;
      g_autoptr (GBytes) jar = NULL;

      if (g_strv_length (words) < 2 || !fl_store_hash_is_valid (words[0])
          || !is_best_version (lines, words[1], pom))
        continue;

      name = g_strconcat (words[0], ".jar", NULL);
      path = fl_cache_get_path ("jars", name);
      if (!g_file_test (path, G_FILE_TEST_EXISTS)
          && ((jar = fl_store_get (rig->study_folder, FL_STORE_BENCHMARK, words[0], error)) == NULL
              || !fl_file_write_with_parents (path, jar, error)))
        return FALSE;
      g_ptr_array_add (libraries, g_steal_pointer (&path));
    }

  return lines != NULL;
}

static gboolean
needs_more_than_junit (const char *pom)
{
  return g_regex_match_simple (
      "<dependency>(?:(?!</dependency>).)*<artifactId>(?!junit<|hamcrest|junit-jupiter)", pom,
      G_REGEX_DOTALL, 0);
}

GPtrArray *
fl_libraries_find (FlRig *rig, const char *folder, GPtrArray *paths, GError **error)
{
  const FlToolchain *toolchain = fl_driver_get_toolchain (rig->driver);
  const char *const *given = fl_settings_get_all (rig->settings, "class-path");
  g_autoptr (GPtrArray) libraries = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *pom_path = g_build_filename (folder, "pom.xml", NULL);
  g_autofree char *pom = fl_text_load (pom_path, NULL);

  if (*given == NULL && rig->benchmark_libraries == NULL && pom != NULL
      && needs_more_than_junit (pom) && !add_from_maven (rig, libraries, folder, pom, error))
    return NULL;
  for (; *given != NULL; given++)
    if (!add_given (libraries, *given, folder, error))
      return NULL;

  if (rig->class_path != NULL)
    add_copies (libraries, rig->class_path);
  add_copies (libraries, toolchain->junit4);
  add_copies (libraries, toolchain->junit5);
  if (rig->benchmark_libraries != NULL
      && !add_from_benchmark (rig, libraries, pom != NULL ? pom : "", error))
    return NULL;

  for (guint i = 0; i < paths->len; i++)
    if (g_str_has_suffix (paths->pdata[i], ".jar")
        && g_regex_match_simple ("^(lib|libs|test-lib|testlib)/", paths->pdata[i], G_REGEX_RAW, 0))
      g_ptr_array_add (libraries, g_build_filename (folder, paths->pdata[i], NULL));

  return g_steal_pointer (&libraries);
}
