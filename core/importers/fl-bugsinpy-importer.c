/* SPDX-License-Identifier: GPL-3.0-or-later */

/* BugsInPy. Each bug is a folder, projects/PROJECT/bugs/ID, with its commits and its test files in
 * bug.info, and the commands that run its triggering tests in run_test.sh. It has no dates. */

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"
#include "importers/fl-importer.h"

/* Returns the value of a shell variable in @info, or NULL. */
static char *
dup_value (const char *info, const char *name)
{
  g_autofree char *pattern = g_strconcat ("^\\s*", name, "\\s*=\\s*\"?\\s*([^\"\\s]+)", NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, info, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

/* Returns the node id of what pytest or unittest is given as @word, if that is in @file. */
static char *
dup_node_id (const char *word, const char *file)
{
  g_autofree char *module = g_strdelimit (g_strndup (file, strlen (file) - strlen (".py")), "/",
                                          '.');
  const char *rest = g_str_has_prefix (word, file) ? word + strlen (file) : NULL;
  GString *id;

  if (rest != NULL && (*rest == '\0' || g_str_has_prefix (rest, "::")))
    return g_strndup (word, strcspn (word, "["));

  rest = g_str_has_prefix (word, module) ? word + strlen (module) : NULL;
  if (rest == NULL || (*rest != '\0' && *rest != '.'))
    return NULL;

  id = g_string_new (rest);
  g_string_replace (id, ".", "::", 0);

  return g_string_free (g_string_prepend (id, file), FALSE);
}

/* The files that the commands do not run are data. A command for a whole file or class names no
 * triggering test. */
static void
read_tests (FlImport *import, FlBug *bug, const char *commands, const char *file_list)
{
  g_auto (GStrv) files = g_strsplit (file_list != NULL ? file_list : "", ";", -1);
  g_auto (GStrv) words = g_strsplit_set (commands, " \t\n\"'", -1);

  if (g_strv_contains ((const char *const *) words, "unittest"))
    fl_settings_append (bug->benchmark, "framework", "unittest");

  for (GStrv file = files; *file != NULL; file++)
    {
      gboolean is_run = FALSE;

      for (GStrv word = words; *word != NULL && g_str_has_suffix (*file, ".py"); word++)
        {
          g_autofree char *id = dup_node_id (*word, *file);
          const char *last = id != NULL ? g_strrstr (id, "::") : NULL;

          is_run |= id != NULL;
          if (last != NULL && !g_ascii_isupper (last[2]))
            fl_bug_add_trigger (bug, import->origin, id);
        }
      if (is_run)
        fl_settings_append (bug->benchmark, "test-files", *file);
    }
}

static gboolean
read_bug (FlImport *import, const char *folder, const char *name, GError **error)
{
  g_autofree char *info_path = g_build_filename (folder, "bug.info", NULL);
  g_autofree char *commands_path = g_build_filename (folder, "run_test.sh", NULL);
  g_autofree char *info = fl_text_load (info_path, error);
  g_autofree char *commands = info != NULL ? fl_text_load (commands_path, error) : NULL;
  g_autofree char *fix = commands != NULL ? dup_value (info, "fixed_commit_id") : NULL;
  g_autofree char *faulty = commands != NULL ? dup_value (info, "buggy_commit_id") : NULL;
  g_autofree char *files = commands != NULL ? dup_value (info, "test_file") : NULL;
  FlBug *bug;

  if (commands == NULL)
    return FALSE;
  if (fix == NULL || faulty == NULL || !fl_commit_id_is_valid (fix)
      || !fl_commit_id_is_valid (faulty))
    return fl_fail_at (error, info_path, 0,
                       _ ("“fixed_commit_id” and “buggy_commit_id” must each be a commit’s id."));

  bug = fl_study_ensure_bug (import->bugs, name, error);
  if (bug == NULL)
    return FALSE;

  fl_bug_ensure_claim (bug, import->origin)->fix = g_steal_pointer (&fix);
  fl_settings_append (bug->benchmark, FL_BENCHMARK_FAULTY_COMMIT, faulty);
  read_tests (import, bug, commands, files);

  return TRUE;
}

static gboolean
read_source (FlImport *import, GError **error)
{
  g_autofree char *top = g_build_filename (import->source, "projects", NULL);
  g_auto (GStrv) projects = fl_folder_list_names (top);
  gboolean has_any = FALSE;

  for (GStrv project = projects; *project != NULL; project++)
    {
      g_autofree char *bugs = g_build_filename (top, *project, "bugs", NULL);
      g_auto (GStrv) ids = fl_folder_list_names (bugs);

      has_any |= *ids != NULL;
      for (GStrv id = ids; *id != NULL && fl_import_wants (import, *project); id++)
        {
          g_autofree char *folder = g_build_filename (bugs, *id, NULL);
          g_autofree char *name = g_strjoin ("-", *project, *id, NULL);

          if (g_file_test (folder, G_FILE_TEST_IS_DIR) && !read_bug (import, folder, name, error))
            return FALSE;
        }
    }

  return has_any
         || fl_fail_at (error, import->source, 0,
                        _ ("this is no checkout of BugsInPy: it has no projects/PROJECT/bugs."));
}

const FlImporter fl_bugsinpy_importer = {
  .name = "bugsinpy",
  .title = N_ ("BugsInPy"),
  .source_title = NC_ ("import from", "Checkout of BugsInPy"),
  .description = N_ ("It gives the fixes and the triggering tests of Python bugs, but no dates."),
  .read = read_source,
};
