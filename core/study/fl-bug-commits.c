/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-bug-commits.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "history/fl-miner.h"

FlRepository *
fl_project_open_repository (const FlProject *project, GError **error)
{
  g_autoptr (GError) cause = NULL;
  FlRepository *repository;

  if (project->repository == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                   _ ("the study does not know where %1$s’s repository is. Tell it with “mine "
                      "STUDY --project %1$s --repo DIR”."),
                   project->name);
      return NULL;
    }

  repository = fl_repository_open (project->repository, &cause);
  if (repository == NULL)
    g_set_error (
        error, cause->domain, cause->code,
        _ ("%s If %s’s repository has moved, say where with “mine STUDY --project %s --repo DIR”."),
        cause->message, project->name, project->name);

  return repository;
}

static gboolean
is_outside_git (const FlBug *bug)
{
  return !fl_bug_is_in_git (bug);
}

static gboolean
lacks_repository (const FlBug *bug)
{
  return fl_bug_is_in_git (bug) && bug->project->repository == NULL;
}

/* Puts the projects of the bugs for which @test holds into @format; NULL if there are none. */
static char *
name_projects (GPtrArray *bugs, gboolean (*test) (const FlBug *bug), const char *format)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const FlProject *last = NULL;

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];

      if (bug->project != last && test (bug))
        {
          g_string_append_printf (names, "%s%s", last != NULL ? ", " : "", bug->project->name);
          last = bug->project;
        }
    }

  return last != NULL ? g_strdup_printf (format, names->str) : NULL;
}

char *
fl_bugs_explain_subversion (GPtrArray *bugs)
{
  return name_projects (
      bugs, is_outside_git,
      _ ("%s: this project is kept in Subversion, not in git, so its bugs have no timeline and "
         "cannot be collected. Spectra can be attached to them."));
}

GPtrArray *
fl_bugs_keep_with_repository (GPtrArray *bugs, const FlProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  g_autofree char *outside = fl_bugs_explain_subversion (bugs);
  g_autofree char *lacking = name_projects (bugs, lacks_repository,
                                            _ ("left out, for lack of a repository: %s. Give one "
                                               "with “mine STUDY --project P --repo DIR”."));

  for (guint i = 0; i < bugs->len; i++)
    if (!is_outside_git (bugs->pdata[i]) && !lacks_repository (bugs->pdata[i]))
      g_ptr_array_add (kept, bugs->pdata[i]);

  if (outside != NULL && (kept->len > 0 || lacking != NULL))
    fl_progress_warn (progress, "%s", outside);
  if (lacking != NULL && kept->len > 0)
    fl_progress_warn (progress, "%s", lacking);

  if (kept->len > 0 || bugs->len == 0)
    return g_steal_pointer (&kept);

  g_set_error_literal (error, FL_ERROR, FL_ERROR_NOT_FOUND, lacking != NULL ? lacking : outside);
  return NULL;
}

FlCommit *
fl_bug_find_fix (const FlBug *bug, FlRepository *repository, gboolean *rematched, GError **error)
{
  g_auto (GStrv) ids = fl_bug_dup_fix_ids (bug);
  FlFacts facts = fl_bug_get_facts (bug);
  g_autoptr (GError) first = NULL;
  FlCommit *fix = NULL;

  if (ids[0] == NULL && fl_settings_get (bug->benchmark, FL_BENCHMARK_FIX_PATCH) != NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                   _ ("the study has this bug’s patch, but not the commit that has it. “import "
                      "swebench” finds that, given --project %s --repo DIR."),
                   bug->project->name);
      return NULL;
    }
  if (ids[0] == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                   _ ("the study does not know this bug’s fix. Give it with “add --fix”."));
      return NULL;
    }

  /* A Subversion revision is a number, which git would take for the start of an id. */
  for (GStrv id = ids; *id != NULL && fix == NULL; id++)
    if (fl_commit_id_is_valid (*id))
      fix = fl_repository_resolve (repository, *id, first == NULL ? &first : NULL);

  if (fix == NULL && facts.fix_time != FL_TIME_NONE && facts.fix_by > FL_ORIGIN_CSV)
    {
      fix = fl_repository_find_by_time (repository, facts.fix_time, NULL);
      if (fix != NULL && rematched != NULL)
        *rematched = TRUE;
    }

  if (fix == NULL && first != NULL)
    g_propagate_error (error, g_steal_pointer (&first));
  else if (fix == NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("its fix, “%s”, is not a git commit. Give one with “add --fix”."), ids[0]);

  return fix;
}

gboolean
fl_project_check_repository (GPtrArray *bugs, FlRepository *repository, GError **error)
{
  const FlBug *lost = NULL;

  for (guint i = 0; i < bugs->len; i++)
    {
      g_autoptr (FlCommit) fix = fl_bug_find_fix (bugs->pdata[i], repository, NULL, NULL);

      if (fix != NULL)
        return TRUE;
      if (lost == NULL && fl_bug_get_facts (bugs->pdata[i]).fix != NULL)
        lost = bugs->pdata[i];
    }

  return lost == NULL
         || fl_fail (error, FL_ERROR_NOT_FOUND,
                     _ ("%s: this repository has the fix of none of %s’s bugs; %s’s is %s. Is it "
                        "the right one, and is it whole?"),
                     fl_repository_get_path (repository), lost->project->name, lost->name,
                     fl_bug_get_facts (lost).fix);
}

gboolean
fl_bug_propose_tests (FlBug *bug, FlRepository *repository, GError **error)
{
  g_autoptr (FlCommit) fix = fl_bug_find_fix (bug, repository, NULL, error);
  g_autoptr (FlMiner) miner = fl_miner_new (repository);
  g_auto (GStrv) tests = fix != NULL ? fl_miner_list_touched_tests (miner, fix->id, error) : NULL;

  g_return_val_if_fail (bug->triggers->len == 0, FALSE);

  for (GStrv test = tests; test != NULL && *test != NULL; test++)
    fl_bug_add_trigger (bug, FL_ORIGIN_PROPOSAL, *test);

  return tests != NULL;
}

FlCommit *
fl_bug_find_vbuggy (const FlBug *bug, FlRepository *repository, const FlCommit *fix, GError **error)
{
  FlTime reported = fl_bug_get_facts (bug).reported;

  if (bug->chosen_vbuggy != NULL)
    return fl_repository_resolve (repository, bug->chosen_vbuggy, error);

  if (reported != FL_TIME_NONE)
    {
      FlTime fixed = fl_repository_find_arrival (repository, fix->id, error);

      if (fixed == FL_TIME_NONE)
        return NULL;
      if (reported <= fixed)
        return fl_repository_find_as_of (repository, fix->id, reported, error);
    }

  g_set_error_literal (error, FL_ERROR, FL_ERROR_ABSENT,
                       reported == FL_TIME_NONE
                           ? _ ("the time of the report is not known, and so neither is vBuggy. "
                                "Get it with “dates”, or give it with “add --reported”.")
                           : _ ("the report is dated after the fix, so there is no vBuggy."));
  return NULL;
}

FlCommit *
fl_find_parent_commit (FlRepository *repository, const char *id, GError **error)
{
  g_autofree char *revision = g_strconcat (id, "^", NULL);

  return fl_repository_resolve (repository, revision, error);
}
