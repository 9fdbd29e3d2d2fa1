/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-spectrum-slot.h"

#include <glib/gi18n.h>

#include "base/fl-draft.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "results/fl-bug-faults.h"
#include "results/fl-sources.h"
#include "spectrum/fl-counting.h"
#include "study/fl-bug-commits.h"

static void
warn_of_gaps (const FlSpectrumSlot *slot, FlSpectrum *spectrum)
{
  const FlFile *misfit = NULL;
  const FlFile *missing = NULL;
  guint n_misfits = 0;
  guint n_missing = 0;

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const FlFile *file = fl_spectrum_get_file (spectrum, i);

      if (file->misfit != 0 && n_misfits++ == 0)
        misfit = file;
      if (file->misfit == 0 && file->hash == NULL && n_missing++ == 0)
        missing = file;
    }

  if (misfit != NULL)
    fl_progress_warn (
        slot->progress,
        ngettext (
            "%s %s: %u file is not the source that was measured, and gets no heatmap: %s:%u does "
            "not hold the code that the spectrum has there. Is the commit right?",
            "%s %s: %u files are not the source that was measured, and get no heatmap. For one, "
            "%s:%u does not hold the code that the spectrum has there. Is the commit right?",
            n_misfits),
        slot->bug->name, fl_version_names[slot->version], n_misfits, misfit->path, misfit->misfit);
  if (missing != NULL)
    fl_progress_warn (
        slot->progress,
        ngettext (
            "%s %s: %u file of the spectrum is not in the repository, and gets no heatmap: %s.",
            "%s %s: %u files of the spectrum are not in the repository, and get no heatmap. One is "
            "%s.",
            n_missing),
        slot->bug->name, fl_version_names[slot->version], n_missing, missing->name);
}

static void
warn_of_doubt (const FlSpectrumSlot *slot, FlMeasurement *measurement)
{
  FlBugVersion stored = fl_spectrum_slot_fill (slot, measurement);
  g_autofree char *doubt = fl_staleness_dup_doubt (&stored);

  if (doubt != NULL)
    fl_progress_warn (slot->progress, _ ("%s %s: is this the right spectrum? %s"), slot->bug->name,
                      fl_version_names[slot->version], doubt);
}

static void
warn_of_no_source (const FlSpectrumSlot *slot, FlMeasurement *measurement, const GError *obstacle)
{
  if (measurement->spectrum != NULL
      && fl_measurement_get (measurement, FL_PROVENANCE_SOURCE) == NULL)
    fl_progress_warn (slot->progress, _ ("%s %s has its ranking, but no source yet: %s"),
                      slot->bug->name, fl_version_names[slot->version], obstacle->message);
}

/* Lines of a file that is not the source that was measured would be the wrong lines. */
static gboolean
lie_in_misfit (FlFaults *faults, FlSpectrum *spectrum)
{
  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    for (guint j = 0; fl_spectrum_get_file (spectrum, i)->misfit != 0 && j < faults->len; j++)
      if (g_str_equal (fl_faults_get (faults, j)->file, fl_spectrum_get_path (spectrum, i)))
        return TRUE;

  return FALSE;
}

/* Whether @faults, as the fault finder gives them, say where the faults of @measurement are. Only
 * vBuggy can be older than the faulty code, and BugsJS's vBuggy is the fix's parent. */
static gboolean
are_usable (const FlSpectrumSlot *slot, FlFaults *faults, FlMeasurement *measurement)
{
  const char *method = fl_measurement_get (measurement, FL_PROVENANCE_METHOD);

  if (faults->len == 0)
    return slot->version == FL_VERSION_VBUGGY && g_strcmp0 (method, FL_METHOD_BUGSJS) != 0;

  return g_strcmp0 (method, FL_METHOD_ATTACH) != 0 || measurement->spectrum == NULL
         || !lie_in_misfit (faults, measurement->spectrum);
}

/* Lines that the user has chosen for this very version are not stored but applied on reading, so
 * that those of the fix are there when the choice is taken back. */
static void
find_faults (const FlSpectrumSlot *slot,
             FlMeasurement *measurement,
             FlRepository *repository,
             FlSnapshot *tree,
             const char *faulty)
{
  FlBugVersion stored = fl_spectrum_slot_fill (slot, measurement);
  FlBug unchosen = *slot->bug;
  g_autoptr (GError) obstacle = NULL;
  g_autoptr (FlFaults) faults = NULL;

  unchosen.chosen_faults[slot->version == FL_VERSION_VBUGGY ? FL_VERSION_VBUGGY : FL_VERSION_VD4J] =
      (FlChosenFaults){ NULL };
  faults = fl_bug_find_faults (slot->study, &unchosen, slot->version, repository, tree,
                               measurement->spectrum, &obstacle);
  if (faults == NULL)
    fl_progress_warn (slot->progress, _ ("the faulty lines of %s %s cannot be found: %s"),
                      slot->bug->name, fl_version_names[slot->version], obstacle->message);
  if (faults == NULL && !g_error_matches (obstacle, FL_ERROR, FL_ERROR_ABSENT))
    return;

  g_clear_pointer (&measurement->faults, g_array_unref);
  if (faults != NULL && are_usable (slot, faults, measurement))
    measurement->faults = g_steal_pointer (&faults);
  fl_staleness_record_faults (&stored, faulty);
}

/* vD4J's recipe as text, if the measurement's fault lines are for Faultline to find; else NULL. */
static char *
dup_fault_origin (const FlSpectrumSlot *slot, FlMeasurement *measurement, FlRepository *repository)
{
  g_autoptr (FlRecipe) recipe =
      measurement->faults == NULL || fl_measurement_has_own_faults (measurement)
          ? fl_recipe_new (slot->bug, FL_VERSION_VD4J, NULL, repository, NULL)
          : NULL;

  return recipe != NULL ? fl_recipe_to_string (recipe) : NULL;
}

static gboolean
lacks_source (const FlSpectrumSlot *slot, FlMeasurement *measurement, const char *wanted)
{
  return measurement->spectrum != NULL
         && (g_strcmp0 (fl_measurement_get (measurement, FL_PROVENANCE_SOURCE), wanted) != 0
             || !fl_sources_are_present (measurement->spectrum, fl_study_get_folder (slot->study)));
}

static gboolean
update_source_and_faults (const FlSpectrumSlot *slot,
                          FlMeasurement *measurement,
                          FlRepository *repository,
                          const FlRecipe *recipe,
                          GError **error)
{
  FlBugVersion stored = fl_spectrum_slot_fill (slot, measurement);
  g_autofree char *wanted = fl_recipe_to_string (recipe);
  g_autofree char *faulty = dup_fault_origin (slot, measurement, repository);
  gboolean needs_source = lacks_source (slot, measurement, wanted);
  gboolean needs_faults = faulty != NULL
                          && (needs_source || fl_staleness_needs_faults (&stored, faulty));
  g_autoptr (GError) obstacle = NULL;
  g_autoptr (FlSnapshot) tree = NULL;

  if (!needs_source && !needs_faults)
    return TRUE;

  if (needs_source)
    fl_sources_forget (measurement);
  tree = fl_recipe_make_tree (recipe, slot->study, slot->bug, repository, &obstacle);
  if (tree == NULL)
    {
      warn_of_no_source (slot, measurement, obstacle);
      return TRUE;
    }

  if (needs_source
      && !fl_sources_gather (measurement, tree, fl_study_get_folder (slot->study), error))
    return FALSE;
  if (needs_faults)
    find_faults (slot, measurement, repository, tree, faulty);
  if (!needs_source)
    return TRUE;

  fl_measurement_set (measurement, FL_PROVENANCE_SOURCE, wanted);
  warn_of_gaps (slot, measurement->spectrum);

  return TRUE;
}

gboolean
fl_spectrum_slot_update (const FlSpectrumSlot *slot, FlMeasurement *measurement, GError **error)
{
  FlBugVersion stored = fl_spectrum_slot_fill (slot, measurement);
  g_autoptr (GError) obstacle = NULL;
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (FlRecipe) recipe = NULL;

  if (fl_recipe_check_patch (slot->bug, slot->version, &obstacle))
    repository = fl_project_open_repository (slot->bug->project, &obstacle);
  else
    fl_sources_forget (measurement);

  if (repository != NULL)
    {
      fl_staleness_record (&stored, repository);
      if (fl_staleness_judge (&stored) < FL_STALENESS_OTHER_TREE)
        recipe = fl_recipe_new (slot->bug, slot->version,
                                fl_measurement_get (measurement, FL_PROVENANCE_COMMIT), repository,
                                &obstacle);
    }

  if (obstacle != NULL)
    warn_of_no_source (slot, measurement, obstacle);
  if (recipe != NULL)
    {
      warn_of_doubt (slot, measurement);
      if (!update_source_and_faults (slot, measurement, repository, recipe, error))
        return FALSE;
    }

  g_clear_error (&obstacle);
  if (!fl_staleness_check (&stored, NULL, &obstacle))
    fl_progress_warn (slot->progress, "%s", obstacle->message);

  return TRUE;
}

char *
fl_spectrum_slot_dup_path (const FlSpectrumSlot *slot)
{
  g_autofree char *stem = g_strjoin (".", fl_version_names[slot->version], slot->side, NULL);
  g_autofree char *name = g_strconcat (stem, ".flspec", NULL);

  return g_build_filename (fl_study_get_folder (slot->study), "spectra", slot->bug->name, name,
                           NULL);
}

#define SUFFIX ".flspec"

static char *
dup_folder (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return g_build_filename (parent, "replaced", NULL);
}

static char *
dup_stem (const char *path)
{
  return g_strndup (path, strlen (path) - strlen (SUFFIX));
}

char *
fl_spectrum_dup_log_path (const char *spectrum_path)
{
  g_autofree char *stem = dup_stem (spectrum_path);

  return g_strconcat (stem, ".log", NULL);
}

char *
fl_spectrum_dup_failed_log_path (const char *path)
{
  g_autofree char *stem = dup_stem (path);

  return g_strconcat (stem, ".failed.log", NULL);
}

char *
fl_replaced_dup_path (const char *path, guint number)
{
  g_autofree char *folder = dup_folder (path);
  g_autofree char *version = dup_stem (fl_path_get_name (path));

  return g_strdup_printf ("%s/%s.%u" SUFFIX, folder, version, number);
}

GArray *
fl_replaced_list (const char *path)
{
  g_autofree char *folder = dup_folder (path);
  g_auto (GStrv) names = fl_folder_list_names (folder);
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (GStrv name = names; *name != NULL; name++)
    {
      const char *dot = strchr (*name, '.');
      guint number = dot != NULL ? (guint) g_ascii_strtoull (dot + 1, NULL, 10) : 0;
      g_autofree char *expected = fl_replaced_dup_path (path, number);

      if (number > 0 && g_str_equal (fl_path_get_name (expected), *name))
        g_array_append_val (numbers, number);
    }
  g_array_sort (numbers, fl_compare_indexes);

  return numbers;
}

static gboolean
write_copy (const char *path, const char *copy, GBytes *contents, GError **error)
{
  if (!fl_file_write_with_parents (copy, contents, error))
    return FALSE;

  fl_draft_inherit_mode (copy, path);

  return TRUE;
}

static gboolean
copy_log (const char *path, const char *copy, GError **error)
{
  g_autofree char *from = fl_spectrum_dup_log_path (path);
  g_autofree char *to = fl_spectrum_dup_log_path (copy);
  g_autoptr (GBytes) log = NULL;

  if (!g_file_test (from, G_FILE_TEST_EXISTS))
    return TRUE;

  log = fl_file_read (from, error);

  return log != NULL && write_copy (from, to, log, error);
}

gboolean
fl_replaced_keep (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = fl_file_read (path, error);
  g_autoptr (GArray) numbers = fl_replaced_list (path);
  guint number = numbers->len > 0 ? g_array_index (numbers, guint, numbers->len - 1) : 0;
  g_autofree char *copy = fl_replaced_dup_path (path, number);

  if (contents == NULL)
    return FALSE;
  if (number > 0 && fl_file_has_contents (copy, contents))
    return TRUE;

  while (number == 0 || g_file_test (copy, G_FILE_TEST_EXISTS))
    {
      g_free (copy);
      copy = fl_replaced_dup_path (path, ++number);
    }

  /* The log goes first, so that a copy of the spectrum is never without it. */
  return copy_log (path, copy, error) && write_copy (path, copy, contents, error);
}
