#include "study/fl-bug-faults.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "study/fl-bug-commits.h"
#include "study/fl-fault-lines.h"

FlSnapshot *
fl_bug_load_tree (FlStudy *study,
                  const FlBug *bug,
                  FlVersion version,
                  FlRepository *repository,
                  GError **error)
{
  g_autoptr (FlRecipe) recipe = fl_recipe_check_patch (bug, version, error)
                                    ? fl_recipe_new (bug, version, NULL, repository, error)
                                    : NULL;

  return recipe != NULL ? fl_recipe_follow (recipe, study, bug, repository, error) : NULL;
}

static FlCommit *
find_tag (const FlBug *bug, FlRepository *repository, const char *setting)
{
  const char *tag = fl_settings_get (bug->benchmark, setting);

  return tag != NULL ? fl_repository_resolve (repository, tag, NULL) : NULL;
}

FlSnapshot *
fl_bug_load_isolated_fix (const FlBug *bug, FlRepository *repository)
{
  g_autoptr (FlCommit) faulty = find_tag (bug, repository, FL_BENCHMARK_FAULTY_TAG);
  g_autoptr (FlCommit) isolated = find_tag (bug, repository, FL_BENCHMARK_FIX_TAG);
  g_autoptr (FlCommit) fix = faulty != NULL && isolated != NULL
                                 ? fl_bug_find_fix (bug, repository, NULL, NULL)
                                 : NULL;
  g_autofree char *revision = fix != NULL ? g_strconcat (fix->id, "^", NULL) : NULL;
  g_autoptr (FlCommit) parent = fix != NULL ? fl_repository_resolve (repository, revision, NULL)
                                            : NULL;

  /* The user may have named another fix. */
  return parent != NULL && g_str_equal (parent->id, faulty->id)
             ? fl_snapshot_new (repository, isolated->id, NULL)
             : NULL;
}

FlFaults *
fl_bug_find_faults (FlStudy *study,
                    const FlBug *bug,
                    FlVersion version,
                    FlRepository *repository,
                    FlSnapshot *tree,
                    FlSpectrum *spectrum,
                    GError **error)
{
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (bug);
  g_autoptr (FlSnapshot) faulty = fl_bug_load_tree (study, bug, FL_VERSION_VD4J, repository, error);
  g_autoptr (FlSnapshot) fixed = fl_bug_load_isolated_fix (bug, repository);
  gboolean after = version == FL_VERSION_FIXED;
  g_autoptr (FlFaults) own = NULL;
  FlFix fix;

  if (faulty != NULL && fixed == NULL)
    fixed = fl_bug_load_tree (study, bug, FL_VERSION_FIXED, repository, error);
  if (faulty == NULL || fixed == NULL)
    return NULL;

  fix = (FlFix){ after ? fixed : faulty, after ? faulty : fixed, settings };
  own = fl_fault_lines_find (&fix, fix.before, NULL, error);
  if (own != NULL && own->len == 0)
    g_set_error_literal (error, FL_ERROR, FL_ERROR_ABSENT,
                         _ ("its fix changes no statement of the source."));

  return own != NULL && own->len > 0 ? fl_fault_lines_find (&fix, tree, spectrum, error) : NULL;
}
