#include "study/fl-add.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "history/fl-miner.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-bug-commits.h"
#include "study/fl-spectra.h"
#include "study/fl-study-file.h"

typedef struct
{
  const FlAddition *addition;
  FlRepository *repository; /* these two are NULL unless they were given */
  FlCommit *fix;
  FlBug *proposal; /* has the tests that the fix touches; NULL unless they are wanted */
} Edit;

static gboolean
replace_tests (FlBug *bug, GStrv tests, GError **error)
{
  g_autoptr (FlBug) wish = fl_bug_new (bug->project, bug->id);
  FlClaim *claim = fl_bug_ensure_claim (wish, FL_ORIGIN_USER);

  /* The user's other facts stay as they are. */
  *claim = *bug->claims[FL_ORIGIN_USER];
  claim->fix = g_strdup (claim->fix);
  claim->report_url = g_strdup (claim->report_url);

  for (GStrv test = tests; *test != NULL; test++)
    {
      g_autofree char *name = fl_test_name_tidy (*test, error);

      if (name == NULL)
        return FALSE;
      fl_bug_add_trigger (wish, FL_ORIGIN_USER, name);
    }

  fl_bug_replace_origin (bug, FL_ORIGIN_USER, wish);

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

/* Tests that collecting has settled hold as long as the fix is the same. */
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
  if (!fl_bug_propose_tests (proposal, edit->repository, error))
    return NULL;
  if (proposal->triggers->len > 0)
    return g_steal_pointer (&proposal);

  g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
               _ ("commit %.8s writes or changes no test, so there is none to propose. Name the "
                  "tests that it makes pass with --test."),
               edit->fix->id);
  return NULL;
}

FlStudy *
fl_add (const char *path,
        const FlAddition *addition,
        const FlProgress *progress,
        GCancellable *cancellable,
        GError **error)
{
  g_autoptr (FlStudy) trial = fl_study_open_or_new (path, error);
  FlBug *bug = trial != NULL ? fl_study_ensure_bug (trial, addition->bug, error) : NULL;
  gboolean checks = addition->fix != NULL || addition->tests != NULL;
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (FlCommit) fix = NULL;
  g_autoptr (FlBug) proposal = NULL;
  g_autoptr (FlStudy) study = NULL;
  g_autofree char *former = NULL;
  Edit edit;

  if (bug == NULL)
    return NULL;

  if (addition->repository != NULL || checks)
    {
      repository = addition->repository != NULL ? fl_repository_open (addition->repository, error)
                                                : fl_project_open_repository (bug->project, error);
      if (repository == NULL
          || (addition->fix != NULL
              && (fix = fl_repository_resolve (repository, addition->fix, error)) == NULL))
        return NULL;
    }

  edit = (Edit){ addition, repository, fix };
  if (fix != NULL && addition->tests == NULL && needs_proposal (bug, fix)
      && (proposal = propose_tests (bug, &edit, error)) == NULL)
    return NULL;
  edit.proposal = proposal;

  /* The change is tried on a copy first, so that the checks are not made under the lock. */
  former = g_strdup (bug->project->repository);
  if (!apply (trial, &edit, error) || (checks && !check_tests (bug, repository, error)))
    return NULL;

  study = fl_study_edit (path, apply, &edit, cancellable, error);
  if (study == NULL)
    return NULL;

  if (former != NULL && !g_str_equal (former, bug->project->repository))
    fl_progress_warn (progress, _ ("the repository of all %s’s bugs is now %s. It was %s."),
                      bug->project->name, bug->project->repository, former);

  return fl_spectra_refresh_sources (study, fl_study_find_bug (study, addition->bug), progress,
                                     cancellable, error)
             ? g_steal_pointer (&study)
             : NULL;
}
