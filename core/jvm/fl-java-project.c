/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-java-project.h"

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"
#include "spectrum/fl-test-name.h"

static void
free_project (gpointer data)
{
  FlJavaProject *self = data;

  g_clear_pointer (&self->libraries, g_ptr_array_unref);
  g_ptr_array_unref (self->run_libraries);
  g_ptr_array_unref (self->classes);
  g_clear_pointer (&self->resources, g_ptr_array_unref);
  g_ptr_array_unref (self->test_classes);
  g_ptr_array_unref (self->tool_libraries);
  g_ptr_array_unref (self->modules);
  g_strfreev (self->fresh_classes);
  g_free (self->source_release);
  g_free (self->test_release);
  g_clear_pointer (&self->compiled_files, g_hash_table_unref);
  g_clear_pointer (&self->included_tests, g_ptr_array_unref);
  g_clear_pointer (&self->excluded_tests, g_ptr_array_unref);
  g_free (self->test_output);
  g_free (self->test_level);
  g_free (self);
}

void
fl_java_project_attach (FlBuild *build)
{
  build->java = g_new0 (FlJavaProject, 1);
  build->free_java = free_project;
  build->java->run_libraries = g_ptr_array_new_with_free_func (g_free);
  build->java->classes = g_ptr_array_new_with_free_func (g_free);
  build->java->test_classes = g_ptr_array_new_with_free_func (g_free);
  build->java->tool_libraries = g_ptr_array_new_with_free_func (g_free);
  build->java->modules = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_java_module_free);
}

/* Ant keeps resources among the source; Maven and Gradle keep them beside it. */
GPtrArray *
fl_jvm_list_resources (const FlBuild *build, GStrv folders)
{
  GPtrArray *resources = g_ptr_array_new_with_free_func (g_free);

  for (; *folders != NULL; folders++)
    {
      g_autofree char *own = g_canonicalize_filename (*folders, build->folder);
      g_autofree char *beside = g_canonicalize_filename ("../resources", own);

      if (g_file_test (beside, G_FILE_TEST_IS_DIR))
        g_ptr_array_add (resources, g_steal_pointer (&beside));
      g_ptr_array_add (resources, g_steal_pointer (&own));
    }

  return resources;
}

static gboolean
is_excluded (const FlBuild *build, const char *path)
{
  for (const char *const *pattern = fl_settings_get_all (build->harness->settings, "exclude-files");
       *pattern != NULL; pattern++)
    if (g_pattern_match_simple (*pattern, path))
      return TRUE;

  if (build->java->compiled_files != NULL
      && !g_hash_table_contains (build->java->compiled_files, path))
    return TRUE;

  /* Everything is compiled onto one class path. */
  return g_str_equal (fl_path_get_name (path), "module-info.java");
}

static GPtrArray *
list_files (const FlBuild *build, gboolean (*belongs) (const FlLayout *, const char *))
{
  GPtrArray *files = g_ptr_array_new ();

  for (guint i = 0; i < build->paths->len; i++)
    if (belongs (build->layout, build->paths->pdata[i])
        && !is_excluded (build, build->paths->pdata[i])
        && !fl_strings_contain (build->left_out, build->paths->pdata[i]))
      g_ptr_array_add (files, build->paths->pdata[i]);

  return files;
}

GPtrArray *
fl_jvm_list_source_files (const FlBuild *build)
{
  return list_files (build, fl_layout_is_source);
}

GPtrArray *
fl_jvm_list_test_files (const FlBuild *build)
{
  return list_files (build, fl_layout_is_test_source);
}

char *
fl_jvm_load_build_files (const FlBuild *build, const char *folder)
{
  GString *text = g_string_new (NULL);

  for (const char *const *name = FL_STRV ("pom.xml", "build.gradle", "build.gradle.kts");
       *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (build->folder, folder, *name, NULL);
      g_autofree char *own = fl_text_load (path, NULL);

      g_string_append (text, own != NULL ? own : "");
    }

  return g_string_free (text, FALSE);
}

void
fl_jvm_add_compiler_settings (const FlBuild *build, FlMessage *request)
{
  FlSettings *settings = build->harness->settings;
  const char *encoding = fl_settings_get (settings, "encoding");

  fl_message_add (request, "encoding", encoding != NULL ? encoding : "UTF-8");
  fl_message_add (request, "release", fl_settings_get (settings, "release"));
  fl_message_add_strv (request, "option", fl_settings_get_all (settings, "javac-options"));
}

FlMessage *
fl_jvm_request_compiler (const FlBuild *build,
                         const char *action,
                         GPtrArray *files,
                         const char *output)
{
  FlMessage *request = fl_driver_new_request (build->harness, action, build->folder);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *path = g_build_filename (build->folder, files->pdata[i], NULL);

      fl_message_add (request, g_str_has_suffix (path, ".kt") ? "kotlin-file" : "file", path);
    }

  fl_message_add (request, "output", output);
  fl_message_add (request, "level", build->java->test_level);
  fl_jvm_add_compiler_settings (build, request);

  return request;
}

gboolean
fl_jvm_is_other_language (const char *path)
{
  return g_str_has_suffix (path, ".kt") || g_str_has_suffix (path, ".groovy")
         || g_str_has_suffix (path, ".scala");
}

/* Appends to @files, or else to @names. */
static void
locate_test (const FlBuild *build, const char *test, GPtrArray *files, GPtrArray *names)
{
  g_autofree char *class_name = NULL;
  g_autofree char *method = NULL;
  g_autofree char *outer = NULL;
  const char *nested;

  if (!fl_test_name_split (test, &class_name, &method))
    return;

  nested = class_name + strcspn (class_name, "$");
  outer = g_strdelimit (g_strndup (class_name, nested - class_name), ".", '/');

  for (guint i = 0; i < build->paths->len; i++)
    for (GStrv folder = build->layout->tests; *folder != NULL; folder++)
      {
        const char *path = build->paths->pdata[i];
        g_autofree char *stem = NULL;
        g_autofree char *full = NULL;
        const char *inner;

        if (!fl_path_is_within (path, *folder)
            || !(g_str_has_suffix (path, ".java") || fl_jvm_is_other_language (path)))
          continue;

        stem = g_strndup (path, strrchr (path, '.') - path);
        inner = stem + (g_str_equal (*folder, ".") ? 0 : strlen (*folder) + 1);

        /* Kotlin's folders often leave out the start of the package. */
        if (fl_path_has_tail (stem, outer))
          full = g_strdup (inner);
        else if (fl_jvm_is_other_language (path) && fl_path_has_tail (outer, inner))
          full = g_strdup (outer);
        else
          continue;

        g_strdelimit (full, "/", '.');
        if (files != NULL)
          g_ptr_array_add (files, (gpointer) path);
        else
          g_ptr_array_add (names, g_strconcat (full, nested, "#", method, NULL));
      }
}

GPtrArray *
fl_jvm_find_test_files (const FlBuild *build, const char *const *tests)
{
  GPtrArray *files = g_ptr_array_new ();

  for (; *tests != NULL; tests++)
    locate_test (build, *tests, files, NULL);

  return files;
}

GPtrArray *
fl_jvm_qualify_tests (const FlBuild *build, const char *const *tests)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (; *tests != NULL; tests++)
    locate_test (build, *tests, NULL, names);

  return names;
}
