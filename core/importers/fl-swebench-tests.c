/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "importers/fl-swebench-tests.h"

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-file.h"
#include "base/fl-text.h"

#define NEW_FILE "+++ b/"

/* As unittest prints it: "test_a (module.Class)", or since Python 3.11 "(module.Class.test_a)". */
#define UNITTEST_NAME "^(\\w+) \\(([\\w.]+?)(?:\\.\\1)?\\)"
#define DEFINITION "\\bdef (\\w+)\\("

/* Where SWE-bench runs a project's tests with unittest, this script does it. */
#define SCRIPT_FOLDER "tests/"
#define SCRIPT SCRIPT_FOLDER "runtests.py"

static gboolean
is_test_file (const char *path)
{
  return g_str_has_suffix (path, ".py")
         && (g_str_has_prefix (fl_path_get_name (path), "test")
             || g_str_has_suffix (path, "_test.py"));
}

static char *
fetch (const char *pattern, const char *text, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match)
             ? g_match_info_expand_references (match, replacement, NULL)
             : NULL;
}

/* Some runners print only a function's name, and unittest prints the first line of its docstring
 * if it has one. Returns the function that the patch shows for either, and sets *@file. */
static char *
find_function (GStrv patch, const char *name, const char **file)
{
  g_autofree char *function = NULL;

  for (GStrv line = patch; *line != NULL; line++)
    {
      char *defined = strstr (*line, "def ") != NULL ? fetch (DEFINITION, *line, "\\1") : NULL;

      if (g_str_has_prefix (*line, NEW_FILE))
        *file = *line + strlen (NEW_FILE);
      if (defined != NULL || g_str_has_prefix (*line, "@@"))
        {
          g_free (function);
          function = defined;
        }
      if (function != NULL && **line != '-'
          && (strchr (name, ' ') != NULL ? strstr (*line, name) != NULL
                                         : g_str_equal (function, name)))
        return g_steal_pointer (&function);
    }

  *file = NULL;
  return NULL;
}

/* Returns the node id of the method in the @file of @tree whose docstring begins with @summary. */
static char *
find_by_docstring (FlSnapshot *tree, const char *file, const char *summary)
{
  g_autoptr (GBytes) contents = fl_snapshot_read (tree, file, NULL);
  g_autofree char *text = contents != NULL ? fl_text_decode_bytes (contents) : NULL;
  g_auto (GStrv) lines = fl_text_split_lines (text != NULL ? text : "");
  g_autofree char *class_name = NULL;
  g_autofree char *method = NULL;

  for (GStrv line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "class "))
      {
        g_free (class_name);
        class_name = fetch ("^class (\\w+)", *line, "\\1");
      }
    else if (strstr (*line, "def test") != NULL)
      {
        g_free (method);
        method = fetch (DEFINITION, *line, "\\1");
      }
    else if (class_name != NULL && method != NULL && strstr (*line, summary) != NULL)
      return g_strjoin ("::", file, class_name, method, NULL);

  return NULL;
}

/* Without the @tree, the class of a test that is named by its docstring is not known. */
static char *
dup_test_name (const char *name, GStrv patch, GPtrArray *files, FlSnapshot *tree)
{
  char *method = fetch (UNITTEST_NAME, name, "\\2::\\1");
  g_autofree char *function = NULL;
  const char *file = NULL;

  if (method != NULL || strstr (name, ".py::") != NULL)
    return method != NULL ? method : g_strndup (name, strcspn (name, "["));

  for (guint i = 0; tree != NULL && strchr (name, ' ') != NULL && i < files->len; i++)
    if ((method = find_by_docstring (tree, files->pdata[i], name)) != NULL)
      return method;

  function = find_function (patch, name, &file);
  if (strchr (name, ' ') != NULL)
    return g_steal_pointer (&function);
  if (file == NULL && files->len == 1)
    file = files->pdata[0];

  return file != NULL ? g_strjoin ("::", file, name, NULL) : g_strdup (name);
}

/* The script takes the names of modules below its own folder. */
static void
add_script (FlBug *bug, GPtrArray *files)
{
  fl_settings_append (bug->benchmark, "test-script", SCRIPT);
  fl_settings_append (bug->benchmark, "python-options", "--parallel=1");
  for (guint i = 0; i < files->len; i++)
    {
      const char *file = files->pdata[i];
      g_autofree char *module = g_strndup (file, strlen (file) - strlen (".py"));

      if (g_str_has_prefix (module, SCRIPT_FOLDER))
        fl_settings_append (bug->benchmark, "python-options",
                            g_strdelimit (module + strlen (SCRIPT_FOLDER), "/", '.'));
    }
}

static void
add_file (GPtrArray *files, char *path)
{
  if (fl_strings_contain (files, path))
    g_free (path);
  else
    g_ptr_array_add (files, path);
}

/* The test files that the patch changes, and those that the names have. */
static GPtrArray *
list_files (const char *const *names, GStrv patch)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_free);

  for (GStrv line = patch; *line != NULL; line++)
    if (g_str_has_prefix (*line, NEW_FILE) && is_test_file (*line))
      add_file (files, g_strdup (*line + strlen (NEW_FILE)));

  for (const char *const *name = names; *name != NULL; name++)
    {
      g_autofree char *module = fetch ("^\\w+ \\(([a-z0-9_.]+)\\.[A-Z]", *name, "\\1");

      if (strstr (*name, ".py::") != NULL)
        add_file (files, g_strndup (*name, strstr (*name, "::") - *name));
      else if (module != NULL)
        add_file (files, g_strconcat (SCRIPT_FOLDER, g_strdelimit (module, ".", '/'), ".py", NULL));
    }

  return files;
}

guint
fl_swebench_add_tests (FlBug *bug,
                       FlOrigin origin,
                       const char *const *names,
                       const char *test_patch,
                       FlSnapshot *tree)
{
  g_auto (GStrv) patch = fl_text_split_lines (test_patch);
  g_autoptr (GPtrArray) files = list_files (names, patch);
  gboolean has_script = FALSE;
  guint n_unknown = 0;

  for (const char *const *name = names; *name != NULL; name++)
    {
      g_autofree char *test = dup_test_name (*name, patch, files, tree);

      has_script |= strchr (*name, ' ') != NULL && strstr (*name, ".py::") == NULL;
      n_unknown += test == NULL;
      if (test != NULL)
        fl_bug_add_trigger (bug, origin, test);
    }

  if (has_script)
    add_script (bug, files);
  for (guint i = 0; !has_script && i < files->len; i++)
    fl_settings_append (bug->benchmark, "test-files", files->pdata[i]);

  return n_unknown;
}
