/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-mutation-store.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-names.h"
#include "mutation/fl-mutation-file.h"
#include "study/fl-experiment.h"
#include "study/fl-store.h"
#include "study/fl-study-file.h"

static gboolean
store_sources (FlStudy *study, gpointer data, GError **error)
{
  FlMutationRun *mutation_run = data;

  for (guint i = 0; i < mutation_run->files->len; i++)
    {
      FlMutatedFile *file = fl_mutation_run_get_file (mutation_run, i);

      g_free (file->hash);
      file->hash = fl_store_put (fl_study_get_folder (study), FL_STORE_SOURCES, file->text, error);
      if (file->hash == NULL)
        return FALSE;
    }

  return TRUE;
}

gboolean
fl_mutation_runs_save (const char *path,
                       FlMutationRun *mutation_run,
                       GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (FlStudy) study = fl_study_edit (path, store_sources, mutation_run, cancellable, error);
  g_autoptr (GBytes) contents = study != NULL ? fl_mutation_run_encode (mutation_run) : NULL;

  return contents != NULL
         && fl_experiment_save (path, FL_EXPERIMENT_SCORES, mutation_run->name, contents,
                                cancellable, error);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strverscmp ((*(FlMutationRun *const *) a)->name, (*(FlMutationRun *const *) b)->name);
}

GPtrArray *
fl_mutation_runs_load (FlStudy *study, const FlSelection *selection, GError **error)
{
  g_auto (GStrv) paths = fl_experiment_list_files (study, FL_EXPERIMENT_SCORES);
  GPtrArray *mutation_runs = fl_mutation_runs_new ();

  for (GStrv path = paths; *path != NULL; path++)
    {
      g_autoptr (FlMutationRun) mutation_run = fl_mutation_run_load (
          *path, error != NULL && *error == NULL ? error : NULL);

      if (mutation_run != NULL && fl_experiment_is_selected (mutation_run->bug, study, selection))
        g_ptr_array_add (mutation_runs, g_steal_pointer (&mutation_run));
    }
  g_ptr_array_sort (mutation_runs, compare_names);

  return mutation_runs;
}

static gboolean
has_name (gconstpointer mutation_run, gconstpointer name)
{
  return fl_names_equal (((const FlMutationRun *) mutation_run)->name, name);
}

static gboolean
is_among (const FlMutationRun *mutation_run, const char *const *names)
{
  while (*names != NULL && !has_name (mutation_run, *names))
    names++;

  return *names != NULL;
}

gboolean
fl_mutation_runs_narrow (GPtrArray *mutation_runs, const char *const *names, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  if (mutation_runs->len == 0)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("there is no SBFL score to show. “score” adds one."));

  for (guint i = 0; i < mutation_runs->len; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "",
                            ((FlMutationRun *) mutation_runs->pdata[i])->name);
  for (const char *const *name = names; name != NULL && *name != NULL; name++)
    if (!g_ptr_array_find_with_equal_func (mutation_runs, *name, has_name, NULL))
      return fl_fail (error, FL_ERROR_NOT_FOUND,
                      _ ("there is no subject “%s”. The subjects are %s."), *name, known->str);

  for (guint i = mutation_runs->len; names != NULL && i > 0; i--)
    if (!is_among (mutation_runs->pdata[i - 1], names))
      g_ptr_array_remove_index (mutation_runs, i - 1);

  return TRUE;
}

static char *
read_source (const FlMutatedFile *file, FlStudy *study, GError **error)
{
  g_autoptr (GBytes) contents = fl_store_get (fl_study_get_folder (study), FL_STORE_SOURCES,
                                              file->hash != NULL ? file->hash : "", error);

  return contents != NULL ? fl_text_decode_bytes (contents) : NULL;
}

FlListing *
fl_mutation_run_make_listing (const FlMutationRun *mutation_run,
                              FlStudy *study,
                              guint file,
                              guint suite,
                              gboolean counts,
                              GError **error)
{
  char *text = read_source (fl_mutation_run_get_file (mutation_run, file), study, error);
  FlListing *listing = text != NULL ? fl_listing_new_plain (
                           fl_mutation_run_get_file (mutation_run, file)->path, text)
                                    : NULL;

  for (guint i = 0; listing != NULL && i < mutation_run->mutants->len; i++)
    {
      const FlMutant *mutant = mutation_run->mutants->pdata[i];
      FlListingLine *line;

      if (mutant->file != file || mutant->line < 1 || mutant->line > listing->n_lines)
        continue;

      line = &listing->lines[mutant->line - 1];
      line->score = fmax (line->score, 0) + fl_mutant_result_get_rscore (&mutant->results[suite]);
      line->rank = fmax (line->rank, 0) + 1;
      line->faulty |= !fl_mutant_result_is_kill (&mutant->results[suite]);
    }

  for (guint i = 0; listing != NULL && i < listing->n_lines; i++)
    {
      FlListingLine *line = &listing->lines[i];

      line->score /= line->rank;
      line->rank = counts ? line->rank : line->score;
    }

  return listing;
}

guint
fl_mutation_run_find_hardest_line (const FlListing *listing)
{
  double lowest = INFINITY;
  guint hardest = 1;

  for (guint i = 0; i < listing->n_lines; i++)
    if (listing->lines[i].score < lowest)
      {
        lowest = listing->lines[i].score;
        hardest = i + 1;
      }

  return hardest;
}
