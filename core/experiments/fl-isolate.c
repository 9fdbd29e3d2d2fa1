/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-isolate.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-parallel.h"
#include "base/fl-paths.h"
#include "base/fl-progress.h"
#include "results/fl-bug-faults.h"
#include "results/fl-isolations.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-bug-commits.h"
#include "study/fl-layout.h"
#include "study/fl-recipe.h"
#include "study/fl-study-file.h"
#include "study/fl-version.h"

typedef struct
{
  FlTester *tester;
  FlDelta *delta;
  const FlOracle *oracle;
  const FlProgress *progress;
} Search;

FlTester *
fl_isolate_options_make_tester (const FlIsolateOptions *self)
{
  return fl_tester_new (&self->plan,
                        fl_parallel_count_workers (FL_SEARCH_DEFAULT_BUDGET, self->jobs),
                        self->progress, self->cancellable);
}

static void
add_matches (GPtrArray *matches, FlSnapshot *tree, const char *patterns)
{
  g_autoptr (GPtrArray) paths = fl_snapshot_list (tree);

  for (guint i = 0; i < paths->len; i++)
    if (fl_file_patterns_match (patterns, paths->pdata[i]))
      g_ptr_array_add (matches, g_strdup (paths->pdata[i]));
}

static gboolean
hold (FlSnapshot *tree, FlSnapshot *model, const char *patterns, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (patterns == NULL)
    return TRUE;

  add_matches (paths, tree, patterns);
  add_matches (paths, model, patterns);
  for (guint i = 0; i < paths->len; i++)
    fl_snapshot_take (tree, model, paths->pdata[i]);

  return paths->len > 0
         || fl_fail (error, FL_ERROR_NOT_FOUND, _ ("neither version has a file to hold for %s."),
                     patterns);
}

static gboolean
is_test (const FlIsolateOptions *self, const FlLayout *layout, const char *path)
{
  if (path == NULL)
    return FALSE;
  if (self->tests != NULL)
    return fl_file_patterns_match (self->tests, path);

  return fl_path_is_test (path) || fl_layout_is_test (layout, path);
}

FlDelta *
fl_isolate_options_make_delta (const FlIsolateOptions *self,
                               FlSnapshot *good,
                               FlSnapshot *bad,
                               GError **error)
{
  FlDelta *delta = hold (good, bad, self->hold, error) && hold (bad, good, self->hold_good, error)
                       ? fl_delta_new (good, bad, self->granularity, error)
                       : NULL;
  g_autoptr (GPtrArray) paths = fl_snapshot_list (bad);
  g_autoptr (FlLayout) layout = fl_layout_new (paths, self->plan.settings);

  for (guint i = 0; delta != NULL && i < fl_delta_get_changes (delta)->len; i++)
    {
      FlChange *change = fl_delta_get_changes (delta)->pdata[i];

      change->is_test = is_test (self, layout, change->path)
                        || is_test (self, layout, change->old_path);
    }

  return delta;
}

static gboolean
judge (const char *subset, guint worker, FlSubsetVerdict *verdict, gpointer data, GError **error)
{
  const Search *self = data;
  g_autoptr (FlSnapshot) tree = fl_delta_apply (self->delta, subset);
  g_autoptr (FlTrial) trial = tree != NULL ? fl_tester_try (self->tester, worker, tree, error)
                                           : NULL;
  g_autofree char *names = fl_changes_join (fl_delta_get_changes (self->delta), subset);

  *verdict = trial != NULL ? fl_oracle_judge (self->oracle, trial) : FL_SUBSET_NEITHER;
  if (trial == NULL)
    return tree == NULL;

  if (trial->state == FL_TRIAL_BUILD_TIMED_OUT)
    fl_progress_warn (self->progress, _ ("the build ran out of time with these changes: %s"),
                      names);
  else if (trial->state == FL_TRIAL_BAD_RESULTS)
    fl_progress_warn (self->progress, _ ("the results cannot be read with these changes: %s"),
                      names);
  else if (*verdict == FL_SUBSET_DOUBTFUL)
    fl_progress_warn (self->progress,
                      _ ("the outcome is flaky, and counts as neither, with these changes: %s"),
                      names);
  else if (trial->timed_out && *verdict == FL_SUBSET_FAIL)
    fl_progress_warn (self->progress,
                      _ ("a test ran out of time, which is to fail, with these changes: %s"),
                      names);

  return TRUE;
}

gboolean
fl_isolation_search (FlIsolation *isolation,
                     const FlIsolateOptions *options,
                     FlTester *tester,
                     FlDelta *delta,
                     const FlOracle *oracle,
                     GError **error)
{
  g_autoptr (GStrvBuilder) tests = g_strv_builder_new ();
  Search state = { tester, delta, oracle, options->progress };
  FlSearch search = { fl_delta_get_changes (delta)->len,
                      options->budget > 0 ? options->budget : FL_SEARCH_DEFAULT_BUDGET,
                      fl_tester_get_n_workers (tester),
                      judge,
                      &state,
                      options->progress };

  for (guint i = 0; i < oracle->regressed->len; i++)
    if (!g_str_equal (oracle->regressed->pdata[i], FL_TRIAL_WHOLE))
      g_strv_builder_add (tests, oracle->regressed->pdata[i]);
  isolation->tests = g_strv_builder_end (tests);
  isolation->granularity = options->granularity;
  isolation->changes = g_ptr_array_ref (fl_delta_get_changes (delta));

  return fl_search_run (&search, &isolation->findings, error);
}

void
fl_isolation_set_commits (FlIsolation *self, const FlCommit *good, const FlCommit *bad)
{
  self->good = g_strdup (good->id);
  self->bad = g_strdup (bad->id);
  self->summary = g_strdup (bad->summary);
  self->name = g_strdup_printf ("%s%s%.10s..%.10s", self->bug != NULL ? self->bug : "",
                                self->bug != NULL ? "@" : "", good->id, bad->id);
}

/* These two return why a version cannot serve as the good or the bad one, or NULL if it can. */
static const char *
explain_unfit_good (const FlTrial *trial)
{
  if (trial->state == FL_TRIAL_BUILD_FAILED || trial->state == FL_TRIAL_BUILD_TIMED_OUT)
    return _ ("the good version does not build.");
  if (trial->state == FL_TRIAL_NO_RESULTS || trial->state == FL_TRIAL_BAD_RESULTS)
    return _ ("the good version left no results that can be read.");
  if (trial->state == FL_TRIAL_UNDECIDED)
    return _ ("the test command cannot tell whether the good version passes.");
  if (fl_trial_count (trial, FL_MARK_PASSED) > 0)
    return NULL;
  if (fl_trial_count (trial, FL_MARK_FLAKY) > 0)
    return _ ("the good version is flaky: it passed in one run and failed in another.");

  return fl_trial_count (trial, FL_MARK_FAILED) > 0 || trial->timed_out
             ? _ ("the good version does not pass.")
             : _ ("no test ran in the good version.");
}

static const char *
explain_unfit_bad (const FlTrial *trial, const FlOracle *oracle)
{
  if (trial->state == FL_TRIAL_BUILD_FAILED || trial->state == FL_TRIAL_BUILD_TIMED_OUT)
    return _ ("the bad version does not build. To isolate what breaks the build, give the build’s "
              "command as the test.");
  if (trial->state == FL_TRIAL_NO_RESULTS || trial->state == FL_TRIAL_BAD_RESULTS)
    return _ ("the bad version left no results that can be read. If its tests crash, leave out "
              "--results.");
  if (trial->state == FL_TRIAL_UNDECIDED)
    return _ ("the test command cannot tell whether the bad version fails.");
  if (oracle->regressed->len > 0)
    return NULL;
  if (fl_trial_count (trial, FL_MARK_FLAKY) > 0)
    return _ ("the bad version is flaky: it passed in one run and failed in another.");

  return fl_trial_count (trial, FL_MARK_FAILED) > 0
             ? _ ("what fails in the bad version does not pass in the good one either.")
             : _ ("the bad version does not fail.");
}

static gboolean
refuse (const char *reason, const FlTrial *trial, GError **error)
{
  return reason == NULL
         || fl_fail (error, FL_ERROR_FAILED, _ ("%s The log ends:\n%s"), reason, trial->log);
}

static void
warn_of_tests (const FlIsolateOptions *options, FlDelta *delta, const FlOracle *oracle)
{
  GPtrArray *changes = fl_delta_get_changes (delta);
  g_autoptr (GString) subset = g_string_new (NULL);
  g_autofree char *names = NULL;

  for (guint i = 0; i < changes->len; i++)
    g_string_append_c (subset, ((FlChange *) changes->pdata[i])->is_test ? '1' : '0');
  names = fl_changes_join (changes, subset->str);
  if (*names != '\0')
    fl_progress_warn (options->progress,
                      _ ("these changes are to tests, which may be why one fails; --hold keeps "
                         "files out of the search: %s"),
                      names);

  for (const char *const *test = options->plan.only; test != NULL && *test != NULL; test++)
    if (!g_ptr_array_find_with_equal_func (oracle->regressed, *test,
                                           (GEqualFunc) fl_test_names_match, NULL))
      fl_progress_warn (options->progress, _ ("%s does not go from passing to failing."), *test);
}

static gboolean
isolate (FlIsolation *isolation,
         const FlIsolateOptions *options,
         FlSnapshot *good,
         FlSnapshot *bad,
         GError **error)
{
  g_autoptr (FlDelta) delta = fl_isolate_options_make_delta (options, good, bad, error);
  g_autoptr (FlTester) tester = fl_isolate_options_make_tester (options);
  g_autoptr (FlTrial) passing = NULL;
  g_autoptr (FlTrial) failing = NULL;
  g_autoptr (FlOracle) oracle = NULL;

  if (delta == NULL)
    return FALSE;
  if (fl_delta_get_changes (delta)->len == 0)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("no file differs between the two versions, apart from any that is held."));

  fl_progress_step (options->progress, _ ("Trying both versions"), 0, 2);
  passing = fl_tester_try (tester, 0, good, error);
  if (passing == NULL || !refuse (explain_unfit_good (passing), passing, error))
    return FALSE;

  fl_progress_step (options->progress, _ ("Trying both versions"), 1, 2);
  failing = fl_tester_try (tester, 0, bad, error);
  if (failing == NULL)
    return FALSE;

  oracle = fl_oracle_new (passing, failing, options->plan.only != NULL);
  if (!refuse (explain_unfit_bad (failing, oracle), failing, error))
    return FALSE;

  if (failing->timed_out)
    fl_progress_warn (options->progress,
                      _ ("a test of the bad version ran out of time, which is to fail."));
  warn_of_tests (options, delta, oracle);

  return fl_isolation_search (isolation, options, tester, delta, oracle, error);
}

static gboolean
load_commits (FlIsolation *isolation,
              FlRepository *repository,
              const char *const revisions[2],
              FlSnapshot **good,
              FlSnapshot **bad,
              GError **error)
{
  g_autoptr (FlCommit) first = fl_repository_resolve (repository, revisions[0], error);
  g_autoptr (FlCommit) second = first != NULL
                                    ? fl_repository_resolve (repository, revisions[1], error)
                                    : NULL;

  if (second == NULL)
    return FALSE;

  fl_isolation_set_commits (isolation, first, second);

  return (*good = fl_snapshot_new (repository, first->id, error)) != NULL
         && (*bad = fl_snapshot_new (repository, second->id, error)) != NULL;
}

FlIsolation *
fl_isolate_commits (const FlIsolateOptions *options,
                    const char *good,
                    const char *bad,
                    GError **error)
{
  g_autoptr (FlRepository) repository = fl_repository_open_named (options->plan.origin, error);
  g_autoptr (FlIsolation) isolation = fl_isolation_new ();
  g_autoptr (FlSnapshot) before = NULL;
  g_autoptr (FlSnapshot) after = NULL;
  FlIsolateOptions own = *options;

  if (repository == NULL
      || !load_commits (isolation, repository, (const char *const[]){ good, bad }, &before, &after,
                        error))
    return NULL;

  own.plan.origin = fl_repository_get_path (repository);

  return isolate (isolation, &own, before, after, error) ? g_steal_pointer (&isolation) : NULL;
}

static gboolean
take_tests_of_fix (FlSnapshot **tree,
                   FlSnapshot *fixed,
                   FlRepository *repository,
                   FlSettings *settings,
                   GError **error)
{
  g_autoptr (FlSnapshot) source = *tree;

  return (*tree = fl_recipe_graft (repository, source, fixed, settings, error)) != NULL;
}

static FlIsolation *
isolate_bug (const FlIsolateOptions *options,
             FlStudy *study,
             const FlBug *bug,
             const char *good,
             const char *bad,
             GError **error)
{
  g_autoptr (FlRepository) repository = fl_project_open_repository (bug->project, error);
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (bug);
  g_auto (GStrv) tests = fl_bug_dup_test_names (bug);
  g_autoptr (FlIsolation) isolation = fl_isolation_new ();
  g_autoptr (FlSnapshot) fixed = repository != NULL ? fl_bug_load_tree (
                                     study, bug, FL_VERSION_FIXED, repository, error)
                                                    : NULL;
  g_autoptr (FlSnapshot) before = NULL;
  g_autoptr (FlSnapshot) after = NULL;
  FlIsolateOptions own = *options;

  if (fixed == NULL)
    return NULL;

  fl_settings_overlay (settings, options->plan.settings);
  own.plan.settings = settings;
  own.plan.only = tests[0] != NULL && own.plan.test == NULL ? (const char *const *) tests : NULL;
  own.plan.is_lenient = good != NULL;
  own.plan.origin = bug->project->repository;
  own.plan.study_folder = fl_study_get_folder (study);
  own.plan.defects4j_bug = fl_bug_is_from_defects4j (bug) ? bug : NULL;
  isolation->bug = g_strdup (bug->name);

  if (good == NULL)
    {
      isolation->name = g_strdup (bug->name);
      isolation->good = g_strdup (fl_version_names[FL_VERSION_FIXED]);
      isolation->bad = g_strdup (fl_version_names[FL_VERSION_VD4J]);
      before = g_steal_pointer (&fixed);
      after = fl_bug_load_tree (study, bug, FL_VERSION_VD4J, repository, error);
    }
  else if (!load_commits (isolation, repository, (const char *const[]){ good, bad }, &before,
                          &after, error)
           || !take_tests_of_fix (&before, fixed, repository, settings, error)
           || !take_tests_of_fix (&after, fixed, repository, settings, error))
    return NULL;

  return after != NULL && isolate (isolation, &own, before, after, error)
             ? g_steal_pointer (&isolation)
             : NULL;
}

gboolean
fl_isolate_bugs (const FlIsolateOptions *options,
                 FlStudy *study,
                 GPtrArray *bugs,
                 const char *good,
                 const char *bad,
                 GPtrArray *isolations,
                 GError **error)
{
  g_autoptr (FlBatch) batch = fl_batch_new (_ ("Isolating"), bugs->len, options->progress);

  if (!fl_study_check_writable (fl_study_get_folder (study), "regressions", error))
    return FALSE;

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (GError) failure = NULL;
      FlIsolation *isolation = isolate_bug (options, study, bug, good, bad, &failure);

      if (isolation != NULL)
        {
          g_ptr_array_add (isolations, isolation);
          fl_isolations_save (fl_study_get_folder (study), isolation, options->cancellable,
                              &failure);
        }
      if (g_cancellable_set_error_if_cancelled (options->cancellable, error))
        return FALSE;
      fl_batch_item_done (batch, bug->name, failure);
    }

  return fl_batch_finish (batch, error);
}
