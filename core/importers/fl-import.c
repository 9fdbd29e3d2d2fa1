/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "importers/fl-import.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "base/fl-progress.h"
#include "base/fl-text.h"
#include "lists/fl-ranking-file.h"
#include "results/fl-source-index.h"
#include "results/fl-spectra.h"
#include "results/fl-stored-rankings.h"
#include "study/fl-bug-commits.h"
#include "study/fl-store.h"
#include "study/fl-study-file.h"
#include "techniques/fl-technique.h"

/* A list of at most this many names, none of which exists, is a technique's wrong answer, and must
 * count against it. A longer one is the wrong file. */
#define LONGEST_GUESS 20

const FlImporter *
fl_importers_find (const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; fl_importers[i] != NULL; i++)
    {
      if (g_ascii_strcasecmp (fl_importers[i]->name, name) == 0)
        return fl_importers[i];
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", fl_importers[i]->name);
    }

  g_set_error (
      error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
      _ ("“%s” is not something to import. Write %s, reports or rankings, and then the study."),
      name, names->str);
  return NULL;
}

static gboolean
read_benchmark (FlImport *import, const FlImportOptions *options, GError **error)
{
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (GPtrArray) bugs = NULL;

  if (g_access (options->source, R_OK) != 0)
    return fl_fail_errno (error, options->source);
  if (!options->importer->read (import, error))
    return FALSE;

  for (GStrv name = options->projects; name != NULL && *name != NULL; name++)
    if (fl_study_find_project (import->bugs, *name) == NULL)
      return fl_fail (error, FL_ERROR_NOT_FOUND, _ ("--project: there is no project %s in %s."),
                      *name, options->source);

  if (options->repository == NULL)
    return TRUE;

  g_return_val_if_fail (options->projects != NULL, FALSE);
  repository = fl_repository_open_named (options->repository, error);
  bugs = fl_study_list_bugs (import->bugs);
  if (repository == NULL || !fl_project_check_repository (bugs, repository, error))
    return FALSE;

  fl_set_string (&fl_study_find_project (import->bugs, options->projects[0])->repository,
                 fl_repository_get_path (repository));

  return TRUE;
}

static void
warn_of_gaps (FlStudy *study, GPtrArray *imported, const FlProgress *progress)
{
  g_autoptr (GPtrArray) bugs = g_ptr_array_new ();
  g_autofree char *outside = NULL;
  guint n_proposed = 0, n_untested = 0;

  for (guint i = 0; i < imported->len; i++)
    {
      FlBug *bug = fl_study_find_bug (study, ((FlBug *) imported->pdata[i])->name);

      g_ptr_array_add (bugs, bug);
      n_proposed += fl_bug_has_proposed_tests (bug);
      n_untested += bug->triggers->len == 0;
    }

  outside = fl_bugs_explain_subversion (bugs);
  if (outside != NULL)
    fl_progress_warn (progress, "%s", outside);
  if (n_proposed > 0)
    fl_progress_warn (
        progress,
        ngettext ("%u bug names no test, so those that its fix touches are proposed.",
                  "%u bugs name no test, so those that their fixes touch are proposed.",
                  n_proposed),
        n_proposed);
  if (n_untested > 0)
    fl_progress_warn (
        progress,
        ngettext (
            "%u bug has no triggering test. “collect” finds them, or “add --test” names them.",
            "%u bugs have no triggering test. “collect” finds them, or “add --test” names them.",
            n_untested),
        n_untested);
}

FlStudy *
fl_import (const char *path,
           const FlImportOptions *options,
           const FlProgress *progress,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (FlStudy) before = fl_study_open_or_new (path, error);
  g_autoptr (FlStudy) incoming = fl_study_new (NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GHashTable) archives = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study = NULL;
  FlImport import = {
    .source = options->source,
    .projects = options->projects,
    .repository = options->repository,
    .study = before,
    .progress = progress,
    .cancellable = cancellable,
    .origin = fl_names_find (fl_origin_names, options->importer->name),
    .bugs = incoming,
    .files = files,
    .archives = archives,
  };

  if (before == NULL || !read_benchmark (&import, options, error))
    return NULL;

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *hash = fl_store_put (fl_study_get_folder (before), FL_STORE_BENCHMARK,
                                            files->pdata[i], error);

      if (hash == NULL)
        return NULL;
    }

  study = fl_study_merge (path, incoming, import.origin, cancellable, error);
  if (study == NULL)
    return NULL;

  bugs = fl_study_list_bugs (incoming);
  warn_of_gaps (study, bugs, progress);
  if (options->importer->store != NULL && !options->importer->store (&import, study, error))
    return NULL;

  for (guint i = 0; i < bugs->len; i++)
    if (!g_hash_table_contains (archives, bugs->pdata[i])
        && !fl_spectra_refresh (study, fl_study_find_bug (study, ((FlBug *) bugs->pdata[i])->name),
                                progress, cancellable, error))
      return NULL;

  return g_steal_pointer (&incoming);
}

/* Sets the measurement of @subject to its spectrum, or else to an index of its source. It stays
 * NULL, with a warning, if there is neither. */
static gboolean
load_subject (FlBugVersion *subject, const FlProgress *progress, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (!fl_spectra_load (subject->study, subject->bug, subject->version, &subject->measurement, NULL,
                        error))
    return FALSE;
  if (subject->measurement != NULL && subject->measurement->spectrum != NULL)
    return TRUE;

  g_clear_pointer (&subject->measurement, fl_measurement_unref);
  subject->measurement = fl_source_index_load (subject->study, subject->bug, subject->version,
                                               &failure);
  if (failure != NULL)
    fl_progress_warn (
        progress,
        _ ("%s %s has no spectrum, so its ranking counts only once its source can be read: %s"),
        subject->bug->name, fl_version_names[subject->version], failure->message);

  return TRUE;
}

static gboolean
check_ranking (FlImportedRanking *ranking,
               const char *path,
               FlMeasurement *measurement,
               const FlProgress *progress,
               GError **error)
{
  g_autoptr (FlElements) elements = NULL;
  g_autoptr (FlScores) scores = NULL;

  if (ranking->rows->len == 0)
    fl_progress_warn (progress, _ ("%s: it lists nothing, and so finds no fault."), path);
  if (measurement == NULL)
    return TRUE;

  elements = fl_elements_new (measurement->spectrum, NULL);
  scores = fl_imported_ranking_score (ranking, elements, path);
  if (ranking->rows->len > LONGEST_GUESS && scores->unmatched->len == ranking->rows->len)
    return fl_fail_at (error, path, 0,
                       _ ("none of its elements is in this version. Is it for this bug, and are "
                          "they named as “rank” names them?"));

  if (scores->warning != NULL)
    fl_progress_warn (progress, "%s", scores->warning);

  return TRUE;
}

static gboolean
import_ranking (FlStudy **study,
                const char *name,
                const FlPathMatch *found,
                FlJournal *journal,
                const FlProgress *progress,
                GError **error)
{
  g_autoptr (FlImportedRanking) ranking = fl_ranking_file_load (found->path, found->bug, progress,
                                                                error);
  const FlBug *bug = ranking != NULL
                         ? fl_study_provide_bug (study, found->bug, progress, NULL, error)
                         : NULL;
  FlBugVersion subject = { *study, bug, found->version };
  gboolean is_loaded = bug != NULL && load_subject (&subject, progress, error);
  g_autoptr (FlMeasurement) measurement = subject.measurement;

  return is_loaded && check_ranking (ranking, found->path, measurement, progress, error)
         && fl_stored_rankings_save (&subject, name, ranking, journal, error);
}

/* One edit adds the bugs that the study lacks, since each writes it whole. What fails here is tried
 * again, and reported, when its ranking is imported. */
static void
add_new_bugs (FlStudy **study, GArray *found, const FlProgress *progress, GCancellable *cancellable)
{
  g_autofree const char **names = g_new0 (const char *, found->len + 1);

  for (guint i = 0, count = 0; i < found->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const FlPathMatch *one = &g_array_index (found, FlPathMatch, i);
      g_autoptr (FlImportedRanking) scores = fl_study_find_bug (*study, one->bug) == NULL
                                                 ? fl_ranking_file_load (one->path, one->bug, NULL,
                                                                         NULL)
                                                 : NULL;

      if (scores != NULL)
        names[count++] = one->bug;
    }

  fl_study_grow (study, names, progress, cancellable, NULL);
}

static char *
choose_technique_name (FlStudy *study, const char *name, GError **error)
{
  g_autoptr (FlTechnique) known = fl_technique_parse (fl_study_get_folder (study), name, NULL);

  if (known != NULL && fl_technique_is_imported (known))
    return g_strdup (fl_technique_get_name (known));

  if (!fl_stored_rankings_is_valid_name (name))
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("“%s” cannot be a technique’s name. Start with a letter, and go on with "
                    "letters, digits and . _ + -"),
                 name);
  else if (known != NULL || g_ascii_strcasecmp (name, "all") == 0)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("“%s” means a formula already. Give the technique another name."), name);
  else
    return g_strdup (name);

  return NULL;
}

gboolean
fl_import_rankings (const char *path,
                    const char *name,
                    GArray *found,
                    FlJournal *journal,
                    const FlProgress *progress,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (FlStudy) study = fl_study_open_or_new (path, error);
  g_autofree char *chosen = study != NULL ? choose_technique_name (study, name, error) : NULL;
  g_autoptr (FlWarningLimiter) digest = fl_warning_limiter_new (progress);
  g_autoptr (FlBatch) batch = NULL;

  if (chosen == NULL)
    return FALSE;

  batch = fl_batch_new (_ ("Importing"), found->len, progress);
  add_new_bugs (&study, found, fl_warning_limiter_get_progress (digest), cancellable);
  for (guint i = 0; i < found->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const FlPathMatch *one = &g_array_index (found, FlPathMatch, i);
      g_autofree char *item = g_strjoin (" ", one->bug, fl_version_names[one->version], NULL);
      g_autoptr (GError) failure = NULL;

      import_ranking (&study, chosen, one, journal, fl_warning_limiter_get_progress (digest),
                      &failure);
      fl_batch_item_done (batch, item, failure);
    }

  return !g_cancellable_set_error_if_cancelled (cancellable, error)
         && fl_batch_finish (batch, error);
}
