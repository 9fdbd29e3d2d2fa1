/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jvm/fl-rebuilt-tests.h"

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "jvm/fl-java-build.h"
#include "jvm/fl-java-modules.h"

gboolean
fl_jvm_tests_need_own_build (const FlBuild *build)
{
  if (build->java->test_release != NULL || build->java->test_classes->len == 0
      || build->harness->defects4j_bug != NULL)
    return FALSE;

  for (guint i = 0; i < build->paths->len; i++)
    for (GStrv folder = build->layout->tests; *folder != NULL; folder++)
      if (fl_jvm_is_other_language (build->paths->pdata[i])
          && fl_path_is_within (build->paths->pdata[i], *folder))
        return TRUE;

  return FALSE;
}

/* The subject's test classes are removed, so that no build takes them to be up to date. */
static gboolean
write_tree (FlBuild *mixed, const FlBuild *build, const FlBuild *subject, GError **error)
{
  GPtrArray *stale = subject->java->test_classes;

  fl_folder_remove (mixed->folder);
  if (!fl_file_copy_folder (subject->folder, mixed->folder, mixed->harness->cancellable, error))
    return FALSE;

  for (guint i = 0; i < stale->len; i++)
    if (fl_path_is_within (stale->pdata[i], subject->folder))
      {
        g_autofree char *copy = g_build_filename (
            mixed->folder, (char *) stale->pdata[i] + strlen (subject->folder), NULL);

        fl_folder_remove (copy);
      }

  for (GStrv folder = build->layout->tests; *folder != NULL; folder++)
    {
      g_autofree char *from = g_build_filename (build->folder, *folder, NULL);
      g_autofree char *to = g_build_filename (mixed->folder, *folder, NULL);

      /* Where tests lie among the source, a copy would bring the other version's source too. */
      if (!g_file_test (from, G_FILE_TEST_IS_DIR)
          || g_strv_contains ((const char *const *) build->layout->sources, *folder))
        continue;

      fl_folder_remove (to);
      if (!fl_file_copy_folder (from, to, mixed->harness->cancellable, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
has_any_of (const FlBuild *mixed, const char *test_classes, GPtrArray *files)
{
  for (guint i = 0; i < files->len; i++)
    if (fl_jvm_find_owner (mixed, files->pdata[i]) == fl_jvm_find_owner (mixed, test_classes))
      return TRUE;

  return FALSE;
}

/* As on a class path, the first of two files with one name counts. */
static gboolean
copy_new_files (const char *from, const char *to, GError **error)
{
  g_autoptr (GPtrArray) paths = fl_folder_list (from);

  for (guint i = paths->len; i-- > 0;)
    {
      g_autofree char *copy = g_build_filename (to, paths->pdata[i], NULL);

      if (g_file_test (copy, G_FILE_TEST_EXISTS))
        g_ptr_array_remove_index_fast (paths, i);
    }

  return fl_file_copy_paths (from, paths, to, NULL, error);
}

gboolean
fl_jvm_rebuild_tests (const FlBuild *build,
                      const FlBuild *subject,
                      GPtrArray *files,
                      char **output,
                      GError **error)
{
  FlHarness *harness = build->harness;
  g_autoptr (FlBuild) mixed = fl_build_new (harness, "mixed");
  const char *classes = fl_workspace_get_path (harness->workspace, "mixed-tests", NULL);

  *output = NULL;
  if (!write_tree (mixed, build, subject, error) || !fl_jvm_compile_source (mixed, error))
    return FALSE;
  if (mixed->failure != NULL || mixed->java->test_classes->len == 0)
    return TRUE;

  fl_folder_remove (classes);
  for (guint i = 0; i < mixed->java->test_classes->len; i++)
    {
      const char *folder = mixed->java->test_classes->pdata[i];

      if (has_any_of (mixed, folder, files) && !copy_new_files (folder, classes, error))
        return FALSE;
    }

  *output = g_strdup (classes);
  return TRUE;
}
