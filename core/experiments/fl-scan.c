/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-scan.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-parallel.h"
#include "git/fl-range.h"
#include "results/fl-isolations.h"

typedef struct
{
  const FlIsolateOptions *options;
  FlRepository *repository;
  FlTester *tester;
  GPtrArray *commits; /* ids */

  GMutex mutex;       /* guards the trials while workers run */
  GHashTable *trials; /* by id */
} Scanner;

static void
warn_of_commit (Scanner *self, const char *id, const FlTrial *trial)
{
  g_autoptr (GPtrArray) flaky = fl_trial_list (trial, FL_MARK_FLAKY);

  if (trial->state == FL_TRIAL_BUILD_FAILED || trial->state == FL_TRIAL_BUILD_TIMED_OUT)
    fl_progress_warn (self->options->progress, _ ("%.10s does not build."), id);
  for (guint i = 0; i < flaky->len; i++)
    fl_progress_warn (self->options->progress, _ ("%.10s: %s is flaky, and is left out."), id,
                      g_str_equal (flaky->pdata[i], FL_TRIAL_WHOLE) ? self->options->plan.test
                                                                    : (char *) flaky->pdata[i]);
}

static gboolean
try_commit (guint item, guint worker, gpointer data, GError **error)
{
  Scanner *self = data;
  char *id = self->commits->pdata[item];
  FlTrial *trial = fl_tester_try_commit (self->tester, worker, self->repository, id, error);

  if (trial == NULL)
    {
      g_prefix_error (error, "%.10s: ", id);
      return FALSE;
    }

  g_mutex_lock (&self->mutex);
  warn_of_commit (self, id, trial);
  g_hash_table_insert (self->trials, id, trial);
  fl_progress_step (self->options->progress, _ ("Testing commits"),
                    g_hash_table_size (self->trials), self->commits->len);
  g_mutex_unlock (&self->mutex);

  return TRUE;
}

static gboolean
try_commits (Scanner *self, GArray *steps, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean succeeded;

  for (guint i = 0; i < steps->len; i++)
    {
      const FlStep *step = &g_array_index (steps, FlStep, i);

      if (g_hash_table_add (seen, step->parent))
        g_ptr_array_add (self->commits, step->parent);
      if (g_hash_table_add (seen, step->child))
        g_ptr_array_add (self->commits, step->child);
    }

  g_mutex_init (&self->mutex);
  succeeded = fl_parallel_try (self->commits->len, fl_tester_get_n_workers (self->tester),
                               try_commit, self, error);
  g_mutex_clear (&self->mutex);

  return succeeded;
}

/* If no test passes in any commit, the commands are probably wrong. */
static gboolean
check_any_passes (Scanner *self, GError **error)
{
  const FlTrial *trial = NULL;

  for (guint i = 0; i < self->commits->len; i++)
    {
      trial = g_hash_table_lookup (self->trials, self->commits->pdata[i]);
      if (fl_trial_count (trial, FL_MARK_PASSED) > 0)
        return TRUE;
    }

  return trial != NULL
             ? fl_fail (error, FL_ERROR_FAILED,
                        _ ("no test passes in any commit. The log of the last ends:\n%s"),
                        trial->log)
             : fl_fail (error, FL_ERROR_NOT_FOUND,
                        _ ("the range has no commit with a parent. Write it as OLD..NEW."));
}

static gboolean
changes_tests (GPtrArray *changes)
{
  for (guint i = 0; i < changes->len; i++)
    if (((FlChange *) changes->pdata[i])->is_test)
      return TRUE;

  return FALSE;
}

static gboolean
isolate_step (Scanner *self,
              const FlStep *step,
              const FlOracle *oracle,
              FlScan *scan,
              GError **error)
{
  FlRepository *repository = self->repository;
  g_autoptr (FlCommit) parent = NULL;
  g_autoptr (FlCommit) child = NULL;
  g_autoptr (FlSnapshot) good = NULL;
  g_autoptr (FlSnapshot) bad = NULL;
  g_autoptr (FlDelta) delta = NULL;
  g_autoptr (FlIsolation) isolation = fl_isolation_new ();

  if ((parent = fl_repository_resolve (repository, step->parent, error)) == NULL
      || (child = fl_repository_resolve (repository, step->child, error)) == NULL
      || (good = fl_snapshot_new (repository, step->parent, error)) == NULL
      || (bad = fl_snapshot_new (repository, step->child, error)) == NULL
      || (delta = fl_isolate_options_make_delta (self->options, good, bad, error)) == NULL)
    return FALSE;

  fl_isolation_set_commits (isolation, parent, child);
  if (fl_delta_get_changes (delta)->len == 0)
    fl_progress_warn (self->options->progress,
                      _ ("%s changes no file, so what fails there is flaky."), isolation->name);
  else if (changes_tests (fl_delta_get_changes (delta)))
    {
      fl_progress_warn (self->options->progress, _ ("%s changes tests, and is left out."),
                        isolation->name);
      scan->n_changing_tests++;
    }
  else if (fl_isolation_search (isolation, self->options, self->tester, delta, oracle, error))
    g_ptr_array_add (scan->isolations, g_steal_pointer (&isolation));
  else
    return FALSE;

  return TRUE;
}

static gboolean
look_at_step (Scanner *self, const FlStep *step, const char *study, FlScan *scan, GError **error)
{
  const FlTrial *parent = g_hash_table_lookup (self->trials, step->parent);
  const FlTrial *child = g_hash_table_lookup (self->trials, step->child);
  g_autoptr (FlOracle) oracle = fl_oracle_new (parent, child, FALSE);
  guint index = scan->isolations->len;

  scan->n_pairs++;
  scan->n_untested +=
      parent->state != FL_TRIAL_RAN || child->state != FL_TRIAL_RAN
      || (oracle->regressed->len + oracle->guarded->len == 0
          && (fl_trial_count (parent, FL_MARK_FLAKY) + fl_trial_count (child, FL_MARK_FLAKY) > 0));
  if (oracle->regressed->len > 0 && !isolate_step (self, step, oracle, scan, error))
    return FALSE;

  return study == NULL || index == scan->isolations->len
         || fl_isolations_save (study, scan->isolations->pdata[index], self->options->cancellable,
                                error);
}

FlScan *
fl_scan_run (const FlIsolateOptions *options, const char *range, const char *study, GError **error)
{
  g_autoptr (FlRepository) repository = fl_repository_open_named (options->plan.origin, error);
  g_autoptr (GArray) steps = repository != NULL ? fl_range_list_steps (repository, range, error)
                                                : NULL;
  g_autoptr (GPtrArray) commits = g_ptr_array_new ();
  g_autoptr (GHashTable) trials = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                                         (GDestroyNotify) fl_trial_free);
  g_autoptr (FlScan) scan = g_new0 (FlScan, 1);
  FlIsolateOptions own = *options;
  g_autoptr (FlTester) tester = NULL;
  Scanner self = { &own, repository, NULL, commits, .trials = trials };

  scan->isolations = fl_isolations_new ();
  if (steps == NULL)
    return NULL;

  own.plan.origin = fl_repository_get_path (repository);
  tester = fl_isolate_options_make_tester (&own);
  self.tester = tester;
  if (!try_commits (&self, steps, error) || !check_any_passes (&self, error))
    return NULL;

  for (guint i = 0; i < steps->len; i++)
    if (!look_at_step (&self, &g_array_index (steps, FlStep, i), study, scan, error))
      return NULL;

  return g_steal_pointer (&scan);
}

void
fl_scan_free (FlScan *self)
{
  g_ptr_array_unref (self->isolations);
  g_free (self);
}

char *
fl_scan_describe (const FlScan *self)
{
  return g_strdup_printf (_ ("Pairs of a commit and a parent: %u. Regressions isolated: %u. Left "
                             "out for changing tests: %u. Pairs that could not be tested: %u."),
                          self->n_pairs, self->isolations->len, self->n_changing_tests,
                          self->n_untested);
}
