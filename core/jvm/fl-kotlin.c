/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-kotlin.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-file.h"
#include "base/fl-text.h"
#include "jvm/fl-libraries.h"

gboolean
fl_kotlin_is_installed (void)
{
  g_autofree char *compiler = fl_host_find_program ("kotlinc");

  return compiler != NULL;
}

static char *
join (GPtrArray *strings, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < strings->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? separator : "", (char *) strings->pdata[i]);

  return g_string_free (text, FALSE);
}

/* Kotlin's tests may use what is internal to the source, which is on their class path. */
static GStrv
list_words (const FlBuild *build, FlMessage *request, GPtrArray *files)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autoptr (GPtrArray) libraries = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *friends = join (fl_message_get_all (request, "library"), ",");
  g_autofree char *friends_option = g_strconcat ("-Xfriend-paths=", friends, NULL);
  g_autofree char *class_path = NULL;
  GPtrArray *java_files = fl_message_get_all (request, "file");

  fl_strings_append (libraries, fl_message_get_all (request, "library"));
  fl_strings_append (libraries, build->java->libraries);
  class_path = join (libraries, ":");

  g_strv_builder_add_many (words, "kotlinc", "-verbose", "-nowarn", "-classpath", class_path, "-d",
                           fl_message_get (request, "output"), NULL);
  if (*friends != '\0')
    g_strv_builder_add (words, friends_option);
  for (guint i = 0; i < files->len; i++)
    g_strv_builder_add (words, files->pdata[i]);

  /* kotlinc only reads these, so that Kotlin can use the Java beside it. */
  for (guint i = 0; i < java_files->len; i++)
    g_strv_builder_add (words, java_files->pdata[i]);

  return g_strv_builder_end (words);
}

/* The compiler says where it is installed. Its kotlin.test needs one adapter for the JUnit in use,
 * and a class that uses JUnit 4 can lie beside one that uses the adapter for JUnit 5. */
static void
add_libraries (FlBuild *build, const char *output)
{
  g_autoptr (GRegex) regex = g_regex_new ("using Kotlin home directory (.*)", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *home = g_regex_match (regex, output, 0, &match) ? g_match_info_fetch (match, 1)
                                                                   : NULL;
  g_autoptr (GPtrArray) jars = g_ptr_array_new_with_free_func (g_free);
  const char *adapter = fl_driver_get_toolchain (build->harness->driver)->junit5->len > 0
                            ? "kotlin-test-junit5.jar"
                            : "kotlin-test-junit.jar";

  for (const char *const *name =
           FL_STRV ("kotlin-stdlib.jar", "kotlin-reflect.jar", "kotlin-test.jar", adapter);
       home != NULL && *name != NULL; name++)
    g_ptr_array_add (jars, g_build_filename (home, "lib", *name, NULL));

  fl_libraries_add_missing (build->java->libraries, jars);
}

/* Leaves out each of the @files that the compiler's @output has an error for. Returns whether there
 * is one. */
static gboolean
drop_culprits (FlBuild *build, GPtrArray *files, const char *output)
{
  guint n_before = files->len;

  for (guint i = files->len; i-- > 0;)
    {
      const char *path = (char *) files->pdata[i] + strlen (build->folder) + 1;
      g_autofree char *quoted = g_regex_escape_string (path, -1);
      g_autofree char *pattern = g_strdup_printf ("(^|/)%s:\\d+:\\d+: error", quoted);

      if (g_regex_match_simple (pattern, output, G_REGEX_MULTILINE | G_REGEX_RAW, 0))
        {
          fl_harness_log (build->harness, _ ("%s does not compile, and is left out"), path);
          g_ptr_array_add (build->left_out, g_strdup (path));
          g_ptr_array_remove_index (files, i);
        }
    }

  return files->len < n_before;
}

gboolean
fl_kotlin_compile (FlBuild *build, FlMessage *request, GError **error)
{
  GPtrArray *files = fl_message_get_all (request, "kotlin-file");

  while (files->len > 0 && fl_kotlin_is_installed ())
    {
      g_auto (GStrv) words = list_words (build, request, files);
      g_autofree char *output = NULL;
      guint n_libraries = build->java->libraries->len;
      int status = fl_harness_capture (build->harness,
                                       &(FlProcess){ (const char *const *) words, build->folder },
                                       &output, error);

      if (status < 0)
        return FALSE;

      add_libraries (build, output);
      if (status == 0)
        {
          fl_message_add (request, "kotlin-classes", fl_message_get (request, "output"));
          break;
        }

      if (build->java->libraries->len == n_libraries
          && (fl_message_get (request, "lenient") == NULL || !drop_culprits (build, files, output)))
        {
          fl_build_fail (build, "%s", _ ("The Kotlin source does not compile."));
          break;
        }
    }

  return TRUE;
}

static gboolean
is_in_package (const FlBuild *build, const char *path, const char *package)
{
  g_autofree char *full_path = g_build_filename (build->folder, path, NULL);
  g_autofree char *text = fl_text_load (full_path, NULL);
  g_autofree char *quoted = g_regex_escape_string (package, -1);
  g_autofree char *pattern = g_strdup_printf ("^\\s*package\\s+%s(?![\\w.])", quoted);
  gboolean is_default = *package == '\0';

  return text != NULL
         && g_regex_match_simple (is_default ? "^\\s*package\\s" : pattern, text, G_REGEX_MULTILINE,
                                  0)
                != is_default;
}

char *
fl_kotlin_locate (const FlBuild *build, const char *name)
{
  const char *file_name = fl_path_get_name (name);
  g_autofree char *package = g_strndup (name, MAX (file_name - name, 1) - 1);

  g_strdelimit (package, "/", '.');
  for (guint i = 0; g_str_has_suffix (name, ".kt") && i < build->paths->len; i++)
    {
      const char *path = build->paths->pdata[i];

      if (fl_path_has_tail (path, file_name) && fl_layout_is_source (build->layout, path)
          && is_in_package (build, path, package))
        return g_strdup (fl_path_has_tail (path, name) ? name : path);
    }

  return g_strdup (name);
}
