#include "collect/fl-collect.h"

#include <glib/gi18n.h>

#include "base/fl-batch.h"
#include "base/fl-error.h"
#include "base/fl-parallel.h"
#include "collect/fl-framework.h"
#include "study/fl-bug-commits.h"
#include "study/fl-spectra.h"

typedef struct
{
  GArray *targets;
  FlDriver **drivers;
  FlBatch *batch;
  const FlProgress *progress;
  GCancellable *cancellable;
} Job;

static gboolean
is_asked_for (const FlCollectRequest *request, FlVersion version)
{
  return request->versions != 0 ? (request->versions & 1U << version) != 0
                                : version == FL_VERSION_VD4J || version == FL_VERSION_VBUGGY;
}

static gboolean
plan_target (const FlCollectRequest *request,
             const FlTarget *target,
             FlRepository *repository,
             GArray *work,
             const FlProgress *progress,
             GError **error)
{
  g_autoptr (GError) obstacle = NULL;
  g_autofree char *fingerprint = fl_target_dup_fingerprint (target, repository, &obstacle);
  g_autoptr (FlMeasurement) stored = NULL;

  if (g_error_matches (obstacle, FL_ERROR, FL_ERROR_ABSENT))
    {
      fl_progress_warn (progress, _ ("%s %s is left out: %s"), target->bug->name,
                        fl_version_names[target->version], obstacle->message);
      return TRUE;
    }

  /* A damaged result is made again, but a newer version's is not this one's to replace. */
  if (fingerprint != NULL)
    stored = fl_spectra_peek (target->study, target->bug, target->version, &obstacle);
  if (fingerprint == NULL || g_error_matches (obstacle, FL_ERROR, FL_ERROR_UNSUPPORTED))
    {
      g_propagate_error (error, g_steal_pointer (&obstacle));
      return FALSE;
    }

  if (stored == NULL || request->force
      || (fl_measurement_get (stored, FL_PROVENANCE_FINGERPRINT) != NULL
          && !g_str_equal (fl_measurement_get (stored, FL_PROVENANCE_FINGERPRINT), fingerprint)))
    g_array_append_val (work, *target);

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
        if (is_asked_for (request, version))
          plan_target (request, &(FlTarget){ request->study, bug, version, request->options },
                       repository, work, progress, &failure);
      fl_batch_item_done (batch, bug->name, failure);
    }

  if (batch != NULL)
    fl_batch_finish (batch, error);

  return work;
}

static void
collect_one (guint item, guint worker, gpointer data)
{
  Job *job = data;
  const FlTarget *target = &g_array_index (job->targets, FlTarget, item);
  g_autofree char *name = g_strdup_printf ("%s %s", target->bug->name,
                                           fl_version_names[target->version]);
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (job->cancellable))
    return;

  if (job->drivers[worker] == NULL)
    job->drivers[worker] = fl_driver_new ();
  repository = fl_project_open_repository (target->bug->project, &error);
  if (repository != NULL)
    fl_target_collect (target, repository, job->drivers[worker], job->progress, job->cancellable,
                       &error);
  fl_batch_item_done (job->batch, name, error);
}

static gboolean
has_tools (const FlBug *bug, GCancellable *cancellable, GError **error)
{
  const FlFramework *framework = fl_framework_choose_for_bug (bug);
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (bug);
  g_autoptr (FlToolchain) toolchain = NULL;

  if (framework != &fl_junit_framework)
    return framework->check (settings, error);
  if (fl_settings_get (settings, "jdk") != NULL)
    return TRUE;
  toolchain = fl_toolchain_new (settings, cancellable, error);

  return toolchain != NULL;
}

/* A missing tool is said once, and not for every version, unless some bug can do without it. */
static gboolean
check_tools (GArray *targets, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) lack = NULL;

  for (guint i = 0; i < targets->len; i++)
    {
      const FlBug *bug = g_array_index (targets, FlTarget, i).bug;

      if (i > 0 && g_tree_nnodes (bug->settings) == 0
          && bug->project == g_array_index (targets, FlTarget, i - 1).bug->project)
        continue;

      g_clear_error (&lack);
      if (has_tools (bug, cancellable, &lack))
        return TRUE;
    }

  if (lack == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&lack));
  return FALSE;
}

gboolean
fl_collect (const FlCollectRequest *request,
            guint jobs,
            const FlProgress *progress,
            GCancellable *cancellable,
            GError **error)
{
  g_autoptr (GError) planning = NULL;
  g_autoptr (GArray) targets = fl_collect_list_work (request, progress, &planning);
  guint n_workers = fl_parallel_count_workers (targets->len, jobs);
  g_autofree FlDriver **drivers = g_new0 (FlDriver *, n_workers);
  g_autoptr (FlBatch) batch = NULL;

  if (!check_tools (targets, cancellable, error))
    return FALSE;

  batch = fl_batch_new (_ ("Collecting"), targets->len, progress);
  fl_parallel_for (targets->len, n_workers, collect_one,
                   &(Job){ targets, drivers, batch, progress, cancellable });
  for (guint i = 0; i < n_workers; i++)
    g_clear_pointer (&drivers[i], fl_driver_free);

  if (g_cancellable_set_error_if_cancelled (cancellable, error) || !fl_batch_finish (batch, error))
    {
      if (planning != NULL)
        fl_progress_warn (progress, "%s", planning->message);
      return FALSE;
    }
  if (planning == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&planning));
  return FALSE;
}

static void
add_counts (FlTable *table, FlSpectrum *spectrum)
{
  guint counts[4] = { 0 };

  for (guint i = 0; spectrum != NULL && i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      counts[0] += test->outcome != FL_OUTCOME_SKIP;
      counts[1] += fl_test_has_failed (test);
      counts[2] += test->relation == FL_RELATION_UNRELATED;
      counts[3] += test->flaky;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      if (spectrum != NULL)
        fl_table_add_integer (table, counts[i]);
      else
        fl_table_add_missing (table);
    }
}

static void
add_row (FlTable *table, FlStudy *study, const FlBug *bug, FlVersion version)
{
  g_autoptr (FlMeasurement) measurement = NULL;
  const char *status = "not-collected";

  if (!fl_spectra_load (study, bug, version, &measurement, NULL, NULL))
    status = "unreadable";
  if (measurement == NULL)
    measurement = fl_measurement_new ();
  else if (measurement->spectrum == NULL)
    status = "build-failed";
  else
    status = fl_measurement_get (measurement, FL_PROVENANCE_FINGERPRINT) != NULL ? "collected"
                                                                                 : "attached";

  fl_table_add_text (table, bug->name);
  fl_table_add_text (table, fl_version_names[version]);
  fl_table_add_text (table, status);
  fl_table_add_text (table, fl_measurement_get (measurement, FL_PROVENANCE_COMMIT));
  add_counts (table, measurement->spectrum);
  fl_table_add_text (table, fl_measurement_get (measurement, FL_PROVENANCE_TRIGGERS));
  fl_table_add_text (table, fl_measurement_get (measurement, FL_PROVENANCE_LEFT_OUT));
}

FlTable *
fl_tabulate_collection (const FlCollectRequest *request)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "status", FL_COLUMN_TEXT },
    { "commit", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_INTEGER },
    { "failing", FL_COLUMN_INTEGER },
    { "unrelated", FL_COLUMN_INTEGER },
    { "flaky", FL_COLUMN_INTEGER },
    { "triggers", FL_COLUMN_TEXT },
    { "left_out", FL_COLUMN_TEXT },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < request->bugs->len; i++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      if (is_asked_for (request, version)
          && ((FlBug *) request->bugs->pdata[i])->project->repository != NULL)
        add_row (table, request->study, request->bugs->pdata[i], version);

  return table;
}
