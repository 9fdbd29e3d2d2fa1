#include "study/fl-spectra.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "base/fl-lock.h"
#include "base/fl-text.h"
#include "formats/fl-packed.h"
#include "study/fl-bug-commits.h"
#include "study/fl-recipe.h"
#include "study/fl-sources.h"

/* One version of one bug. */
typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlVersion version;
  const FlProgress *progress;
} Slot;

char *
fl_spectra_dup_path (FlStudy *study, const FlBug *bug, FlVersion version)
{
  g_autofree char *name = g_strconcat (fl_version_names[version], ".flspec", NULL);

  return g_build_filename (fl_study_get_folder (study), "spectra", bug->name, name, NULL);
}

gboolean
fl_spectra_has (FlStudy *study, const FlBug *bug, FlVersion version)
{
  g_autofree char *path = fl_spectra_dup_path (study, bug, version);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
is_untried_failure (const FlTest *test)
{
  return fl_test_has_failed (test) && test->relation == FL_RELATION_UNKNOWN
         && !fl_test_is_anonymous (test);
}

static gboolean
mark_unrelated (FlStudy *study,
                const FlBug *bug,
                FlSpectrum *spectrum,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (GHashTable) failing = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (FlMeasurement) fixed = NULL;
  gboolean needed = FALSE;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    needed |= is_untried_failure (fl_spectrum_get_test (spectrum, i));

  if (needed && !fl_spectra_load (study, bug, FL_VERSION_FIXED, &fixed, cancellable, error))
    return FALSE;
  if (fixed == NULL || fixed->spectrum == NULL)
    return TRUE;

  for (guint i = 0; i < fl_spectrum_get_n_tests (fixed->spectrum); i++)
    if (fl_test_has_failed (fl_spectrum_get_test (fixed->spectrum, i)))
      g_hash_table_add (failing, (gpointer) fl_spectrum_get_test (fixed->spectrum, i)->name);

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (is_untried_failure (fl_spectrum_get_test (spectrum, i))
        && g_hash_table_contains (failing, fl_spectrum_get_test (spectrum, i)->name))
      fl_spectrum_set_relation (spectrum, i, FL_RELATION_UNRELATED);

  return TRUE;
}

gboolean
fl_spectra_load (FlStudy *study,
                 const FlBug *bug,
                 FlVersion version,
                 FlMeasurement **measurement,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autofree char *path = fl_spectra_dup_path (study, bug, version);

  *measurement = NULL;
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  *measurement = fl_packed_read (path, cancellable, error);
  if (*measurement != NULL && (*measurement)->spectrum != NULL && version != FL_VERSION_FIXED
      && !mark_unrelated (study, bug, (*measurement)->spectrum, cancellable, error))
    g_clear_pointer (measurement, fl_measurement_unref);

  return *measurement != NULL;
}

FlMeasurement *
fl_spectra_peek (FlStudy *study, const FlBug *bug, FlVersion version, GError **error)
{
  g_autofree char *path = fl_spectra_dup_path (study, bug, version);

  return g_file_test (path, G_FILE_TEST_EXISTS) ? fl_packed_read_provenance (path, error) : NULL;
}

static char *
get_log_path (FlStudy *study, const FlBug *bug, FlVersion version)
{
  g_autofree char *name = g_strconcat (fl_version_names[version], ".log", NULL);

  return g_build_filename (fl_study_get_folder (study), "spectra", bug->name, name, NULL);
}

gboolean
fl_spectra_save_log (FlStudy *study,
                     const FlBug *bug,
                     FlVersion version,
                     const char *log,
                     GError **error)
{
  g_autofree char *path = get_log_path (study, bug, version);
  g_autoptr (GBytes) contents = g_bytes_new_static (log, strlen (log));

  return fl_file_write_with_parents (path, contents, error);
}

static void
warn_of_gaps (const Slot *slot, FlSpectrum *spectrum)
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
check_commit (const Slot *slot,
              FlMeasurement *measurement,
              const FlRecipe *recipe,
              FlRepository *repository)
{
  g_autofree char *expected = fl_recipe_dup_expected (recipe, slot->bug, slot->version, repository);
  g_autofree char *doubt = NULL;

  fl_measurement_set (measurement, FL_PROVENANCE_EXPECTED, expected);
  doubt = fl_measurement_dup_doubt (measurement);
  if (doubt != NULL)
    fl_progress_warn (slot->progress, _ ("%s %s: is this the right spectrum? %s"), slot->bug->name,
                      fl_version_names[slot->version], doubt);
}

/* Source that was found once stays while the repository is away, but not once it is known to be
 * the wrong source. */
static gboolean
update_source (const Slot *slot, FlMeasurement *measurement, GError **error)
{
  const char *folder = fl_study_get_folder (slot->study);
  g_autofree char *had = g_strdup (fl_measurement_get (measurement, FL_PROVENANCE_SOURCE));
  g_autoptr (GError) obstacle = NULL;
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (FlRecipe) recipe = NULL;
  g_autoptr (FlSnapshot) snapshot = NULL;
  g_autofree char *wanted = NULL;

  if (fl_recipe_check_patch (slot->bug, slot->version, &obstacle))
    repository = fl_project_open_repository (slot->bug->project, &obstacle);
  else
    fl_sources_forget (measurement);

  if (repository != NULL)
    recipe = fl_recipe_new (slot->bug, slot->version,
                            fl_measurement_get (measurement, FL_PROVENANCE_COMMIT), repository,
                            &obstacle);

  if (recipe != NULL)
    {
      wanted = fl_recipe_to_string (recipe);
      check_commit (slot, measurement, recipe, repository);
      if (g_strcmp0 (had, wanted) == 0 && fl_sources_are_present (measurement->spectrum, folder))
        return TRUE;

      if (had != NULL && !g_str_has_prefix (had, recipe->commit))
        fl_progress_warn (slot->progress,
                          _ ("%s %s is now at commit %.8s, and was at %.8s when its spectrum was "
                             "stored. Is that still the right spectrum?"),
                          slot->bug->name, fl_version_names[slot->version], recipe->commit, had);

      fl_sources_forget (measurement);
      snapshot = fl_recipe_follow (recipe, slot->study, slot->bug, repository, &obstacle);
    }

  if (snapshot == NULL)
    {
      if (fl_measurement_get (measurement, FL_PROVENANCE_SOURCE) == NULL)
        fl_progress_warn (slot->progress, _ ("%s %s has its ranking, but no source yet: %s"),
                          slot->bug->name, fl_version_names[slot->version], obstacle->message);
      return TRUE;
    }

  if (!fl_sources_gather (measurement, snapshot, folder, error))
    return FALSE;
  fl_measurement_set (measurement, FL_PROVENANCE_SOURCE, wanted);
  warn_of_gaps (slot, measurement->spectrum);

  return TRUE;
}

static gboolean
update_and_commit (const Slot *slot,
                   FlMeasurement *measurement,
                   FlLock *lock,
                   const char *path,
                   GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (measurement->spectrum != NULL && !update_source (slot, measurement, error))
    return FALSE;
  contents = fl_packed_encode (measurement);

  return fl_file_has_contents (path, contents) || fl_lock_commit (lock, contents, error);
}

/* Whether the stored measurement is @measurement, which has no source, apart from its own. */
static gboolean
is_stored (const char *path, FlMeasurement *measurement, GCancellable *cancellable)
{
  g_autoptr (FlMeasurement) stored = fl_packed_read (path, cancellable, NULL);
  g_autoptr (GBytes) one = NULL;
  g_autoptr (GBytes) other = NULL;

  if (stored == NULL)
    return FALSE;

  fl_sources_forget (stored);
  fl_measurement_set (stored, FL_PROVENANCE_EXPECTED, NULL);
  one = fl_packed_encode (stored);
  other = fl_packed_encode (measurement);

  return g_bytes_equal (one, other);
}

gboolean
fl_spectra_save (FlStudy *study,
                 const FlBug *bug,
                 FlVersion version,
                 FlMeasurement *measurement,
                 const FlProgress *progress,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autofree char *path = fl_spectra_dup_path (study, bug, version);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (FlLock) lock = fl_file_make_folder (folder, error)
                                ? fl_lock_acquire (path, cancellable, error)
                                : NULL;
  g_autoptr (FlMeasurement) kept = NULL;

  if (lock == NULL)
    return FALSE;

  fl_sources_forget (measurement);
  fl_measurement_set (measurement, FL_PROVENANCE_EXPECTED, NULL);
  if (is_stored (path, measurement, cancellable))
    kept = fl_packed_read (path, cancellable, NULL);

  return update_and_commit (&(Slot){ study, bug, version, progress },
                            kept != NULL ? kept : measurement, lock, path, error);
}

gboolean
fl_spectra_refresh_sources (FlStudy *study,
                            const FlBug *bug,
                            const FlProgress *progress,
                            GCancellable *cancellable,
                            GError **error)
{
  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    {
      g_autofree char *path = fl_spectra_dup_path (study, bug, version);
      g_autoptr (FlMeasurement) measurement = NULL;
      g_autoptr (FlLock) lock = NULL;

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        continue;

      lock = fl_lock_acquire (path, cancellable, error);
      measurement = lock != NULL ? fl_packed_read (path, cancellable, error) : NULL;
      if (measurement == NULL
          || !update_and_commit (&(Slot){ study, bug, version, progress }, measurement, lock, path,
                                 error))
        return FALSE;
    }

  return TRUE;
}
