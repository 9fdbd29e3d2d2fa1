/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collect/fl-collect.h"

#include <glib/gi18n.h>

#include "analysis/fl-finding.h"
#include "base/fl-error.h"
#include "base/fl-progress.h"
#include "collect/fl-collection.h"
#include "edits/fl-mine.h"
#include "edits/fl-trigger-search.h"
#include "frameworks/fl-frameworks.h"
#include "jvm/fl-driver.h"
#include "results/fl-reproduction.h"
#include "results/fl-spectra.h"
#include "results/fl-staleness.h"
#include "study/fl-bug-commits.h"
#include "study/fl-study-file.h"

gboolean
fl_collect_request_has (const FlCollectRequest *request, FlVersion version)
{
  return request->versions != 0 ? (request->versions & 1U << version) != 0
                                : version == FL_VERSION_VD4J || version == FL_VERSION_VBUGGY;
}

static gboolean
plan_target (FlTarget *target,
             FlRepository *repository,
             GArray *targets,
             const FlProgress *progress,
             GError **error)
{
  g_autoptr (GError) obstacle = NULL;
  FlWork work = FL_WORK_NONE;

  fl_target_recall_options (target, repository);
  if (!fl_target_find_work (target, repository, &work, &obstacle)
      && !g_error_matches (obstacle, FL_ERROR, FL_ERROR_ABSENT))
    {
      g_propagate_error (error, g_steal_pointer (&obstacle));
      return FALSE;
    }

  if (obstacle != NULL)
    fl_progress_warn (progress, _ ("%s %s is left out: %s"), target->bug->name,
                      fl_version_names[target->version], obstacle->message);
  else if (work != FL_WORK_NONE)
    g_array_append_val (targets, *target);

  return TRUE;
}

GArray *
fl_collect_list_work (const FlCollectRequest *request, const FlProgress *progress, GError **error)
{
  GArray *work = g_array_new (FALSE, FALSE, sizeof (FlTarget));
  g_autoptr (GPtrArray) bugs = fl_bugs_keep_with_repository (request->bugs, progress, error);
  g_autoptr (FlBatch) batch = bugs != NULL ? fl_batch_new (_ ("Planning"), bugs->len, progress)
                                           : NULL;
  g_autoptr (FlRepository) repository = NULL;

  for (guint i = 0; bugs != NULL && i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (GError) failure = NULL;

      if (repository == NULL || bug->project != ((FlBug *) bugs->pdata[i - 1])->project)
        {
          g_clear_pointer (&repository, fl_repository_free);
          repository = fl_project_open_repository (bug->project, &failure);
        }

      for (FlVersion version = 0; version < FL_N_VERSIONS && failure == NULL; version++)
        if (fl_collect_request_has (request, version))
          plan_target (&(FlTarget){ request->study, bug, version, request->options, request->force,
                                    request->kept },
                       repository, work, progress, &failure);
      fl_batch_item_done (batch, bug->name, failure);
    }

  if (batch != NULL)
    fl_batch_finish (batch, error);

  return work;
}

gboolean
fl_collect_check_tools (GPtrArray *bugs, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) lack = NULL;

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (FlSettings) settings = NULL;
      const FlFramework *framework;

      if (i > 0 && g_tree_nnodes (bug->settings) == 0
          && bug->project == ((FlBug *) bugs->pdata[i - 1])->project)
        continue;

      g_clear_error (&lack);
      framework = fl_framework_choose_for_bug (bug);
      settings = fl_bug_dup_settings (bug);
      if (framework->prepare_tools != NULL ? framework->prepare_tools (settings, cancellable, &lack)
                                           : framework->check_tools (settings, &lack))
        return TRUE;
    }

  if (lack == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&lack));
  return FALSE;
}

/* One call of fl_collect(), which goes on past a step that fails. */
typedef struct
{
  const FlCollectRequest *request;
  guint jobs;
  const FlProgress *progress;
  GCancellable *cancellable;
  GError *failure; /* the latest; those before it have become warnings */
  GArray *targets; /* of the current step */
  FlBatch *batch;
} Run;

/* Takes over *@failure, which may be NULL. */
static void
note_failure (Run *run, GError **failure)
{
  if (*failure == NULL)
    return;

  if (run->failure != NULL && !g_error_matches (run->failure, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    fl_progress_warn (run->progress, "%s", run->failure->message);
  g_clear_error (&run->failure);
  run->failure = g_steal_pointer (failure);
}

static int
compare_versions (gconstpointer a, gconstpointer b)
{
  return (int) ((const FlTarget *) a)->version - (int) ((const FlTarget *) b)->version;
}

static void
collect_one (guint item, FlDriver *driver, gpointer data)
{
  Run *run = data;
  const FlTarget *target = &g_array_index (run->targets, FlTarget, item);
  g_autofree char *name = g_strjoin (" ", target->bug->name, fl_version_names[target->version],
                                     NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlRepository) repository = fl_project_open_repository (target->bug->project, &error);

  if (repository != NULL)
    fl_collect_target (target, repository, driver, run->progress, run->cancellable, &error);
  fl_batch_item_done (run->batch, name, error);
}

static void
collect_targets (Run *run, GArray *targets)
{
  /* Versions can differ in their JDK, and a driver that changes its JDK loses its warm compiler. */
  g_array_sort (targets, compare_versions);
  run->targets = targets;
  fl_batch_extend (run->batch, targets->len);
  fl_drivers_for_each (targets->len, run->jobs, collect_one, run, run->cancellable);
}

/* The triggering tests are tried on vBuggy, so a bug that names none has to wait until vD4J has
 * shown which they are. Removes those vBuggy targets from @targets, and returns the set of their
 * bugs' names. */
static GHashTable *
hold_back_vbuggy (GArray *targets)
{
  GHashTable *waiting = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_kept = 0;

  for (guint i = 0; i < targets->len; i++)
    {
      FlTarget target = g_array_index (targets, FlTarget, i);

      if (target.version == FL_VERSION_VBUGGY && !fl_bug_has_named_tests (target.bug))
        g_hash_table_add (waiting, target.bug->name);
      else
        g_array_index (targets, FlTarget, n_kept++) = target;
    }
  g_array_set_size (targets, n_kept);

  return waiting;
}

/* Collects vBuggy for those of @bugs that are @waiting (nullable), taking each bug as @study has it
 * now. For the other bugs, it tries the triggering tests on the stored vBuggy if those tests have
 * changed. */
static void
collect_vbuggy (Run *run, FlStudy *study, GPtrArray *bugs, GHashTable *waiting)
{
  g_autoptr (GPtrArray) current = fl_study_find_bugs (study, bugs);
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (FlTarget));

  for (guint i = 0; i < current->len; i++)
    {
      const FlBug *bug = current->pdata[i];
      gboolean is_waiting = waiting != NULL && g_hash_table_contains (waiting, bug->name);
      FlTarget target = { study,
                          bug,
                          FL_VERSION_VBUGGY,
                          run->request->options,
                          is_waiting && run->request->force,
                          run->request->kept };
      g_autoptr (FlRepository) repository = fl_project_open_repository (bug->project, NULL);
      FlWork work;

      if (repository == NULL)
        continue;

      /* Whatever keeps a version from being planned has been reported, if it was asked for. */
      fl_target_recall_options (&target, repository);
      if (fl_target_find_work (&target, repository, &work, NULL)
          && (work == FL_WORK_TRIGGERS || (work == FL_WORK_ALL && is_waiting)))
        g_array_append_val (targets, target);
    }

  if (targets->len > 0)
    collect_targets (run, targets);
}

static GPtrArray *
list_bugs_without_named_tests (GPtrArray *bugs)
{
  GPtrArray *kept = g_ptr_array_new ();

  for (guint i = 0; i < bugs->len; i++)
    {
      FlBug *bug = bugs->pdata[i];

      if (!fl_bug_has_named_tests (bug) && fl_bug_is_in_git (bug)
          && bug->project->repository != NULL)
        g_ptr_array_add (kept, bug);
    }

  return kept;
}

/* Gives the bugs that name no tests those that vD4J shows to trigger them. Then it updates what
 * depends on those tests: the histories, and their outcomes on vBuggy. */
static void
settle (Run *run, GHashTable *waiting)
{
  FlStudy *study = run->request->study;
  g_autoptr (GPtrArray) bugs = list_bugs_without_named_tests (run->request->bugs);
  g_autoptr (GPtrArray) settled_bugs = NULL;
  g_autoptr (FlStudy) settled = NULL;
  g_autoptr (FlStudy) latest = NULL;
  g_autoptr (GError) failure = NULL;

  if (bugs->len == 0 || g_cancellable_is_cancelled (run->cancellable))
    return;

  settled = fl_trigger_search_run (study, bugs, run->progress, run->cancellable, &failure);
  note_failure (run, &failure);
  if (settled == NULL)
    return;

  settled_bugs = fl_study_find_bugs (settled, bugs);
  if (settled != study || fl_collect_request_has (run->request, FL_VERSION_VD4J))
    fl_mine (settled, settled_bugs, run->jobs, run->progress, run->cancellable, &failure);
  note_failure (run, &failure);
  collect_vbuggy (run, settled, bugs, waiting);

  /* On a cluster, the job for vD4J may have settled the tests while this one ran vBuggy. */
  latest = fl_study_open (fl_study_get_folder (study), &failure);
  note_failure (run, &failure);
  if (latest != NULL)
    collect_vbuggy (run, latest, bugs, NULL);
}

static void
warn_of_other_failures (Run *run, FlStudy *study, const FlBug *bug)
{
  g_autoptr (FlMeasurement) vd4j = NULL;
  g_autofree char *sentence = NULL;

  if (!fl_spectra_load (study, bug, FL_VERSION_VD4J, &vd4j, NULL, NULL) || vd4j == NULL
      || vd4j->spectrum == NULL || fl_spectrum_count_left_out (vd4j->spectrum) == 0)
    return;

  sentence = fl_describe_other_failures (fl_spectrum_count_left_out (vd4j->spectrum));
  fl_progress_warn (run->progress, _ ("%s: %s"), bug->name, sentence);
}

/* Checks each bug's vD4J, whether it was run now or earlier. Settling may have changed the bugs'
 * tests, so the study is read again. */
static void
check_runs (Run *run)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (FlStudy) study = fl_study_open (fl_study_get_folder (run->request->study), &failure);
  g_autoptr (GPtrArray) bugs = study != NULL ? fl_study_find_bugs (study, run->request->bugs)
                                             : NULL;

  note_failure (run, &failure);
  for (guint i = 0; bugs != NULL && i < bugs->len && !g_cancellable_is_cancelled (run->cancellable);
       i++)
    {
      if (fl_reproduction_check (study, bugs->pdata[i], &failure))
        warn_of_other_failures (run, study, bugs->pdata[i]);
      note_failure (run, &failure);
    }
}

gboolean
fl_collect (const FlCollectRequest *request,
            guint jobs,
            const FlProgress *progress,
            GCancellable *cancellable,
            GError **error)
{
  Run run = { request, jobs, progress, cancellable };
  g_autoptr (GError) planning = NULL;
  g_autoptr (GArray) targets = fl_collect_list_work (request, progress, &planning);
  g_autoptr (GPtrArray) bugs = g_ptr_array_new ();
  g_autoptr (GHashTable) waiting = NULL;
  g_autoptr (FlBatch) batch = NULL;
  g_autoptr (GError) collecting = NULL;

  for (guint i = 0; i < targets->len; i++)
    g_ptr_array_add (bugs, (gpointer) g_array_index (targets, FlTarget, i).bug);
  if ((targets->len > 0
       && !fl_study_check_writable (fl_study_get_folder (request->study), "spectra", error))
      || !fl_collect_check_tools (bugs, cancellable, error))
    return FALSE;

  note_failure (&run, &planning);
  waiting = hold_back_vbuggy (targets);
  run.batch = batch = fl_batch_new (_ ("Collecting"), 0, progress);
  collect_targets (&run, targets);
  if (fl_collect_request_has (request, FL_VERSION_VD4J)
      || fl_collect_request_has (request, FL_VERSION_VBUGGY))
    settle (&run, waiting);

  if (!g_cancellable_set_error_if_cancelled (cancellable, &collecting))
    fl_batch_finish (batch, &collecting);
  note_failure (&run, &collecting);
  if (fl_collect_request_has (request, FL_VERSION_VD4J))
    check_runs (&run);
  if (run.failure == NULL)
    return TRUE;

  g_propagate_error (error, run.failure);
  return FALSE;
}
