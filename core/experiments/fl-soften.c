/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-soften.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-progress.h"
#include "collect/fl-collection.h"
#include "jvm/fl-driver.h"
#include "jvm/fl-treated-run.h"
#include "results/fl-staleness.h"
#include "study/fl-bug-commits.h"

/* Raised whenever a treatment would do something else, so that older results are redone. */
#define TREATMENT_VERSION "2"

typedef struct
{
  const FlSoftenRequest *request;
  FlBatch *batch;
  const FlProgress *progress;
  GCancellable *cancellable;
} Job;

static gboolean
treat (FlCollection *collection,
       const FlSofteningPlace *place,
       const char *fingerprint,
       GError **error)
{
  FlMeasurement *written = collection->version.measurement;
  g_autoptr (FlMeasurement) treated = fl_measurement_new ();
  gboolean is_cut = place->treatment == FL_TREATMENT_CUT;

  if (!fl_harness_require_jvm (&collection->harness, error)
      || !fl_collection_measure (collection, error))
    return FALSE;
  if (written->spectrum == NULL)
    return fl_build_check (collection->version.build, collection->name, error);

  treated->spectrum = fl_build_run_treated (collection->version.build, written->spectrum,
                                            place->treatment, error);
  fl_measurement_set (written, FL_PROVENANCE_FINGERPRINT, fingerprint);
  for (GTreeNode *node = g_tree_node_first (written->provenance); node != NULL;
       node = g_tree_node_next (node))
    fl_measurement_set (treated, g_tree_node_key (node), g_tree_node_value (node));

  return treated->spectrum != NULL
         && fl_softening_save (place, is_cut ? treated : written, is_cut ? written : treated,
                               error);
}

static gboolean
is_current (const FlSofteningPlace *place, FlMeasurement *stored, const char *const *versions)
{
  const char *fingerprint = fl_measurement_get (stored, FL_PROVENANCE_FINGERPRINT);
  FlBugVersion version = { place->study, place->bug, place->version, stored };

  return fl_staleness_judge (&version) != FL_STALENESS_OTHER_TREE
         && g_str_has_prefix (fingerprint, TREATMENT_VERSION " ")
         && g_strv_contains (versions, fingerprint + strlen (TREATMENT_VERSION " "));
}

/* A stored result is kept if the repository cannot be opened. */
static gboolean
soften_bug (const Job *job, const FlBug *bug, FlDriver *driver, GError **error)
{
  const FlSoftenRequest *request = job->request;
  FlSofteningPlace place = { request->place.study, bug, request->place.version,
                             request->place.treatment };
  FlTarget target = { place.study, bug, place.version, { request->timeout, 1 } };
  g_autoptr (FlMeasurement) stored = request->force ? NULL : fl_softening_peek (&place);
  g_autoptr (FlRepository) repository = fl_project_open_repository (bug->project,
                                                                    stored == NULL ? error : NULL);
  g_auto (GStrv) versions = repository != NULL
                                ? fl_target_list_fingerprints (&target, repository, stored, error)
                                : NULL;
  g_autofree char *fingerprint = NULL;
  g_autoptr (FlCollection) collection = NULL;

  if (versions == NULL)
    return repository == NULL && stored != NULL;
  if (stored != NULL && is_current (&place, stored, (const char *const *) versions))
    return TRUE;

  fingerprint = g_strconcat (TREATMENT_VERSION " ", versions[0], NULL);
  collection = fl_collection_new (&target, repository, driver, job->progress, job->cancellable,
                                  error);

  return collection != NULL && treat (collection, &place, fingerprint, error);
}

static void
soften_one (guint item, FlDriver *driver, gpointer data)
{
  Job *job = data;
  const FlBug *bug = job->request->bugs->pdata[item];
  g_autoptr (GError) error = NULL;

  if (!soften_bug (job, bug, driver, &error) && g_error_matches (error, FL_ERROR, FL_ERROR_ABSENT))
    {
      fl_progress_warn (job->progress, _ ("%s %s is left out: %s"), bug->name,
                        fl_version_names[job->request->place.version], error->message);
      g_clear_error (&error);
    }
  fl_batch_item_done (job->batch, bug->name, error);
}

gboolean
fl_soften (const FlSoftenRequest *request,
           const FlProgress *progress,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlBatch) batch = NULL;
  FlSoftenRequest own = *request;

  for (guint i = 0; i < request->bugs->len; i++)
    {
      FlSofteningPlace place = request->place;
      g_autoptr (FlMeasurement) stored = NULL;

      place.bug = request->bugs->pdata[i];
      stored = place.bug->project->repository == NULL ? fl_softening_peek (&place) : NULL;
      if (stored == NULL)
        g_ptr_array_add (wanted, request->bugs->pdata[i]);
    }

  own.bugs = bugs = fl_bugs_keep_with_repository (wanted, progress, error);
  if (bugs == NULL)
    return FALSE;

  batch = fl_batch_new (_ ("Softening"), bugs->len, progress);
  fl_drivers_for_each (bugs->len, request->jobs, soften_one,
                       &(Job){ &own, batch, progress, cancellable }, cancellable);

  return !g_cancellable_set_error_if_cancelled (cancellable, error)
         && fl_batch_finish (batch, error);
}
