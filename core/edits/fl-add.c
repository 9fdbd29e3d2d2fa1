/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edits/fl-add.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "edits/fl-mine.h"
#include "git/fl-commit-search.h"
#include "history/fl-miner.h"
#include "results/fl-mining.h"
#include "results/fl-spectra.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-bug-commits.h"
#include "study/fl-recipe.h"
#include "study/fl-study-file.h"

/* An addition with its repository and commits looked up. A member is NULL unless it was given or is
 * needed. */
typedef struct
{
  const FlAddition *addition;
  FlRepository *repository;
  FlCommit *fix;
  FlCommit *vbuggy;
  FlBug *proposal; /* has the tests that the fix touches */
  FlChosenFaults faults;
} Edit;

static void
clear_edit (Edit *self)
{
  g_clear_pointer (&self->repository, fl_repository_free);
  g_clear_pointer (&self->fix, fl_commit_free);
  g_clear_pointer (&self->vbuggy, fl_commit_free);
  g_clear_pointer (&self->proposal, fl_bug_free);
  fl_chosen_faults_set (&self->faults, NULL, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Edit, clear_edit)

static gboolean
replace_tests (FlBug *bug, GStrv tests, GError **error)
{
  g_autoptr (FlBug) wanted = fl_bug_new (bug->project, bug->id);
  FlClaim *claim = fl_bug_ensure_claim (wanted, FL_ORIGIN_USER);

  /* The user's other facts stay as they are. */
  *claim = *bug->claims[FL_ORIGIN_USER];
  claim->fix = g_strdup (claim->fix);
  claim->report_url = g_strdup (claim->report_url);

  for (GStrv test = tests; *test != NULL; test++)
    {
      g_autofree char *name = fl_test_name_tidy (*test, error);

      if (name == NULL)
        return FALSE;
      fl_bug_add_trigger (wanted, FL_ORIGIN_USER, name);
    }

  fl_bug_replace_origin (bug, FL_ORIGIN_USER, wanted);

  return TRUE;
}

static gboolean
apply (FlStudy *study, gpointer data, GError **error)
{
  const Edit *edit = data;
  const FlAddition *addition = edit->addition;
  FlBug *bug = fl_study_ensure_bug (study, addition->bug, error);
  FlClaim *claim = bug != NULL ? fl_bug_ensure_claim (bug, FL_ORIGIN_USER) : NULL;
  FlFacts facts;

  if (bug == NULL)
    return FALSE;

  if (edit->repository != NULL)
    fl_set_string (&bug->project->repository, fl_repository_get_path (edit->repository));
  if (edit->fix != NULL)
    {
      /* Tests that were found for another fix say nothing about this one. */
      if (!fl_bug_has_named_tests (bug) && !fl_bug_has_fix_id (bug, edit->fix->id))
        fl_bug_set_found_tests (bug, FL_ORIGIN_PROPOSAL, (const char *[]){ NULL });
      fl_set_string (&claim->fix, edit->fix->id);
      claim->fix_time = edit->fix->time;
    }
  if (addition->report_url != NULL)
    fl_set_string (&claim->report_url, addition->report_url);
  if (addition->reported != FL_TIME_NONE)
    {
      claim->reported = addition->reported;
      claim->reported_form = addition->reported_form;
    }
  if (addition->resolved != FL_TIME_NONE)
    {
      claim->resolved = addition->resolved;
      claim->resolved_form = addition->resolved_form;
    }

  if (edit->vbuggy != NULL || addition->unset_vbuggy)
    fl_set_string (&bug->chosen_vbuggy, edit->vbuggy != NULL ? edit->vbuggy->id : NULL);
  if (edit->faults.faults != NULL || addition->unset_faults)
    fl_chosen_faults_set (
        &bug->chosen_faults[fl_chosen_faults_get_owner (addition->choice.version)],
        edit->faults.commit, edit->faults.faults);

  facts = fl_bug_get_facts (bug);
  if ((addition->reported != FL_TIME_NONE || addition->resolved != FL_TIME_NONE)
      && facts.resolved != FL_TIME_NONE && facts.resolved < facts.reported)
    {
      g_autofree char *reported = fl_time_to_iso (facts.reported);
      g_autofree char *resolved = fl_time_to_iso (facts.resolved);

      return fl_fail (
          error, FL_ERROR_INVALID,
          _ ("%s would be resolved at %s, before it was reported at %s. Are the two swapped?"),
          bug->name, resolved, reported);
    }

  if (edit->proposal != NULL)
    fl_bug_replace_origin (bug, FL_ORIGIN_PROPOSAL, edit->proposal);

  return addition->tests == NULL || replace_tests (bug, addition->tests, error);
}

static gboolean
check_tests (const FlBug *bug, FlRepository *repository, GError **error)
{
  g_autoptr (FlCommit) fix = fl_bug_find_fix (bug, repository, NULL, error);
  g_autoptr (FlMiner) miner = fl_miner_new (repository);

  for (guint i = 0; fix != NULL && i < bug->triggers->len; i++)
    {
      const FlTrigger *trigger = bug->triggers->pdata[i];

      if ((trigger->origins & 1U << FL_ORIGIN_USER)
          && !fl_miner_check_test (miner, fix->id, trigger->name, error))
        {
          g_prefix_error (error, _ ("test %s: "), trigger->name);
          return FALSE;
        }
    }

  return fix != NULL;
}

/* Tests that collecting has confirmed stay as long as the fix is the same. */
static gboolean
needs_proposal (const FlBug *bug, const FlCommit *fix)
{
  return !fl_bug_has_named_tests (bug)
         && (bug->triggers->len == 0 || fl_bug_has_proposed_tests (bug)
             || !fl_bug_has_fix_id (bug, fix->id));
}

static FlBug *
propose_tests (const FlBug *bug, const Edit *edit, GError **error)
{
  g_autoptr (FlBug) proposal = fl_bug_new (bug->project, bug->id);

  fl_bug_ensure_claim (proposal, FL_ORIGIN_USER)->fix = g_strdup (edit->fix->id);

  return fl_bug_propose_tests (proposal, edit->repository, error) ? g_steal_pointer (&proposal)
                                                                  : NULL;
}

static gboolean
chooses_faults (const FlAddition *addition)
{
  return addition->choice.faults != NULL || addition->choice.list != NULL;
}

static gboolean
resolve (FlRepository *repository, const char *revision, FlCommit **commit, GError **error)
{
  return revision == NULL
         || (*commit = fl_repository_resolve (repository, revision, error)) != NULL;
}

static gboolean
look_up (Edit *edit, const FlBug *bug, GError **error)
{
  const FlAddition *addition = edit->addition;

  if (addition->repository != NULL)
    edit->repository = fl_repository_open_named (addition->repository, error);
  else if (addition->fix != NULL || addition->tests != NULL || addition->vbuggy != NULL
           || chooses_faults (addition))
    edit->repository = fl_project_open_repository (bug->project, error);
  else
    return TRUE;

  if (edit->repository == NULL || !resolve (edit->repository, addition->fix, &edit->fix, error)
      || !resolve (edit->repository, addition->vbuggy, &edit->vbuggy, error))
    return FALSE;

  return edit->fix == NULL || addition->tests != NULL || !needs_proposal (bug, edit->fix)
         || (edit->proposal = propose_tests (bug, edit, error)) != NULL;
}

/* The change is tried on a copy of the study, so that the checks are not made under its lock. */
static gboolean
try_out (Edit *edit, FlStudy *copy, const FlBug *bug, const FlProgress *progress, GError **error)
{
  const FlAddition *addition = edit->addition;

  if (!apply (copy, edit, error))
    return FALSE;
  if ((addition->fix != NULL || addition->tests != NULL)
      && !check_tests (bug, edit->repository, error))
    return FALSE;

  return !chooses_faults (addition)
         || fl_fault_choice_resolve (&addition->choice, copy, bug, edit->repository, &edit->faults,
                                     progress, error);
}

static gboolean
has_vbuggy_after_fix (const FlBug *bug, FlRepository *repository)
{
  g_autoptr (FlCommit) fix = fl_bug_find_fix (bug, repository, NULL, NULL);

  return fix != NULL && fl_repository_has_ancestor (repository, bug->chosen_vbuggy, fix->id);
}

static void
warn_of_choices (const FlBug *bug, const FlProgress *progress)
{
  g_autoptr (FlRepository) repository = fl_project_open_repository (bug->project, NULL);

  if (bug->chosen_vbuggy != NULL && fl_bug_has_fix_id (bug, bug->chosen_vbuggy))
    fl_progress_warn (progress, _ ("%s: the commit that you chose as vBuggy is the fix itself."),
                      bug->name);
  else if (bug->chosen_vbuggy != NULL && repository != NULL
           && has_vbuggy_after_fix (bug, repository))
    fl_progress_warn (
        progress,
        _ ("%s: the commit that you chose as vBuggy comes after the fix, so it has the "
           "fault only if a later change brought that back."),
        bug->name);

  for (FlVersion version = 0; repository != NULL && version < FL_N_VERSIONS; version++)
    {
      const FlChosenFaults *chosen = &bug->chosen_faults[version];
      g_autoptr (FlRecipe) recipe = chosen->faults != NULL
                                        ? fl_recipe_new (bug, version, NULL, repository, NULL)
                                        : NULL;

      if (recipe != NULL && !fl_commit_ids_match (recipe->commit, chosen->commit))
        fl_progress_warn (
            progress,
            _ ("%s %s is at commit %.8s, so the faulty lines that you chose at %.8s do "
               "not count. Choose them again."),
            bug->name, fl_version_names[version], recipe->commit, chosen->commit);
    }
}

/* A timeline that was mined shows vBuggy, and judges the tests as they were there. */
static gboolean
update_results (FlStudy *study,
                const FlAddition *addition,
                const FlProgress *progress,
                GCancellable *cancellable,
                GError **error)
{
  FlBug *bug = fl_study_find_bug (study, addition->bug);
  g_autoptr (GPtrArray) bugs = g_ptr_array_new ();

  warn_of_choices (bug, progress);
  if ((addition->vbuggy == NULL && !addition->unset_vbuggy) || !fl_mining_exists (study, bug))
    return fl_spectra_refresh (study, bug, progress, cancellable, error);

  g_ptr_array_add (bugs, bug);

  return fl_mine (study, bugs, 1, progress, cancellable, error);
}

FlStudy *
fl_add (const char *path,
        const FlAddition *addition,
        const FlProgress *progress,
        GCancellable *cancellable,
        GError **error)
{
  g_autoptr (FlStudy) copy = fl_study_open_or_new (path, error);
  FlBug *bug = copy != NULL ? fl_study_ensure_bug (copy, addition->bug, error) : NULL;
  g_autofree char *former = bug != NULL ? g_strdup (bug->project->repository) : NULL;
  g_auto (Edit) edit = { addition };
  g_autoptr (FlStudy) study = NULL;

  if (bug == NULL || !look_up (&edit, bug, error) || !try_out (&edit, copy, bug, progress, error))
    return NULL;

  study = fl_study_edit (path, apply, &edit, cancellable, error);
  if (study == NULL)
    return NULL;

  if (former != NULL && !g_str_equal (former, bug->project->repository))
    fl_progress_warn (progress, _ ("the repository of all %s’s bugs is now %s. It was %s."),
                      bug->project->name, bug->project->repository, former);

  return update_results (study, addition, progress, cancellable, error) ? g_steal_pointer (&study)
                                                                        : NULL;
}
