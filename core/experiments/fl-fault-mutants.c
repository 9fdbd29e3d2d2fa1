/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-fault-mutants.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-parallel.h"
#include "base/fl-text.h"
#include "collect/fl-collection.h"
#include "experiments/fl-mutant-effects.h"
#include "jvm/fl-treated-run.h"
#include "results/fl-reproduction.h"
#include "results/fl-spectra.h"
#include "study/fl-bug-commits.h"
#include "study/fl-study-file.h"

/* The numbers in a bug's row. */
typedef struct
{
  gboolean has_results;
  guint n_mutants;
  guint n_with[FL_N_EFFECTS]; /* the mutants that have that effect on any test */
} Summary;

typedef struct
{
  const FlFaultMutation *request;
  GPtrArray *bugs;
  FlBatch *batch;
  Summary *summaries;
} Job;

/* Returns the paths of those files of @build that a failing test executes. */
static GPtrArray *
list_suspect_files (FlBuild *build, FlElements *lines)
{
  GPtrArray *files = fl_jvm_list_source_files (build);

  for (guint i = files->len; i-- > 0;)
    {
      guint first, end;

      fl_elements_find_file (lines, files->pdata[i], &first, &end);
      while (first < end && fl_elements_get (lines, first)->counts.ef == 0)
        first++;
      if (first == end)
        g_ptr_array_remove_index (files, i);
    }

  return files;
}

static GPtrArray *
list_failing_selectors (FlElements *lines)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (lines);
  g_autoptr (GPtrArray) failing = g_ptr_array_new ();

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_elements_get_role (lines, i) == FL_ROLE_FAILING)
      g_ptr_array_add (failing, (gpointer) fl_spectrum_get_test (spectrum, i));

  return fl_junit_list_selectors (failing);
}

static gboolean
has_timeout (FlSpectrum *spectrum)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_spectrum_get_test (spectrum, i)->outcome == FL_OUTCOME_TIMEOUT)
      return TRUE;

  return FALSE;
}

/* A mutant that makes one test hang often makes dozens hang, each for the whole time limit. So it
 * is left out after the first. */
static gboolean
try_edits (const FlMutator *mutator,
           const FlSuiteRun *original,
           FlElements *lines,
           FlMutantResults *results,
           GError **error)
{
  FlHarness *harness = original->build->harness;
  const char *folder = fl_workspace_get_path (harness->workspace, "mutant", NULL);
  g_autoptr (FlBaseline) baseline = fl_baseline_new (original, results->tests);

  for (guint i = 0; i < mutator->edits->len; i++)
    {
      const FlEdit *edit = &g_array_index (mutator->edits, FlEdit, i);
      const char *path = mutator->paths->pdata[edit->file];
      guint line = fl_site_find_element (&edit->site, lines, path);
      g_autoptr (FlSpectrum) spectrum = NULL;
      gboolean compiles, hangs = FALSE;

      if (line == FL_NO_ELEMENT || fl_elements_get (lines, line)->counts.ef == 0)
        continue;
      if (!fl_mutator_compile (mutator, edit, NULL, harness, folder, &compiles, error))
        return FALSE;
      if (!compiles)
        continue;

      spectrum = fl_suite_run_test_mutant (original, edit, folder, harness, &hangs, error);
      if (spectrum == NULL)
        return FALSE;
      if (hangs || has_timeout (spectrum))
        continue;

      fl_baseline_compare (baseline, spectrum,
                           fl_mutant_results_add (results, path,
                                                  fl_elements_get (lines, line)->line, edit->before,
                                                  edit->after));
    }

  return TRUE;
}

static gboolean
mutate_build (FlBuild *build,
              gboolean plain,
              FlElements *lines,
              FlMutantResults *results,
              GError **error)
{
  g_autoptr (GPtrArray) files = list_suspect_files (build, lines);
  g_autoptr (GPtrArray) failing = list_failing_selectors (lines);
  g_autoptr (FlMutator) mutator = fl_mutator_new (build, files, NULL, error);
  g_autoptr (FlSuiteRun) original = mutator != NULL
                                        ? fl_suite_run_new (build, mutator, failing, plain, error)
                                        : NULL;

  if (original == NULL)
    return FALSE;
  if (!fl_spectrum_has_failures (original->spectrum))
    return fl_fail (
        error, FL_ERROR_FAILED,
        _ ("the tests that fail in its spectrum pass now. Collect it again with --force."));

  return try_edits (mutator, original, lines, results, error);
}

static FlMutantResults *
measure (const FlFaultMutation *request,
         const FlBugVersion *subject,
         FlElements *lines,
         GError **error)
{
  FlTarget target = { request->study, subject->bug, subject->version, { request->timeout, 1 } };
  g_autoptr (FlMutantResults) results = fl_mutant_results_new (subject);
  g_autoptr (FlRepository) repository = fl_project_open_repository (subject->bug->project, error);
  g_autoptr (FlDriver) driver = fl_driver_new ();
  g_autoptr (FlCollection) collection = repository != NULL
                                            ? fl_collection_new (&target, repository, driver,
                                                                 request->progress,
                                                                 request->cancellable, error)
                                            : NULL;

  return collection != NULL && fl_harness_require_jvm (&collection->harness, error)
                 && collection->harness.framework->build (collection->version.build, error)
                 && fl_build_check (collection->version.build, collection->name, error)
                 && mutate_build (collection->version.build, request->plain, lines, results, error)
                 && fl_mutant_results_save (results, subject, error)
             ? g_steal_pointer (&results)
             : NULL;
}

/* Fails with FL_ERROR_ABSENT if the version has no failing test to mutate for. */
static FlMutantResults *
provide_results (const FlFaultMutation *request, const FlBug *bug, GError **error)
{
  FlBugVersion subject = { request->study, bug, request->version };
  gboolean is_loaded = fl_spectra_load (request->study, bug, request->version, &subject.measurement,
                                        request->cancellable, error);
  g_autoptr (FlMeasurement) measurement = subject.measurement;
  g_autoptr (FlElements) lines = NULL;
  FlMutantResults *stored = NULL;

  if (!is_loaded || !fl_reproduction_check (request->study, bug, error))
    return NULL;

  if (measurement != NULL && measurement->spectrum != NULL)
    lines = fl_elements_new (measurement->spectrum, NULL);
  if (lines == NULL || fl_elements_get_n_failing (lines) == 0)
    {
      g_set_error_literal (error, FL_ERROR, FL_ERROR_ABSENT,
                           lines == NULL ? _ ("it has no spectrum. “collect” measures one.")
                                         : _ ("no test fails because of the bug."));
      return NULL;
    }

  if (!request->force && !fl_mutant_results_load (&subject, &stored, error))
    return NULL;
  if (stored != NULL)
    return stored;

  return fl_study_check_writable (fl_study_get_folder (request->study), "spectra", error)
             ? measure (request, &subject, lines, error)
             : NULL;
}

static void
mutate_bug (guint item, guint worker, gpointer data)
{
  Job *job = data;
  const FlBug *bug = job->bugs->pdata[item];
  Summary *summary = &job->summaries[item];
  g_autoptr (GError) error = NULL;
  g_autoptr (FlMutantResults) results = NULL;

  if (g_cancellable_is_cancelled (job->request->cancellable))
    return;

  results = provide_results (job->request, bug, &error);
  if (g_error_matches (error, FL_ERROR, FL_ERROR_ABSENT) || fl_error_is_not_reproduced (error))
    {
      fl_progress_warn (job->request->progress, _ ("%s %s is left out: %s"), bug->name,
                        fl_version_names[job->request->version], error->message);
      g_clear_error (&error);
    }

  *summary = (Summary){ results != NULL, results != NULL ? results->mutants->len : 0 };
  for (guint i = 0; i < summary->n_mutants; i++)
    for (FlEffect effect = 0; effect < FL_N_EFFECTS; effect++)
      summary->n_with[effect] +=
          g_array_index (results->mutants, FlTestedMutant, i).tests[effect]->len > 0;

  fl_batch_item_done (job->batch, bug->name, error);
}

static FlTable *
tabulate (const Job *job)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "mutants", FL_COLUMN_INTEGER },
    { "mend", FL_COLUMN_INTEGER },
    { "alter", FL_COLUMN_INTEGER },
    { "break", FL_COLUMN_INTEGER },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  fl_table_add_note (table,
                     _ ("The mutants that mend a failing test, make one fail in another way, "
                        "and break a passing one."));
  for (guint i = 0; i < job->bugs->len; i++)
    {
      if (!job->summaries[i].has_results)
        continue;

      fl_table_add_text (table, ((FlBug *) job->bugs->pdata[i])->name);
      fl_table_add_text (table, fl_version_names[job->request->version]);
      fl_table_add_integer (table, job->summaries[i].n_mutants);
      for (FlEffect effect = 0; effect < FL_N_EFFECTS; effect++)
        fl_table_add_integer (table, job->summaries[i].n_with[effect]);
    }

  return table;
}

static gboolean
has_any_results (const Job *job)
{
  for (guint i = 0; i < job->bugs->len; i++)
    if (job->summaries[i].has_results)
      return TRUE;

  return FALSE;
}

FlTable *
fl_fault_mutants_run (const FlFaultMutation *request, GError **error)
{
  g_autoptr (GPtrArray) bugs = fl_bugs_keep_with_repository (request->bugs, request->progress,
                                                             error);
  g_autoptr (FlBatch) batch = NULL;
  g_autofree Summary *summaries = NULL;
  Job job;

  if (bugs == NULL)
    return NULL;

  batch = fl_batch_new (_ ("Mutating"), bugs->len, request->progress);
  summaries = g_new0 (Summary, bugs->len);
  job = (Job){ request, bugs, batch, summaries };
  fl_parallel_for (bugs->len, fl_parallel_count_workers (bugs->len, request->jobs), mutate_bug,
                   &job);
  if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
    return NULL;

  if (fl_batch_finish (batch, error) && !has_any_results (&job))
    {
      g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
                   _ ("no bug has a failing test to make mutants for."));
      return NULL;
    }

  return tabulate (&job);
}
