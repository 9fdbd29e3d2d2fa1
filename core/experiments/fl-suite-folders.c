/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-suite-folders.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "base/fl-error.h"
#include "base/fl-folder.h"
#include "base/fl-names.h"
#include "base/fl-sandbox.h"
#include "mutation/fl-mutation-run.h"

static gboolean
has_suffix (gconstpointer path, gconstpointer suffix)
{
  return g_str_has_suffix (path, suffix);
}

char *
fl_java_folder_resolve (const char *given, const char *usual, GError **error)
{
  g_autofree char *inner = g_build_filename (given, usual, NULL);
  g_autofree char *folder = realpath (g_file_test (inner, G_FILE_TEST_IS_DIR) ? inner : given,
                                      NULL);
  g_autoptr (GPtrArray) paths = NULL;

  if (!fl_sandbox_check_path (given, error))
    return NULL;
  if (folder == NULL || !g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      fl_set_error_at (error, given, 0,
                       folder != NULL ? _ ("this is a file. Name a folder.")
                                      : _ ("there is no such folder."));
      return NULL;
    }

  paths = fl_folder_list (folder);
  if (g_ptr_array_find_with_equal_func (paths, ".java", has_suffix, NULL))
    return g_steal_pointer (&folder);

  fl_set_error_at (error, given, 0, _ ("this folder has no Java source."));
  return NULL;
}

static void
clear_suite (gpointer data)
{
  FlSuiteFolder *suite = data;

  g_free (suite->name);
  g_free (suite->folder);
}

static gboolean
add_suite (GArray *suites,
           const char *text,
           const char *const *texts,
           const FlBug *bug,
           GError **error)
{
  gsize length = strcspn (text, "=/");
  gboolean is_named = length > 0 && text[length] == '=' && !g_file_test (text, G_FILE_TEST_EXISTS);
  g_autofree char *spelt = is_named ? g_utf8_make_valid (text, (gssize) length)
                                    : fl_mutation_run_name_suite (text, texts);
  g_autofree char *name = fl_name_normalize (spelt);
  g_autoptr (GString) given = g_string_new (text + (is_named ? length + 1 : 0));
  char *folder;

  for (guint i = 0; i < suites->len; i++)
    if (g_str_equal (g_array_index (suites, FlSuiteFolder, i).name, name))
      return fl_fail (error, FL_ERROR_INVALID,
                      _ ("two suites are called “%s”. Give one another name, as in NAME=DIR."),
                      name);

  if (bug != NULL)
    {
      g_string_replace (given, "{bug}", bug->name, 0);
      g_string_replace (given, "{project}", bug->project->name, 0);
      g_string_replace (given, "{id}", bug->id, 0);
    }

  folder = fl_java_folder_resolve (given->str, "src/test/java", error);
  if (folder != NULL)
    g_array_append_vals (suites, &(FlSuiteFolder){ g_steal_pointer (&name), folder }, 1);

  return folder != NULL;
}

GArray *
fl_suite_folders_parse (const char *const *texts, const FlBug *bug, GError **error)
{
  g_autoptr (GArray) suites = g_array_new (FALSE, FALSE, sizeof (FlSuiteFolder));

  g_array_set_clear_func (suites, clear_suite);
  if (bug != NULL)
    g_array_append_vals (suites, &(FlSuiteFolder){ g_strdup ("written") }, 1);
  for (const char *const *text = texts; text != NULL && *text != NULL; text++)
    if (!add_suite (suites, *text, texts, bug, error))
      return NULL;

  return g_steal_pointer (&suites);
}

gboolean
fl_suite_folder_check_build (const char *folder,
                             const FlBuild *build,
                             const char *subject,
                             GError **error)
{
  g_autoptr (GString) failure = g_string_new (build->failure);
  const char *copy = build->layout != NULL ? build->layout->tests[0] : NULL;

  if (build->failure == NULL)
    return TRUE;

  return fl_fail (error, FL_ERROR_FAILED, _ ("%s does not build:\n%s"),
                  copy != NULL && g_str_has_prefix (copy, "faultline-suites/")
                          && g_string_replace (failure, copy, folder, 0) > 0
                      ? folder
                      : subject,
                  failure->str);
}

static gboolean
add_entry (GPtrArray *class_path, const char *entry, GError **error)
{
  g_autofree char *path = g_canonicalize_filename (entry, NULL);
  g_autofree char *pattern = g_strconcat (path, g_str_has_suffix (path, "/*") ? ".jar" : "", NULL);

  return fl_host_add_matches (class_path, pattern)
         || fl_fail_at (error, entry, 0, _ ("this is on the class path, but it is not there."));
}

GPtrArray *
fl_suite_folders_list_class_path (GArray *suites, const char *const *entries, GError **error)
{
  g_autoptr (GPtrArray) class_path = g_ptr_array_new_with_free_func (g_free);

  for (; entries != NULL && *entries != NULL; entries++)
    {
      g_auto (GStrv) parts = g_strsplit (*entries, ":", -1);

      for (GStrv part = parts; *part != NULL; part++)
        if (**part != '\0' && !add_entry (class_path, *part, error))
          return NULL;
    }

  for (guint i = 0; i < suites->len; i++)
    {
      const char *folder = g_array_index (suites, FlSuiteFolder, i).folder;
      g_autoptr (GPtrArray) paths = folder != NULL ? fl_folder_list (folder) : g_ptr_array_new ();

      for (guint j = 0; j < paths->len; j++)
        if (g_str_has_suffix (paths->pdata[j], ".jar"))
          g_ptr_array_add (class_path, g_build_filename (folder, paths->pdata[j], NULL));
    }

  return g_steal_pointer (&class_path);
}
