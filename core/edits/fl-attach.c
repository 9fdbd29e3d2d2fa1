/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edits/fl-attach.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-parallel.h"
#include "base/fl-progress.h"
#include "base/fl-text.h"
#include "config.h"
#include "formats/fl-formats.h"
#include "lists/fl-fault-list.h"
#include "results/fl-spectra.h"
#include "spectrum/fl-metrics.h"
#include "spectrum/fl-spectrum-tables.h"
#include "study/fl-bug-commits.h"
#include "study/fl-study-file.h"

/* A branch moves on, so only an id is stored. Without the repository it has to be one already. */
static gboolean
set_commit (FlMeasurement *measurement,
            const FlProject *project,
            const FlBug *bug,
            const char *revision,
            GError **error)
{
  g_autoptr (FlRepository) repository = project != NULL ? fl_project_open_repository (project, NULL)
                                                        : NULL;
  gboolean trusted = repository == NULL || (bug != NULL && fl_bug_has_fix_id (bug, revision));
  g_autoptr (FlCommit) commit = repository != NULL ? fl_repository_resolve (repository, revision,
                                                                            trusted ? NULL : error)
                                                   : NULL;
  g_autofree char *id = NULL;

  if (commit == NULL && !trusted)
    return FALSE;
  if (commit == NULL && !fl_commit_id_is_valid (revision))
    {
      g_autofree char *excerpt = fl_text_excerpt (revision);

      return fl_fail (
          error, FL_ERROR_INVALID,
          _ ("“%s” is not a commit’s id, and the study has no repository to look it up in."),
          excerpt);
    }

  id = g_ascii_strdown (commit != NULL ? commit->id : revision, -1);
  fl_measurement_set (measurement, FL_PROVENANCE_COMMIT, id);

  return TRUE;
}

static gboolean
read_commit (FlMeasurement *measurement,
             const FlProject *project,
             const FlBug *bug,
             const FlAttachment *attachment,
             GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  FlLines lines;
  char *revision;

  if (attachment->commit != NULL)
    return set_commit (measurement, project, bug, attachment->commit, error);

  path = fl_formats_find_companion (attachment->spectrum, "commit.txt");
  if (path == NULL)
    return TRUE;
  text = fl_text_load (path, error);
  if (text == NULL)
    return FALSE;

  lines = (FlLines){ text };
  do
    revision = fl_lines_next (&lines);
  while (revision != NULL && *revision == '#');
  if (revision == NULL)
    return fl_fail_at (error, path, 1, _ ("this file is empty. It should hold a commit’s id."));

  /* "git log" writes the word first, and "git log --oneline" the summary after the id. */
  revision += strspn (revision, "\"'");
  if (g_ascii_strncasecmp (revision, "commit", 6) == 0 && strspn (revision + 6, ": \t") > 0)
    revision += 6 + strspn (revision + 6, ": \t");
  revision[strcspn (revision, " \t\"',;")] = '\0';

  if (set_commit (measurement, project, bug, revision, error))
    return TRUE;
  g_prefix_error (error, "%s:%u: ", path, lines.number);

  return FALSE;
}

static gboolean
fails_a_trigger (FlSpectrum *spectrum, const FlBug *bug)
{
  g_auto (GStrv) names = fl_bug_dup_test_names (bug);
  g_autoptr (FlTriggerSet) triggers = fl_trigger_set_new ((const char *const *) names);

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (fl_test_has_failed (test)
          && (fl_test_is_anonymous (test) || fl_trigger_set_has (triggers, test->name)))
        return TRUE;
    }

  return FALSE;
}

static FlMeasurement *
read_attachment (FlStudy *study,
                 const FlAttachment *attachment,
                 const FlProgress *progress,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autofree char *project = NULL;
  g_autofree char *id = NULL;

  if (!fl_bug_name_split (attachment->bug, &project, &id, error))
    return NULL;

  measurement = fl_formats_read (
      attachment->spectrum, &(FlReadOptions){ attachment->results, attachment->root, progress },
      cancellable, error);
  if (measurement == NULL
      || !(attachment->faults != NULL
               ? fl_measurement_load_faults (measurement, attachment->faults, attachment->bug,
                                             progress, error)
               : fl_formats_read_faults (measurement, attachment->spectrum, progress, error))
      || !read_commit (measurement, fl_study_find_project (study, project),
                       fl_study_find_bug (study, attachment->bug), attachment, error))
    return NULL;

  fl_measurement_set (measurement, FL_PROVENANCE_METHOD, FL_METHOD_ATTACH);
  fl_measurement_set (measurement, FL_PROVENANCE_TOOL, PACKAGE_VERSION);

  return g_steal_pointer (&measurement);
}

static void
warn_of_omissions (FlSpectrum *spectrum, const FlAttachment *attachment, const FlProgress *progress)
{
  g_autoptr (FlElements) elements = fl_elements_new (spectrum, NULL);
  g_autofree char *omissions = fl_elements_describe_omissions (elements);

  if (*omissions != '\0')
    fl_progress_warn (progress, "%s %s:%s", attachment->bug, fl_version_names[attachment->version],
                      omissions);
}

static gboolean
attach_to (FlStudy *opened,
           const FlAttachment *attachment,
           const FlProgress *progress,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (FlStudy) study = fl_study_ref (opened);
  g_autoptr (FlMeasurement) measurement = read_attachment (study, attachment, progress, cancellable,
                                                           error);
  FlBug *bug = measurement != NULL
                   ? fl_study_provide_bug (&study, attachment->bug, progress, cancellable, error)
                   : NULL;

  if (bug == NULL)
    return FALSE;

  if (attachment->version == FL_VERSION_VD4J && measurement->spectrum != NULL
      && bug->triggers->len > 0 && !fails_a_trigger (measurement->spectrum, bug))
    fl_progress_warn (
        progress,
        _ ("%s vd4j: is this the right spectrum? None of the bug’s triggering tests fails in it."),
        bug->name);

  if (!fl_spectra_save (study, bug, attachment->version, measurement, progress, cancellable, error))
    return FALSE;

  if (measurement->spectrum != NULL)
    warn_of_omissions (measurement->spectrum, attachment, progress);

  return TRUE;
}

gboolean
fl_attach (const char *path,
           const FlAttachment *attachment,
           const FlProgress *progress,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (FlStudy) study = fl_study_open_or_new (path, error);

  return study != NULL && attach_to (study, attachment, progress, cancellable, error);
}

typedef struct
{
  FlStudy *study;
  GArray *found;
  FlBatch *batch;
  const FlProgress *progress;
  GCancellable *cancellable;
  gboolean *is_new; /* for each that was found: it is sound, and the study lacks its bug */
} Job;

static void
check_new_bug (guint item, guint worker, gpointer data)
{
  Job *job = data;
  const FlPathMatch *found = &g_array_index (job->found, FlPathMatch, item);
  g_autoptr (FlMeasurement) measurement = NULL;

  if (fl_study_find_bug (job->study, found->bug) == NULL
      && !g_cancellable_is_cancelled (job->cancellable))
    measurement = read_attachment (job->study,
                                   &(FlAttachment){ found->bug, found->version, found->path }, NULL,
                                   job->cancellable, NULL);
  job->is_new[item] = measurement != NULL;
}

/* One edit adds them all, since each writes the whole study. What fails here is tried again, and
 * reported, when its spectrum is attached. */
static void
add_new_bugs (Job *job, guint n_workers)
{
  g_autofree gboolean *is_new = job->is_new = g_new0 (gboolean, job->found->len);
  g_autofree const char **names = g_new0 (const char *, job->found->len + 1);

  fl_parallel_for (job->found->len, n_workers, check_new_bug, job);
  for (guint i = 0, count = 0; i < job->found->len; i++)
    if (is_new[i])
      names[count++] = g_array_index (job->found, FlPathMatch, i).bug;

  fl_study_grow (&job->study, names, job->progress, job->cancellable, NULL);
}

static void
attach_found (guint item, guint worker, gpointer data)
{
  Job *job = data;
  const FlPathMatch *found = &g_array_index (job->found, FlPathMatch, item);
  g_autofree char *name = g_strjoin (" ", found->bug, fl_version_names[found->version], NULL);
  g_autoptr (GError) error = NULL;

  if (!g_cancellable_set_error_if_cancelled (job->cancellable, &error))
    attach_to (job->study, &(FlAttachment){ found->bug, found->version, found->path },
               job->progress, job->cancellable, &error);
  fl_batch_item_done (job->batch, name, error);
}

gboolean
fl_attach_all (const char *path,
               GArray *found,
               guint jobs,
               const FlProgress *progress,
               GCancellable *cancellable,
               GError **error)
{
  FlStudy *study = fl_study_open_or_new (path, error);
  g_autoptr (FlBatch) batch = study != NULL ? fl_batch_new (_ ("Attaching"), found->len, progress)
                                            : NULL;
  g_autoptr (FlWarningLimiter) digest = fl_warning_limiter_new (progress);
  Job job = { study, found, batch, fl_warning_limiter_get_progress (digest), cancellable };
  guint n_workers = fl_parallel_count_workers (found->len, jobs);

  if (study == NULL)
    return FALSE;

  add_new_bugs (&job, n_workers);
  fl_parallel_for (found->len, n_workers, attach_found, &job);
  fl_study_unref (job.study);

  return !g_cancellable_set_error_if_cancelled (cancellable, error)
         && fl_batch_finish (batch, error);
}
