/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "base/fl-paths.h"
#include "spectrum/fl-test-name.h"
#include "test-code/fl-locator-private.h"

static guint
count_test_files (FlSourceFinder *finder)
{
  GPtrArray *paths = fl_file_cache_list (fl_source_finder_get_cache (finder),
                                         fl_source_finder_get_tip (finder), NULL);
  guint count = 0;

  for (guint i = 0; i < paths->len; i++)
    count += fl_path_is_test (fl_repo_paths_get (paths, i)->text);

  return count;
}

static gboolean
locate (FlSourceFinder *const *finders,
        FlCommitNode *tip,
        const char *name,
        FlLocation *location,
        char **doubt,
        GError **error)
{
  static FlLocateFunc *const locators[FL_N_TRACED_SYNTAXES] = {
    [FL_SYNTAX_JAVA] = fl_locate_java_test,
    [FL_SYNTAX_JAVASCRIPT] = fl_locate_js_test,
    [FL_SYNTAX_PYTHON] = fl_locate_python_test,
  };
  g_autofree char *file = fl_test_name_dup_file (name);
  FlSyntax named = file != NULL ? fl_traced_syntax_for_path (file) : FL_SYNTAX_PLAIN;
  g_autoptr (GError) absence = NULL;
  guint most = 0;

  for (FlSyntax syntax = 0; syntax < FL_N_TRACED_SYNTAXES; syntax++)
    {
      g_autoptr (GError) failure = NULL;

      if (named != FL_SYNTAX_PLAIN && named != syntax)
        continue;

      fl_source_finder_set_tip (finders[syntax], tip);
      if (locators[syntax](finders[syntax], name, location, doubt, &failure))
        return TRUE;
      if (!g_error_matches (failure, FL_ERROR, FL_ERROR_NOT_FOUND))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }

      /* The language of most tests is the one to explain it in. */
      if (absence == NULL || count_test_files (finders[syntax]) > most)
        {
          most = count_test_files (finders[syntax]);
          g_clear_error (&absence);
          absence = g_steal_pointer (&failure);
        }
    }

  g_propagate_error (error, g_steal_pointer (&absence));
  return FALSE;
}

gboolean
fl_locate_test (FlSourceFinder *const *finders,
                FlCommitNode *tip,
                const char *name,
                FlLocation *location,
                char **doubt,
                GError **error)
{
  g_auto (GStrv) spellings = fl_name_list_spellings (name);
  g_autoptr (GError) failure = NULL;

  for (GStrv spelling = spellings; *spelling != NULL; spelling++)
    if (locate (finders, tip, *spelling, location, doubt, failure == NULL ? &failure : NULL))
      return TRUE;

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
