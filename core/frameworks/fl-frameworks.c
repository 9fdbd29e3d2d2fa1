/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-frameworks.h"

#include "base/fl-folder.h"
#include "study/fl-bug-commits.h"

const FlFramework *
fl_framework_find (const char *name)
{
  for (const FlFramework *const *each = fl_frameworks; name != NULL && *each != NULL; each++)
    if (g_strcmp0 ((*each)->name, name) == 0)
      return *each;

  return NULL;
}

const FlFramework *
fl_framework_choose (const char *folder, FlSnapshot *snapshot, FlSettings *settings)
{
  g_autoptr (GPtrArray) paths = snapshot != NULL ? fl_snapshot_list (snapshot)
                                : folder != NULL ? fl_folder_list (folder)
                                                 : g_ptr_array_new ();
  g_autoptr (FlLayout) layout = fl_layout_new (paths, settings);
  const FlFramework *chosen = fl_framework_find (fl_settings_get (settings, "framework"));

  for (const FlFramework *const *each = fl_frameworks; *each != NULL; each++)
    if ((*each)->chosen_by != NULL && fl_settings_get (settings, (*each)->chosen_by) != NULL)
      return *each;

  /* The last framework recognizes every project. */
  for (const FlFramework *const *each = fl_frameworks; chosen == NULL && *each != NULL; each++)
    if ((*each)->recognizes != NULL
        && (*each)->recognizes (&(FlProjectFiles){ folder, snapshot, layout }))
      chosen = *each;

  return chosen;
}

const FlFramework *
fl_framework_choose_for_bug (const FlBug *bug)
{
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (bug);
  g_autoptr (FlRepository) repository = fl_project_open_repository (bug->project, NULL);
  g_autoptr (FlCommit) fix = repository != NULL ? fl_bug_find_fix (bug, repository, NULL, NULL)
                                                : NULL;
  g_autoptr (FlSnapshot) tree = fix != NULL ? fl_snapshot_new (repository, fix->id, NULL) : NULL;

  return fl_framework_choose (NULL, tree, settings);
}
