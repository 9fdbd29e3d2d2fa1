/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "checks/fl-fault-table.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-progress.h"
#include "faults/fl-fault-sites.h"
#include "git/fl-known-repositories.h"
#include "results/fl-bug-faults.h"
#include "results/fl-spectra.h"
#include "results/fl-staleness.h"
#include "study/fl-bug-commits.h"
#include "study/fl-store.h"

typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlVersion version;
  FlTable *table;
  FlMeasurement *measurement; /* either of these two may be NULL */
  FlSnapshot *tree;
} Listing;

/* Returns a file's source as it was measured, or else as the version has it, or NULL. */
static char *
read_source (const Listing *self, FlSpectrum *spectrum, const char *path)
{
  const FlFile *file = spectrum != NULL
                           ? fl_spectrum_find_file (spectrum, fl_faults_match_file (spectrum, path))
                           : NULL;
  g_autoptr (GBytes) contents = NULL;

  if (file != NULL && file->hash != NULL)
    contents = fl_store_get (fl_study_get_folder (self->study), FL_STORE_SOURCES, file->hash, NULL);
  else if (self->tree != NULL && fl_snapshot_has (self->tree, path))
    contents = fl_snapshot_read (self->tree, path, NULL);

  return contents != NULL ? fl_text_decode_bytes (contents) : NULL;
}

static FlFaultSites *
get_sites (const Listing *self, FlSpectrum *spectrum, GHashTable *files, const char *path)
{
  if (!g_hash_table_contains (files, path))
    {
      g_autofree char *text = read_source (self, spectrum, path);

      g_hash_table_insert (files, (gpointer) path, fl_fault_sites_new (path, text, spectrum));
    }

  return g_hash_table_lookup (files, path);
}

/* A fault that was found from the fix keeps its number, which is the same in every version. Others
 * are numbered in order. */
static guint
get_number (GHashTable *numbers, guint *count, const FlFaultLine *fault)
{
  gpointer key = GUINT_TO_POINTER (fault->fault);

  if (fault->match != FL_MATCH_UNKNOWN)
    return fault->fault;
  if (fault->fault == 0 || !g_hash_table_contains (numbers, key))
    g_hash_table_insert (numbers, key, GUINT_TO_POINTER (++*count));

  return GPOINTER_TO_UINT (g_hash_table_lookup (numbers, key));
}

static void
add_rows (const Listing *self, FlFaults *faults)
{
  FlSpectrum *spectrum = self->measurement != NULL ? self->measurement->spectrum : NULL;
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                                        (GDestroyNotify) fl_fault_sites_free);
  guint count = 0;

  for (guint i = 0; i < faults->len; i++)
    {
      const FlFaultLine *fault = fl_faults_get (faults, i);
      FlFaultSite site = fl_fault_sites_find (get_sites (self, spectrum, files, fault->file),
                                              fault);

      fl_table_add_text (self->table, self->bug->name);
      fl_table_add_text (self->table, fl_version_names[self->version]);
      fl_table_add_text (self->table, fault->file);
      fl_table_add_nonzero (self->table, fault->line);
      fl_table_add_text (self->table, fl_fault_kind_names[fault->kind]);
      fl_table_add_integer (self->table, get_number (numbers, &count, fault));
      fl_table_add_text (self->table, site.place);
      fl_table_take_text (self->table, site.class_name);
      fl_table_take_text (self->table, site.method);
      fl_table_add_nonzero (self->table, site.first_line);
      fl_table_add_nonzero (self->table, site.last_line);
      fl_table_add_text (self->table, spectrum == NULL ? NULL : site.is_measured ? "yes" : "no");
      fl_table_add_text (self->table, fl_fault_match_get_name (fault->match));
    }
}

static gboolean
list_bug (Listing self, gboolean is_wary, const FlProgress *progress, GError **error)
{
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (FlFaults) faults = NULL;
  g_autoptr (GError) failure = NULL;

  /* An out-of-date spectrum has the lines of another tree, so they are found from the fix. */
  if (!fl_spectra_load (self.study, self.bug, self.version, &measurement, NULL, &failure)
      && !fl_error_is_staleness (failure))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  self.measurement = measurement;
  if (measurement != NULL && measurement->faults != NULL)
    faults = g_array_ref (measurement->faults);
  else if (!fl_bug_is_in_git (self.bug))
    g_set_error_literal (error, FL_ERROR, FL_ERROR_ABSENT,
                         _ ("its project is not in git, and it has no spectrum with fault lines."));
  else if (is_wary && self.bug->project->repository != NULL
           && !fl_known_repositories_has (self.bug->project->repository))
    g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
                 _ ("the study names %s as a repository, which you have not used yet. The commands "
                    "“faults” and “mine” read it."),
                 self.bug->project->repository);
  else
    repository = fl_project_open_repository (self.bug->project, error);

  if (repository != NULL && is_wary)
    fl_repository_forbid_fetching (repository);
  if (repository != NULL
      && (self.tree = fl_bug_load_tree (self.study, self.bug, self.version, repository, error))
             != NULL)
    faults = fl_bug_find_faults (self.study, self.bug, self.version, repository, self.tree,
                                 measurement != NULL ? measurement->spectrum : NULL, error);

  if (faults != NULL && faults->len == 0)
    fl_progress_warn (progress, _ ("%s %s has no fault, since the faulty code did not exist yet."),
                      self.bug->name, fl_version_names[self.version]);
  if (faults != NULL)
    add_rows (&self, faults);
  g_clear_pointer (&self.tree, fl_snapshot_unref);

  return faults != NULL;
}

FlTable *
fl_tabulate_faults (FlStudy *study,
                    GPtrArray *bugs,
                    FlVersion version,
                    gboolean is_wary,
                    const FlProgress *progress,
                    GError **error)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "file", FL_COLUMN_TEXT },
    { "line", FL_COLUMN_INTEGER },
    { "kind", FL_COLUMN_TEXT },
    { "fault", FL_COLUMN_INTEGER },
    { "place", FL_COLUMN_TEXT },
    { "class", FL_COLUMN_TEXT },
    { "method", FL_COLUMN_TEXT },
    { "method_first", FL_COLUMN_INTEGER },
    { "method_last", FL_COLUMN_INTEGER },
    { "measured", FL_COLUMN_TEXT },
    { "match", FL_COLUMN_TEXT },
    { NULL },
  };
  g_autoptr (FlBatch) batch = fl_batch_new (_ ("Finding faults"), bugs->len, progress);
  g_autoptr (FlWarningLimiter) limiter = fl_warning_limiter_new (progress);
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (GError) failure = NULL;

      if (!list_bug ((Listing){ study, bug, version, table }, is_wary,
                     fl_warning_limiter_get_progress (limiter), &failure)
          && failure != NULL && g_error_matches (failure, FL_ERROR, FL_ERROR_ABSENT))
        {
          fl_progress_warn (fl_warning_limiter_get_progress (limiter), _ ("%s is left out: %s"),
                            bug->name, failure->message);
          g_clear_error (&failure);
        }
      fl_batch_item_done (batch, bug->name, failure);
    }

  fl_batch_finish (batch, error);

  return table;
}
