/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-tester.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-sandbox.h"
#include "coverage/fl-outcomes.h"
#include "formats/fl-input-format.h"
#include "frameworks/fl-frameworks.h"
#include "jvm/fl-driver.h"
#include "spectrum/fl-test-name.h"

#define DEFAULT_SECONDS 3600
#define STATUS_CANNOT_TELL 125
#define STATUS_TIMED_OUT 256

/* A git that the command runs must not find its way to a repository of the user's. */
static const char shell[] = "unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE; exec sh -c \"$1\"";

typedef enum
{
  STEP_BUILD,
  STEP_TEST,
} Step;

struct _FlTester
{
  const FlTestPlan *plan;
  const FlProgress *progress;
  GCancellable *cancellable;
  FlSettings *settings; /* the plan's, with its build command */
  GPtrArray *drivers;   /* one for each worker */

  GMutex mutex; /* guards the repository and the member below */
  gboolean has_checked_out;
};

FlTester *
fl_tester_new (const FlTestPlan *plan,
               guint n_workers,
               const FlProgress *progress,
               GCancellable *cancellable)
{
  FlTester *self = g_new0 (FlTester, 1);

  self->plan = plan;
  self->progress = progress;
  self->cancellable = cancellable;
  self->settings = fl_settings_new ();
  fl_settings_overlay (self->settings, plan->settings);
  if (plan->build != NULL)
    {
      g_tree_remove (self->settings, "build");
      fl_settings_append (self->settings, "build", plan->build);
    }
  self->drivers = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_driver_free);
  for (guint i = 0; i < n_workers; i++)
    g_ptr_array_add (self->drivers, fl_driver_new ());
  g_mutex_init (&self->mutex);

  return self;
}

void
fl_tester_free (FlTester *self)
{
  g_mutex_clear (&self->mutex);
  g_tree_unref (self->settings);
  g_ptr_array_unref (self->drivers);
  g_free (self);
}

guint
fl_tester_get_n_workers (FlTester *self)
{
  return self->drivers->len;
}

static int
execute (const FlTestPlan *plan, FlBuild *build, Step step, GError **error)
{
  const char *command = step == STEP_TEST ? plan->test : plan->build;
  const char *above = fl_workspace_get_path (build->harness->workspace, build->name, NULL);
  const char *temporary = fl_workspace_get_path (build->harness->workspace, build->name, "tmp");
  g_autofree char *ceiling = g_strconcat ("GIT_CEILING_DIRECTORIES=", above, NULL);
  g_autofree char *tmpdir = g_strconcat ("TMPDIR=", temporary, NULL);
  FlProcess process = { FL_STRV ("/bin/sh", "-c", shell, "sh", command), build->folder,
                        FL_STRV (ceiling, tmpdir),
                        plan->timeout > 0 ? plan->timeout : DEFAULT_SECONDS };
  g_autoptr (GError) failure = NULL;
  int status;

  if (!fl_file_make_folder (temporary, error))
    return -1;

  fl_harness_log (build->harness, "%s", command);
  status = step == STEP_TEST ? fl_harness_execute_tests (build->harness, &process, NULL, &failure)
                             : fl_harness_execute (build->harness, &process, &failure);
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_TIMED_OUT))
    {
      fl_harness_log (build->harness, "%s", failure->message);
      return STATUS_TIMED_OUT;
    }

  if (status > 0)
    fl_harness_log (build->harness, _ ("It ended with status %d."), status);
  if (status < 0)
    g_propagate_error (error, g_steal_pointer (&failure));

  return status;
}

static gboolean
read_results (const char *path, FlTrial *trial, GError **error)
{
  g_autoptr (FlBundle) bundle = fl_bundle_new (path, 0, NULL, error);
  GPtrArray *entries = bundle != NULL ? fl_bundle_get_entries (bundle) : NULL;
  g_autoptr (FlOutcomes) outcomes = fl_outcomes_new ();

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      FlEntry *entry = entries->pdata[i];

      if (g_str_has_suffix (entry->name, ".json")
              ? !fl_mocha_format.read_outcomes (entry, outcomes, NULL, error)
              : g_str_has_suffix (entry->name, ".xml")
                    && !fl_junit_format.read_outcomes (entry, outcomes, NULL, error))
        return FALSE;
    }
  if (entries == NULL || !fl_outcomes_merge_namesakes (outcomes, NULL, error))
    return FALSE;

  for (guint i = 0; i < outcomes->reports->len; i++)
    fl_trial_add_test (trial, &fl_outcomes_get (outcomes, i)->test);

  return outcomes->reports->len > 0
         || fl_fail (error, FL_ERROR_ABSENT, _ ("%s: %s"), path,
                     _ ("no .xml or .json file here tells of a test."));
}

/* Removes results that are committed or are from an earlier run, so that they are not taken for
 * this run's. */
static gboolean
clear_results (const FlTestPlan *plan, FlBuild *build, const char *path, GError **error)
{
  g_autofree char *tree = realpath (build->folder, NULL);
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *plain = g_canonicalize_filename (plan->results, "/tree");

  if (!g_str_has_prefix (plain, "/tree/") || g_path_is_absolute (plan->results)
      || (real != NULL && (g_str_equal (real, tree) || !fl_path_is_within (real, tree))))
    return fl_fail_at (error, plan->results, 0,
                       _ ("the results must be a file or folder within the checkout."));

  fl_folder_remove (path);

  return TRUE;
}

static gboolean
test_once (const FlTestPlan *plan, FlBuild *build, FlTrial *trial, GError **error)
{
  g_autofree char *results = g_build_filename (build->folder, plan->results, NULL);
  g_autoptr (GError) failure = NULL;
  int status = plan->results == NULL || clear_results (plan, build, results, error)
                   ? execute (plan, build, STEP_TEST, error)
                   : -1;

  trial->timed_out |= status == STATUS_TIMED_OUT;
  if (status == STATUS_CANNOT_TELL)
    trial->state = FL_TRIAL_UNDECIDED;
  else if (plan->results == NULL)
    fl_trial_mark (trial, FL_TRIAL_WHOLE, status == 0 ? FL_MARK_PASSED : FL_MARK_FAILED);
  else if (status >= 0 && status != STATUS_TIMED_OUT && !read_results (results, trial, &failure))
    {
      fl_harness_log (build->harness, "%s", failure->message);
      trial->state = g_file_test (results, G_FILE_TEST_EXISTS)
                             && !g_error_matches (failure, FL_ERROR, FL_ERROR_ABSENT)
                         ? FL_TRIAL_BAD_RESULTS
                         : FL_TRIAL_NO_RESULTS;
    }

  return status >= 0;
}

static gboolean
try_with_commands (const FlTestPlan *plan, FlBuild *build, FlTrial *trial, GError **error)
{
  int status = !fl_sandbox_check_host (error) ? -1
               : plan->build != NULL          ? execute (plan, build, STEP_BUILD, error)
                                              : 0;

  if (status != 0)
    {
      trial->state = status == STATUS_TIMED_OUT ? FL_TRIAL_BUILD_TIMED_OUT : FL_TRIAL_BUILD_FAILED;
      return status > 0;
    }

  for (guint i = 0; i < MAX (plan->repeat, 1); i++)
    if (!test_once (plan, build, trial, error))
      return FALSE;

  /* One run with results outweighs another without. */
  if (g_hash_table_size (trial->marks) > 0)
    trial->state = FL_TRIAL_RAN;

  return TRUE;
}

/* Runs only the plan's tests if the framework can find one of them. Otherwise it runs all. */
static gboolean
run_tests (const FlTestPlan *plan, FlBuild *build, FlSpectrum **spectrum, GError **error)
{
  const FlFramework *framework = build->harness->framework;
  gboolean finds_any = FALSE;

  if (framework->test_named == NULL)
    return framework->test (build, spectrum, error);

  for (const char *const *test = plan->only; test != NULL && *test != NULL; test++)
    finds_any |= framework->find_test_file (build, *test) != NULL;
  *spectrum = framework->test_named (build, finds_any ? plan->only : NULL, FALSE, error);

  return *spectrum != NULL;
}

static gboolean
try_with_framework (const FlTestPlan *plan, FlBuild *build, FlTrial *trial, GError **error)
{
  FlHarness *harness = build->harness;

  build->is_lenient = plan->is_lenient
                      || fl_settings_is_on (harness->settings, "skip-broken-tests");
  if (!harness->framework->check_tools (harness->settings, error)
      || !harness->framework->build (build, error))
    return FALSE;

  for (guint i = 0; i < MAX (plan->repeat, 1) && build->failure == NULL; i++)
    {
      g_autoptr (FlSpectrum) spectrum = NULL;

      if (!run_tests (plan, build, &spectrum, error))
        return FALSE;

      for (guint j = 0; spectrum != NULL && j < fl_spectrum_get_n_tests (spectrum); j++)
        if (plan->only == NULL
            || fl_test_name_is_among (fl_spectrum_get_test (spectrum, j)->name, plan->only))
          fl_trial_add_test (trial, fl_spectrum_get_test (spectrum, j));
    }

  trial->is_partial = build->left_out->len > 0;
  if (build->failure != NULL)
    {
      trial->state = FL_TRIAL_BUILD_FAILED;
      trial->log = g_strdup (build->failure);
    }

  return TRUE;
}

/* Only the first checkout warns of files that the clone has lost. */
static gboolean
check_out (FlTester *self, FlSnapshot *tree, const char *folder, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const FlProgress *progress = self->has_checked_out ? NULL : self->progress;

  self->has_checked_out = TRUE;

  return fl_snapshot_write (tree, folder, progress, error);
}

/* Choosing may read files of the tree, and so the repository. */
static const FlFramework *
choose_framework (FlTester *self, FlSnapshot *tree)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return fl_framework_choose (NULL, tree, self->plan->settings);
}

FlTrial *
fl_tester_try (FlTester *self, guint worker, FlSnapshot *tree, GError **error)
{
  const FlTestPlan *plan = self->plan;
  g_auto (FlHarness) harness = { .framework = choose_framework (self, tree),
                                 .driver = self->drivers->pdata[worker],
                                 .settings = self->settings,
                                 .options = FL_RUN_OPTIONS_DEFAULT,
                                 .cancellable = self->cancellable,
                                 .origin = plan->origin,
                                 .study_folder = plan->study_folder,
                                 .defects4j_bug = plan->defects4j_bug,
                                 .progress = self->progress };
  g_autoptr (FlTrial) trial = fl_trial_new ();
  g_autoptr (FlBuild) build = NULL;

  if (plan->timeout > 0)
    harness.options.timeout = plan->timeout;
  if (g_cancellable_set_error_if_cancelled (self->cancellable, error)
      || !fl_harness_open (&harness, error))
    return NULL;

  build = fl_build_new (&harness, "project");
  if (!check_out (self, tree, build->folder, error)
      || !(plan->test != NULL ? try_with_commands (plan, build, trial, error)
                              : try_with_framework (plan, build, trial, error))
      || g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return NULL;

  if (trial->log == NULL)
    trial->log = fl_harness_dup_log_tail (&harness);

  return g_steal_pointer (&trial);
}

FlTrial *
fl_tester_try_commit (FlTester *self,
                      guint worker,
                      FlRepository *repository,
                      const char *id,
                      GError **error)
{
  g_autoptr (FlSnapshot) tree = NULL;

  g_mutex_lock (&self->mutex);
  tree = fl_snapshot_new (repository, id, error);
  g_mutex_unlock (&self->mutex);

  return tree != NULL ? fl_tester_try (self, worker, tree, error) : NULL;
}
