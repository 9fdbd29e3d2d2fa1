/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collect/fl-reproduce.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-progress.h"
#include "base/fl-text.h"
#include "collect/fl-collect.h"
#include "collect/fl-collection.h"
#include "jvm/fl-driver.h"
#include "results/fl-reproduction.h"
#include "study/fl-bug-commits.h"

/* The result for one bug. It has an obstacle instead of a record if its tests could not be run. */
typedef struct
{
  FlReproductionRecord *record;
  char *obstacle;
} Result;

/* One call of fl_reproduce(). */
typedef struct
{
  const FlReproduceRequest *request;
  const FlProgress *progress;
  GCancellable *cancellable;
  Result *results; /* for each bug of the request */
  GArray *waiting; /* the indexes of the bugs that are to be run */
  FlBatch *batch;
} Job;

/* The time limit is left out, so that a longer one can be tried on only the bugs that were not
 * reproduced. */
static char *
dup_fingerprint (FlStudy *study, const FlBug *bug, FlRepository *repository, GError **error)
{
  FlTarget target = { study, bug, FL_VERSION_VD4J, FL_RUN_OPTIONS_DEFAULT };
  g_auto (GStrv) fingerprints = fl_target_list_fingerprints (&target, repository, NULL, error);
  g_auto (GStrv) triggers = fl_bug_dup_test_names (bug);
  g_autofree char *names = g_strjoinv ("\n", triggers);
  g_autofree char *inputs = NULL;

  if (fingerprints == NULL)
    return NULL;

  inputs = g_strjoin ("\n", fingerprints[0], names, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, inputs, -1);
}

FlReproductionRecord *
fl_reproduce_load_current (FlStudy *study, const FlBug *bug, FlRepository *repository)
{
  g_autoptr (FlReproductionRecord) record = NULL;
  g_autofree char *fingerprint = NULL;

  if (!fl_reproduction_record_load (study, bug, &record, NULL) || record == NULL)
    return NULL;

  fingerprint = dup_fingerprint (study, bug, repository, NULL);

  return g_strcmp0 (fingerprint, record->fingerprint) == 0 ? g_steal_pointer (&record) : NULL;
}

/* A damaged record is made again, but one from a newer Faultline must not be replaced. */
static gboolean
check_runnable (FlStudy *study, const FlBug *bug, GError **error)
{
  g_autoptr (FlReproductionRecord) record = NULL;
  g_autoptr (GError) damage = NULL;

  if (!fl_bug_has_confirmed_tests (bug))
    return fl_fail (error, FL_ERROR_ABSENT,
                    _ ("its triggering tests are not settled. Name them with “add --test”, or "
                       "collect vD4J."));
  if (fl_reproduction_record_load (study, bug, &record, &damage)
      || !g_error_matches (damage, FL_ERROR, FL_ERROR_UNSUPPORTED))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&damage));
  return FALSE;
}

/* Takes each bug's current record if that says that the bug is reproduced. Any other bug gets its
 * obstacle, or is added to those that are waiting. */
static void
plan (Job *job)
{
  const FlReproduceRequest *request = job->request;
  g_autoptr (FlRepository) repository = NULL;

  for (guint i = 0; i < request->bugs->len; i++)
    {
      const FlBug *bug = request->bugs->pdata[i];
      g_autoptr (FlReproductionRecord) record = NULL;
      g_autoptr (GError) obstacle = NULL;

      if (repository == NULL || bug->project != ((FlBug *) request->bugs->pdata[i - 1])->project)
        {
          g_clear_pointer (&repository, fl_repository_free);
          repository = fl_project_open_repository (bug->project, &obstacle);
        }

      if (repository == NULL || !check_runnable (request->study, bug, &obstacle))
        {
          job->results[i].obstacle = fl_reproduction_dup_first_line (obstacle->message);
          if (i == 0 || g_strcmp0 (job->results[i - 1].obstacle, job->results[i].obstacle) != 0)
            fl_progress_warn (job->progress, _ ("%s: %s"), bug->name, obstacle->message);
          continue;
        }

      record = request->force ? NULL : fl_reproduce_load_current (request->study, bug, repository);
      if (record != NULL && record->cause == NULL)
        job->results[i].record = g_steal_pointer (&record);
      else
        g_array_append_val (job->waiting, i);
    }
}

/* The runs of one bug. */
typedef struct
{
  const FlFramework *framework;
  const FlVersionRun *vd4j;
  GPtrArray *triggers; /* the names of those that have not yet shown the bug, and then NULL */
  FlBuild *fixed;      /* NULL until a triggering test has failed on vD4J */
  FlReproductionRecord *record;
} Runs;

/* Returns whether @build has a failure, and if so, makes that the record's cause. */
static gboolean
note_build_failure (Runs *self, const FlBuild *build)
{
  g_autofree char *message = NULL;

  if (build->failure == NULL)
    return FALSE;

  message = fl_reproduction_dup_first_line (build->failure);
  g_free (self->record->cause);
  self->record->cause = build == self->fixed
                            ? g_strdup_printf (_ ("the build of the fix failed: %s"), message)
                            : g_strdup_printf (_ ("the build of vD4J failed: %s"), message);

  return TRUE;
}

static gboolean
build_fix (Runs *self, GError **error)
{
  const FlBuild *faulty = self->vd4j->build;

  self->fixed = fl_build_check_out (faulty->harness, "fixed", self->vd4j->fixed, error);
  if (self->fixed == NULL)
    return FALSE;

  self->fixed->is_lenient = faulty->is_lenient;
  self->fixed->outcomes_only = TRUE;
  self->fixed->skip = g_ptr_array_ref (faulty->skip);

  return self->framework->build_named != NULL ? self->framework->build_named (
             self->fixed, (const char *const *) self->triggers->pdata, error)
                                              : self->framework->build (self->fixed, error);
}

/* Runs the triggering tests, or the whole suite if the framework cannot run single tests. Sets
 * *@results unless @build has a failure. */
static gboolean
run (Runs *self, FlBuild *build, gboolean with_classes, FlSpectrum **results, GError **error)
{
  if (self->framework->test_named == NULL || build->failure != NULL)
    return fl_framework_test (build, results, error);

  *results = self->framework->test_named (build, (const char *const *) self->triggers->pdata,
                                          with_classes, error);

  return *results != NULL;
}

/* Whether @build (nullable) has left out the file of @trigger. */
static gboolean
has_left_out (Runs *self, FlBuild *build, const char *trigger)
{
  const char *file = build != NULL && self->framework->find_test_file != NULL
                         ? self->framework->find_test_file (build, trigger)
                         : NULL;

  return file != NULL && fl_strings_contain (build->left_out, file);
}

static char *
dup_cause (Runs *self, const char *trigger, FlSpectrum *before, FlSpectrum *after)
{
  if (has_left_out (self, self->vd4j->build, trigger))
    return g_strdup_printf (_ ("the file of its triggering test %s does not compile on vD4J"),
                            trigger);
  if (has_left_out (self, self->fixed, trigger))
    return g_strdup_printf (_ ("the file of its triggering test %s does not compile on the fix"),
                            trigger);

  return fl_reproduction_judge_runs (trigger, before, after);
}

/* Removes the triggering tests that show the bug, and takes the record's cause from the first of
 * the others. @after is NULL if none of the tests failed @before the fix. */
static void
judge (Runs *self, FlSpectrum *before, FlSpectrum *after)
{
  g_clear_pointer (&self->record->cause, g_free);
  for (guint i = self->triggers->len; i > 0; i--)
    {
      g_autofree char *cause = dup_cause (self, self->triggers->pdata[i - 1], before, after);

      if (cause != NULL)
        fl_set_string (&self->record->cause, cause);
      else
        g_ptr_array_remove_index (self->triggers, i - 1);
    }
}

static gboolean
try_triggers (Runs *self, gboolean with_classes, GError **error)
{
  g_autoptr (FlSpectrum) before = NULL;
  g_autoptr (FlSpectrum) after = NULL;
  gboolean has_failure = FALSE;

  if (!run (self, self->vd4j->build, with_classes, &before, error))
    return FALSE;
  if (note_build_failure (self, self->vd4j->build))
    return TRUE;

  for (guint i = 0; i < self->triggers->len; i++)
    has_failure |= fl_reproduction_find_failure (before, self->triggers->pdata[i]) != NULL;
  if (has_failure
      && ((self->fixed == NULL && !build_fix (self, error))
          || !run (self, self->fixed, with_classes, &after, error)))
    return FALSE;

  if (!has_failure || !note_build_failure (self, self->fixed))
    judge (self, before, after);

  return TRUE;
}

/* A test may rely on those before it, so one that does not show the bug alone gets a second try
 * with its whole class. */
static gboolean
reproduce (Runs *self, GError **error)
{
  FlBuild *faulty = self->vd4j->build;

  faulty->outcomes_only = TRUE;
  if (!self->framework->build (faulty, error) || !try_triggers (self, FALSE, error))
    return FALSE;
  if (self->record->cause == NULL || self->framework->test_named == NULL || faulty->failure != NULL
      || (self->fixed != NULL && self->fixed->failure != NULL))
    return TRUE;

  if (!try_triggers (self, TRUE, error))
    return FALSE;
  self->record->needs_class = self->record->cause == NULL;

  return TRUE;
}

/* Builds the checked-out @vd4j and its fix, and runs the bug's triggering tests on both, without
 * coverage. Sets the cause and needs_class of @record. A build that fails is such a cause, and no
 * error. */
static gboolean
run_triggers (FlCollection *vd4j, FlReproductionRecord *record, GError **error)
{
  g_auto (GStrv) names = fl_reproduction_list_triggers (vd4j->target.bug);
  g_autoptr (GPtrArray) triggers = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  Runs self = { vd4j->harness.framework, &vd4j->version, triggers, .record = record };
  gboolean succeeded;

  for (GStrv name = names; *name != NULL; name++)
    g_ptr_array_add (triggers, *name);

  succeeded = reproduce (&self, error);
  g_clear_pointer (&self.fixed, fl_build_free);

  return succeeded;
}

/* Once the bug is checked out, whatever keeps its tests from running is recorded as the cause, and
 * is no error. */
static FlReproductionRecord *
run_and_save (Job *job, const FlBug *bug, FlDriver *driver, GError **error)
{
  FlTarget target = {
    job->request->study, bug, FL_VERSION_VD4J, { .timeout = job->request->timeout, .repeat = 1 }
  };
  g_autoptr (FlRepository) repository = fl_project_open_repository (bug->project, error);
  g_autoptr (FlReproductionRecord) record = g_new0 (FlReproductionRecord, 1);
  g_autoptr (FlCollection) vd4j = NULL;
  g_autoptr (GError) failure = NULL;
  g_autofree char *log = NULL;

  if (repository != NULL)
    record->fingerprint = dup_fingerprint (target.study, bug, repository, error);
  if (record->fingerprint != NULL)
    vd4j = fl_collection_new (&target, repository, driver, job->progress, job->cancellable, error);
  if (vd4j == NULL)
    return NULL;

  if (!run_triggers (vd4j, record, &failure))
    {
      fl_harness_log (&vd4j->harness, "%s", failure->message);
      g_free (record->cause);
      record->cause = fl_reproduction_dup_first_line (failure->message);
    }
  if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
    return NULL;

  record->jdk = g_strdup (fl_settings_get (vd4j->harness.tools, "jdk"));
  log = fl_harness_dup_log (&vd4j->harness);

  return fl_reproduction_record_save (record, target.study, bug, log, error)
             ? g_steal_pointer (&record)
             : NULL;
}

static void
reproduce_one (guint item, FlDriver *driver, gpointer data)
{
  Job *job = data;
  guint index = g_array_index (job->waiting, guint, item);
  const FlBug *bug = job->request->bugs->pdata[index];
  Result *result = &job->results[index];
  g_autoptr (GError) error = NULL;

  result->record = run_and_save (job, bug, driver, &error);
  if (result->record == NULL)
    result->obstacle = fl_reproduction_dup_first_line (error->message);
  else if (result->record->cause != NULL)
    g_set_error (&error, FL_ERROR, FL_ERROR_FAILED, _ ("not reproduced: %s."),
                 result->record->cause);
  fl_batch_item_done (job->batch, bug->name, error);
}

static gboolean
is_reproduced (const Result *result)
{
  return result->record != NULL && result->record->cause == NULL;
}

static guint
count_reproduced (const Result *results, guint n_results)
{
  guint count = 0;

  for (guint i = 0; i < n_results; i++)
    count += is_reproduced (&results[i]);

  return count;
}

/* Returns sentences with the total, and with each project's count if there are several projects. */
static char *
sum_up (GPtrArray *bugs, const Result *results)
{
  GString *text = g_string_new (NULL);
  guint total = count_reproduced (results, bugs->len);
  guint start = 0;

  g_string_printf (
      text, ngettext ("%u of %u bug is reproduced.", "%u of %u bugs are reproduced.", bugs->len),
      total, bugs->len);
  for (guint end = 1; end <= bugs->len; end++)
    {
      const FlProject *project = ((FlBug *) bugs->pdata[start])->project;

      if (end < bugs->len && ((FlBug *) bugs->pdata[end])->project == project)
        continue;

      if (end - start < bugs->len)
        g_string_append_printf (text, _ (" %s: %u of %u."), project->name,
                                count_reproduced (results + start, end - start), end - start);
      start = end;
    }

  return g_string_free (text, FALSE);
}

static FlTable *
tabulate (GPtrArray *bugs, const Result *results)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "project", FL_COLUMN_TEXT },
    { "status", FL_COLUMN_TEXT },
    { "jdk", FL_COLUMN_TEXT, N_ ("JDK") },
    { "needs_class", FL_COLUMN_BOOLEAN },
    { "cause", FL_COLUMN_TEXT },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      const FlReproductionRecord *record = results[i].record;
      const char *miss = record != NULL ? "not-reproduced" : "not-run";

      fl_table_add_text (table, bug->name);
      fl_table_add_text (table, bug->project->name);
      fl_table_add_text (table, is_reproduced (&results[i]) ? "reproduced" : miss);
      fl_table_add_text (table, record != NULL ? record->jdk : NULL);
      if (is_reproduced (&results[i]))
        fl_table_add_boolean (table, record->needs_class);
      else
        fl_table_add_missing (table);
      fl_table_add_text (table, record != NULL ? record->cause : results[i].obstacle);
    }
  fl_table_take_note (table, sum_up (bugs, results));

  return table;
}

FlTable *
fl_reproduce (const FlReproduceRequest *request,
              const FlProgress *progress,
              GCancellable *cancellable,
              GError **error)
{
  GPtrArray *bugs = request->bugs;
  g_autofree Result *results = g_new0 (Result, bugs->len + 1);
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GPtrArray) waiting_bugs = g_ptr_array_new ();
  Job job = { request, progress, cancellable, results, waiting };
  FlTable *table = NULL;
  gboolean has_log = FALSE;
  guint n_missed;

  plan (&job);
  for (guint i = 0; i < waiting->len; i++)
    g_ptr_array_add (waiting_bugs, bugs->pdata[g_array_index (waiting, guint, i)]);
  if (fl_collect_check_tools (waiting_bugs, cancellable, error))
    {
      g_autoptr (FlBatch) batch = fl_batch_new (_ ("Reproducing"), waiting->len, progress);

      job.batch = batch;
      fl_drivers_for_each (waiting->len, request->jobs, reproduce_one, &job, cancellable);
      if (!g_cancellable_set_error_if_cancelled (cancellable, error))
        table = tabulate (bugs, results);
    }

  n_missed = bugs->len - count_reproduced (results, bugs->len);
  for (guint i = 0; i < bugs->len; i++)
    has_log |= results[i].record != NULL && results[i].record->cause != NULL;
  if (table != NULL && n_missed > 0 && !has_log)
    g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
                 ngettext ("the triggering tests of %u bug could not be run.",
                           "the triggering tests of %u bugs could not be run.", n_missed),
                 n_missed);
  else if (table != NULL && n_missed > 0)
    g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
                 ngettext ("%u bug is not reproduced. What the builds and tests printed is in the "
                           "study’s spectra/BUG/reproduction.log.",
                           "%u bugs are not reproduced. What the builds and tests printed is in "
                           "the study’s spectra/BUG/reproduction.log.",
                           n_missed),
                 n_missed);

  for (guint i = 0; i < bugs->len; i++)
    {
      g_clear_pointer (&results[i].record, fl_reproduction_record_free);
      g_free (results[i].obstacle);
    }

  return table;
}
