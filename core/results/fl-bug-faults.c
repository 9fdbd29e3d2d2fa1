/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-bug-faults.h"

#include "results/fl-fault-lines.h"
#include "study/fl-bug-commits.h"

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

  return recipe != NULL ? fl_recipe_make_tree (recipe, study, bug, repository, error) : NULL;
}

static FlCommit *
find_tag (const FlBug *bug, FlRepository *repository, const char *setting)
{
  const char *tag = fl_settings_get (bug->benchmark, setting);

  return tag != NULL ? fl_repository_resolve (repository, tag, NULL) : NULL;
}

/* The faulty source with only the changes that mend it, where the benchmark has taken those apart
 * from the rest of the fix and the repository has its tags; else NULL. */
static FlSnapshot *
load_isolated_fix (const FlBug *bug, FlRepository *repository)
{
  g_autoptr (FlCommit) faulty = find_tag (bug, repository, FL_BENCHMARK_FAULTY_TAG);
  g_autoptr (FlCommit) isolated = find_tag (bug, repository, FL_BENCHMARK_FIX_TAG);
  g_autoptr (FlCommit) fix = faulty != NULL && isolated != NULL
                                 ? fl_bug_find_fix (bug, repository, NULL, NULL)
                                 : NULL;
  g_autoptr (FlCommit) parent = fix != NULL ? fl_find_parent_commit (repository, fix->id, NULL)
                                            : NULL;

  /* The user may have named another fix. */
  return parent != NULL && g_str_equal (parent->id, faulty->id)
             ? fl_snapshot_new (repository, isolated->id, NULL)
             : NULL;
}

/* The lines that the user has chosen for @version as it is now, or NULL. */
static FlFaults *
get_chosen (const FlBug *bug, FlVersion version, FlRepository *repository)
{
  g_autoptr (FlRecipe) recipe = NULL;

  if (bug->chosen_faults[fl_chosen_faults_get_owner (version)].faults != NULL)
    recipe = fl_recipe_new (bug, version, NULL, repository, NULL);

  return recipe != NULL ? fl_bug_get_chosen_faults (bug, version, recipe->commit) : NULL;
}

static FlFaults *
find_faults (FlStudy *study,
             const FlBug *bug,
             FlVersion version,
             FlRepository *repository,
             FlSnapshot *tree,
             FlSpectrum *spectrum,
             GError **error)
{
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (bug);
  FlFaultTarget target = { .tree = tree, .spectrum = spectrum, .settings = settings };
  FlFaults *chosen = get_chosen (bug, version, repository);
  g_autoptr (FlSnapshot) faulty = NULL;
  g_autoptr (FlSnapshot) fixed = NULL;

  if (chosen != NULL)
    return g_array_ref (chosen);

  faulty = fl_bug_load_tree (study, bug, FL_VERSION_VD4J, repository, error);
  if (faulty == NULL)
    return NULL;

  chosen = version == FL_VERSION_VBUGGY ? get_chosen (bug, FL_VERSION_VD4J, repository) : NULL;
  if (chosen != NULL)
    return fl_fault_lines_follow (chosen, faulty, &target, error);

  fixed = load_isolated_fix (bug, repository);
  if (fixed == NULL)
    fixed = fl_bug_load_tree (study, bug, FL_VERSION_FIXED, repository, error);
  if (fixed == NULL)
    return NULL;

  return version == FL_VERSION_FIXED ? fl_fault_lines_find (fixed, faulty, &target, error)
                                     : fl_fault_lines_find (faulty, fixed, &target, error);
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
  g_autoptr (GError) failure = NULL;
  g_autoptr (FlFaults) faults = find_faults (study, bug, version, repository, tree, spectrum,
                                             &failure);

  if (!fl_repository_check_fetches (repository, error))
    return NULL;
  if (faults == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  return g_steal_pointer (&faults);
}
