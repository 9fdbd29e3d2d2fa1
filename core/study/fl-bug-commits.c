#include "study/fl-bug-commits.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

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

GPtrArray *
fl_bugs_keep_with_repository (GPtrArray *bugs, const FlProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  g_autoptr (GString) lacking = g_string_new (NULL);
  const FlProject *last = NULL;

  for (guint i = 0; i < bugs->len; i++)
    {
      FlBug *bug = bugs->pdata[i];

      if (bug->project->repository != NULL)
        g_ptr_array_add (kept, bug);
      else if (bug->project != last)
        {
          g_string_append_printf (lacking, "%s%s", last != NULL ? ", " : "", bug->project->name);
          last = bug->project;
        }
    }

  if (last != NULL)
    {
      g_autofree char *message = g_strdup_printf (
          _ ("left out, for lack of a repository: %s. Give one with “mine STUDY --project P "
             "--repo DIR”."),
          lacking->str);

      if (kept->len == 0)
        {
          g_set_error_literal (error, FL_ERROR, FL_ERROR_NOT_FOUND, message);
          return NULL;
        }
      fl_progress_warn (progress, "%s", message);
    }

  return g_steal_pointer (&kept);
}

FlCommit *
fl_bug_find_fix (const FlBug *bug, FlRepository *repository, gboolean *rematched, GError **error)
{
  g_auto (GStrv) ids = fl_bug_dup_fix_ids (bug);
  const FlClaim *user = bug->claims[FL_ORIGIN_USER];
  FlTime time = fl_bug_get_facts (bug).fix_time;
  g_autoptr (GError) first = NULL;
  FlCommit *fix = NULL;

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

  if (fix == NULL && time != FL_TIME_NONE && (user == NULL || user->fix == NULL))
    {
      fix = fl_repository_find_by_time (repository, time, NULL);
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

FlCommit *
fl_bug_find_vbuggy (const FlBug *bug, FlRepository *repository, const FlCommit *fix, GError **error)
{
  FlTime reported = fl_bug_get_facts (bug).reported;

  if (reported != FL_TIME_NONE && reported <= fix->time)
    return fl_repository_find_as_of (repository, fix->id, reported, error);

  g_set_error_literal (error, FL_ERROR, FL_ERROR_ABSENT,
                       reported == FL_TIME_NONE
                           ? _ ("the time of the report is not known, and so neither is vBuggy. "
                                "Give it with “add --reported”.")
                           : _ ("the report is dated after the fix, so there is no vBuggy."));
  return NULL;
}
