/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edits/fl-mine.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-parallel.h"
#include "base/fl-progress.h"
#include "base/fl-text.h"
#include "history/fl-knowledge.h"
#include "history/fl-miner.h"
#include "results/fl-bug-faults.h"
#include "results/fl-mining.h"
#include "results/fl-spectra.h"
#include "results/fl-stored-commits.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-bug-commits.h"
#include "study/fl-study-file.h"

/* Each worker keeps what it has read, so more of them mostly add memory. */
#define MOST_WORKERS_UNASKED 4

typedef struct
{
  const FlProject *project;
  FlRepository *repository;
  FlMiner *miner;
} Worker;

typedef struct
{
  FlStudy *study;
  GPtrArray *groups; /* of bugs */
  Worker *workers;
  FlBatch *batch;
  const FlProgress *progress;
  GCancellable *cancellable;
} Job;

static void
release_project (Worker *worker)
{
  g_clear_pointer (&worker->miner, fl_miner_free);
  g_clear_pointer (&worker->repository, fl_repository_free);
  worker->project = NULL;
}

/* Freeing what has been read is a twentieth of the work. */
static void
release_worker (guint item, guint worker, gpointer workers)
{
  release_project ((Worker *) workers + item);
}

static gboolean
take_up_project (Worker *worker, const FlProject *project, GError **error)
{
  if (worker->project == project)
    return TRUE;

  release_project (worker);
  worker->repository = fl_project_open_repository (project, error);
  if (worker->repository == NULL)
    return FALSE;

  worker->project = project;
  worker->miner = fl_miner_new (worker->repository);

  return TRUE;
}

/* A result that has the bug's commits, and no histories yet. */
static FlMining *
find_commits (Worker *worker, const FlBug *bug, GError **error)
{
  g_autoptr (FlMining) mining = fl_mining_new (bug);
  g_autoptr (GError) failure = NULL;

  if (!take_up_project (worker, bug->project, error))
    return NULL;

  mining->replacements = fl_repository_dup_replacements (worker->repository);
  mining->fix = fl_bug_find_fix (bug, worker->repository, &mining->rematched, error);
  if (mining->fix == NULL)
    return NULL;

  mining->fix->arrived = fl_repository_find_arrival (worker->repository, mining->fix->id, error);
  if (mining->fix->arrived == FL_TIME_NONE)
    return NULL;

  mining->vbuggy = fl_bug_find_vbuggy (bug, worker->repository, mining->fix, &failure);
  if (mining->vbuggy == NULL && !g_error_matches (failure, FL_ERROR, FL_ERROR_ABSENT))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  return g_steal_pointer (&mining);
}

static const char *
get_vbuggy_id (const FlMining *mining)
{
  return mining->vbuggy != NULL ? mining->vbuggy->id : NULL;
}

/* A repository can change under a result: a branch is merged, or a graft is added. */
static gboolean
have_same_commits (const FlMining *one, const FlMining *other)
{
  return g_str_equal (one->fix->id, other->fix->id) && one->fix->arrived == other->fix->arrived
         && g_strcmp0 (get_vbuggy_id (one), get_vbuggy_id (other)) == 0
         && g_strcmp0 (one->replacements, other->replacements) == 0;
}

static gboolean
trace_tests (Job *job, Worker *worker, const FlBug *bug, FlMining *mining, GError **error)
{
  FlTraceRange range = { mining->fix->id, get_vbuggy_id (mining), mining->asked_reported };

  for (guint i = 0; i < bug->triggers->len; i++)
    {
      const FlTrigger *trigger = bug->triggers->pdata[i];
      FlHistory *history = fl_miner_trace (worker->miner, &range, trigger->name, job->cancellable,
                                           error);

      if (history == NULL)
        return FALSE;
      g_ptr_array_add (mining->histories, history);

      if (history->remark != NULL)
        fl_progress_warn (job->progress, "%s: %s", bug->name, history->remark);
      if (history->cut)
        fl_progress_warn (job->progress,
                          _ ("%s: the history of %s is cut, because the clone is shallow. “git "
                             "fetch --unshallow” brings the rest."),
                          bug->name, trigger->name);
    }

  return TRUE;
}

static gboolean
has_no_knowledge (const FlMining *mining)
{
  FlDates dates = { .reported = mining->asked_reported,
                    .resolved = FL_TIME_NONE,
                    .fixed = mining->fix->time,
                    .fix_ids = (char *[]){ mining->fix->id, NULL },
                    .fix = mining->fix };

  for (guint i = 0; i < mining->histories->len; i++)
    {
      const FlHistory *history = mining->histories->pdata[i];

      if (fl_knowledge_judge (history, &dates, history->events->len > 0).knowledge
          != FL_KNOWLEDGE_NONE)
        return FALSE;
    }

  return mining->histories->len > 0;
}

static FlPresence
judge_presence (Job *job, FlRepository *repository, const FlBug *bug)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlSnapshot) vd4j = NULL;
  g_autoptr (FlSnapshot) vbuggy = NULL;
  g_autoptr (FlFaults) in_vd4j = NULL;
  g_autoptr (FlFaults) in_vbuggy = NULL;

  if ((vd4j = fl_bug_load_tree (job->study, bug, FL_VERSION_VD4J, repository, &error))
      && (vbuggy = fl_bug_load_tree (job->study, bug, FL_VERSION_VBUGGY, repository, &error))
      && (in_vd4j = fl_bug_find_faults (job->study, bug, FL_VERSION_VD4J, repository, vd4j, NULL,
                                        &error))
      && (in_vbuggy = fl_bug_find_faults (job->study, bug, FL_VERSION_VBUGGY, repository, vbuggy,
                                          NULL, &error)))
    return fl_presence_judge_source (&(FlFaultySource){ vbuggy, in_vbuggy },
                                     &(FlFaultySource){ vd4j, in_vd4j });

  /* A fix that changes no statement has no faulty code that could have come later. */
  if (g_error_matches (error, FL_ERROR, FL_ERROR_ABSENT))
    return FL_PRESENCE_PRESENT;

  fl_progress_warn (job->progress, _ ("%s may be clean, but its fault cannot be found: %s"),
                    bug->name, error->message);

  return FL_PRESENCE_UNKNOWN;
}

static gboolean
update_timeline (Job *job, Worker *worker, const FlBug *bug, FlMining *stored, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (FlMining) fresh = find_commits (worker, bug, &failure);
  gboolean is_current = stored != NULL && fl_mining_is_current (stored, bug);
  FlMining *mining;
  FlPresence presence;

  /* A result that is current stays while its repository is away. */
  if (fresh == NULL && !is_current)
    g_propagate_error (error, g_steal_pointer (&failure));
  if (fresh == NULL)
    return is_current;

  mining = is_current && have_same_commits (stored, fresh) ? stored : fresh;
  if (mining == fresh && !trace_tests (job, worker, bug, fresh, error))
    return FALSE;

  /* Few bugs get this far, so it is judged each time: the patch or the chosen lines may be new. */
  presence = mining->vbuggy != NULL && has_no_knowledge (mining)
                 ? judge_presence (job, worker->repository, bug)
                 : FL_PRESENCE_UNKNOWN;
  if ((mining == fresh || presence != stored->presence)
      && !fl_repository_check_fetches (worker->repository, error))
    return FALSE;
  if (!fl_stored_commits_update (job->study, bug, worker->repository,
                                 FL_STRV (fresh->fix->id, get_vbuggy_id (fresh)), error))
    return FALSE;
  if (mining == stored && presence == stored->presence)
    return TRUE;

  mining->presence = presence;

  return fl_mining_save (job->study, bug, mining, error);
}

static gboolean
update_bug (Job *job, Worker *worker, const FlBug *bug, GError **error)
{
  g_autoptr (FlMining) stored = NULL;
  g_autoptr (GError) damage = NULL;

  /* A damaged result is made again, but a newer version's is not this one's to replace. */
  if (!fl_mining_load (job->study, bug, &stored, &damage)
      && g_error_matches (damage, FL_ERROR, FL_ERROR_UNSUPPORTED))
    {
      g_propagate_error (error, g_steal_pointer (&damage));
      return FALSE;
    }

  return update_timeline (job, worker, bug, stored, error)
         && fl_spectra_refresh (job->study, bug, job->progress, job->cancellable, error);
}

static void
mine_group (guint item, guint worker, gpointer data)
{
  Job *job = data;
  GPtrArray *bugs = job->groups->pdata[item];

  for (guint i = 0; i < bugs->len && !g_cancellable_is_cancelled (job->cancellable); i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (GError) error = NULL;

      update_bug (job, &job->workers[worker], bug, &error);
      fl_batch_item_done (job->batch, bug->name, error);
    }
}

/* Bugs with tests in one class or suite go to one worker, which then reads that file's history
 * once. */
static GPtrArray *
group_by_class (GPtrArray *bugs)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) by_class = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < bugs->len; i++)
    {
      FlBug *bug = bugs->pdata[i];
      const char *test = bug->triggers->len > 0 ? fl_test_name_skip_package (
                             ((FlTrigger *) bug->triggers->pdata[0])->name)
                                                : "";
      g_autofree char *key = g_strdup_printf ("%s/%.*s", bug->project->name,
                                              (int) strcspn (test, ":# "), test);
      GPtrArray *group = g_hash_table_lookup (by_class, key);

      if (group == NULL)
        {
          group = g_ptr_array_new ();
          g_ptr_array_add (groups, group);
          g_hash_table_insert (by_class, g_steal_pointer (&key), group);
        }
      g_ptr_array_add (group, bug);
    }

  return groups;
}

gboolean
fl_mine (FlStudy *study,
         GPtrArray *bugs,
         guint jobs,
         const FlProgress *progress,
         GCancellable *cancellable,
         GError **error)
{
  g_autoptr (GPtrArray) minable = fl_bugs_keep_with_repository (bugs, progress, error);
  g_autoptr (GPtrArray) groups = NULL;
  g_autoptr (FlBatch) batch = NULL;
  g_autofree Worker *workers = NULL;
  guint n_workers;

  if (minable == NULL)
    return FALSE;

  groups = group_by_class (minable);
  batch = fl_batch_new (_ ("Mining"), minable->len, progress);
  n_workers = fl_parallel_count_workers (
      jobs > 0 ? groups->len : MIN (groups->len, MOST_WORKERS_UNASKED), jobs);
  workers = g_new0 (Worker, n_workers);

  fl_parallel_for (groups->len, n_workers, mine_group,
                   &(Job){ study, groups, workers, batch, progress, cancellable });
  fl_parallel_for (n_workers, n_workers, release_worker, workers);

  return !g_cancellable_set_error_if_cancelled (cancellable, error)
         && fl_batch_finish (batch, error);
}

static gboolean
move_repository (FlStudy *study, gpointer data, GError **error)
{
  const char *const *names = data;

  fl_set_string (&fl_study_ensure_project (study, names[0])->repository, names[1]);

  return TRUE;
}

FlStudy *
fl_study_set_repository (const char *path,
                         const char *project,
                         const char *folder,
                         GCancellable *cancellable,
                         GError **error)
{
  g_autoptr (FlRepository) repository = fl_repository_open_named (folder, error);

  g_autoptr (FlStudy) study = repository != NULL ? fl_study_open (path, error) : NULL;
  g_autoptr (GPtrArray) bugs =
      study != NULL ? fl_study_select (
          study, &(FlSelection){ .projects = (GStrv) (const char *[]){ project, NULL } }, error)
                    : NULL;

  if (bugs == NULL || !fl_project_check_repository (bugs, repository, error))
    return NULL;

  return fl_study_edit (path, move_repository,
                        (const char *[]){ project, fl_repository_get_path (repository) },
                        cancellable, error);
}
