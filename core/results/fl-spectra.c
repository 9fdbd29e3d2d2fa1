/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-spectra.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-lock.h"
#include "formats/fl-packed.h"
#include "results/fl-sources.h"
#include "results/fl-spectrum-slot.h"
#include "results/fl-stored-rankings.h"
#include "spectrum/fl-measurement.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-bug-commits.h"
#include "study/fl-version.h"

char *
fl_spectra_dup_path (FlStudy *study, const FlBug *bug, FlVersion version)
{
  return fl_spectrum_slot_dup_path (&(FlSpectrumSlot){ study, bug, version });
}

char *
fl_spectra_dup_side_path (FlStudy *study, const FlBug *bug, FlVersion version, const char *side)
{
  return fl_spectrum_slot_dup_path (&(FlSpectrumSlot){ study, bug, version, side });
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
  g_autoptr (GError) failure = NULL;
  gboolean needed = FALSE;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    needed |= is_untried_failure (fl_spectrum_get_test (spectrum, i));

  if (needed && !fl_spectra_load (study, bug, FL_VERSION_FIXED, &fixed, cancellable, &failure)
      && !fl_error_is_staleness (failure))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  if (fixed == NULL || fixed->spectrum == NULL)
    return TRUE;

  for (guint i = 0; i < fl_spectrum_get_n_tests (fixed->spectrum); i++)
    if (fl_test_has_failed (fl_spectrum_get_test (fixed->spectrum, i)))
      g_hash_table_add (failing, (gpointer) fl_spectrum_get_test (fixed->spectrum, i)->name);

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (is_untried_failure (fl_spectrum_get_test (spectrum, i))
        && g_hash_table_contains (failing, fl_spectrum_get_test (spectrum, i)->name))
      fl_spectrum_edit_test (spectrum, i)->relation = FL_RELATION_UNRELATED;

  return TRUE;
}

/* Drops the results of trial runs that were made with another fix or with other triggering tests.
 */
static void
drop_old_trials (const FlBugVersion *stored)
{
  FlSpectrum *spectrum = stored->measurement->spectrum;
  gboolean has_other_fix = fl_staleness_has_other_fix (stored->measurement);

  if (has_other_fix || fl_staleness_has_other_triggers (stored))
    fl_measurement_set (stored->measurement, FL_PROVENANCE_TRIGGERS, NULL);
  for (guint i = 0; has_other_fix && spectrum != NULL && i < fl_spectrum_get_n_tests (spectrum);
       i++)
    fl_spectrum_edit_test (spectrum, i)->relation = FL_RELATION_UNKNOWN;
}

static void
apply_chosen_faults (const FlBugVersion *stored)
{
  g_autofree char *commit = fl_staleness_dup_commit (stored);
  FlFaults *chosen = commit != NULL
                         ? fl_bug_get_chosen_faults (stored->bug, stored->version, commit)
                         : NULL;

  if (chosen == NULL)
    return;

  g_clear_pointer (&stored->measurement->faults, g_array_unref);
  stored->measurement->faults = g_array_ref (chosen);
}

/* On vD4J, a triggering test that fails only at times still shows the bug. If the version was
 * collected, no other failure counts. */
static void
apply_triggers (const FlBug *bug, FlMeasurement *vd4j)
{
  g_auto (GStrv) triggers = fl_bug_dup_test_names (bug);

  for (guint i = 0;
       fl_bug_has_confirmed_tests (bug) && i < fl_spectrum_get_n_tests (vd4j->spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (vd4j->spectrum, i);
      gboolean is_other = fl_test_has_failed (test) && fl_measurement_is_collected (vd4j);

      if (fl_test_is_flaky_failure (test)
          && fl_test_name_is_among (test->name, (const char *const *) triggers))
        fl_spectrum_edit_test (vd4j->spectrum, i)->is_expected = TRUE;

      for (GStrv trigger = triggers; is_other && *trigger != NULL; trigger++)
        is_other = !fl_test_name_stands_for (test->name, *trigger);
      if (is_other)
        fl_spectrum_edit_test (vd4j->spectrum, i)->is_left_out = TRUE;
    }
}

/* The command that made an experiment's spectrum; NULL for a version's own. */
static const char *
name_experiment (const FlSpectrumSlot *slot)
{
  for (gboolean is_soft = FALSE; is_soft <= TRUE; is_soft++)
    if (g_strcmp0 (slot->side, fl_treatment_get_name (FL_TREATMENT_CUT, is_soft)) == 0)
      return "soften --reverse";

  return slot->side != NULL ? "soften" : NULL;
}

/* Fails if @measurement is out of date. Otherwise it marks which of the failures count. */
static gboolean
judge_tests (const FlSpectrumSlot *slot,
             FlMeasurement *measurement,
             GCancellable *cancellable,
             GError **error)
{
  FlBugVersion stored = fl_spectrum_slot_fill (slot, measurement);

  if (!fl_staleness_check (&stored, name_experiment (slot), error))
    return FALSE;

  drop_old_trials (&stored);
  if (slot->version == FL_VERSION_VD4J && measurement->spectrum != NULL)
    apply_triggers (slot->bug, measurement);

  return slot->version == FL_VERSION_FIXED || measurement->spectrum == NULL
         || mark_unrelated (slot->study, slot->bug, measurement->spectrum, cancellable, error);
}

static FlMeasurement *
load (const FlSpectrumSlot *slot, GCancellable *cancellable, GError **error)
{
  g_autofree char *path = fl_spectrum_slot_dup_path (slot);
  g_autoptr (FlMeasurement) measurement = fl_packed_read (path, cancellable, error);
  FlBugVersion stored = fl_spectrum_slot_fill (slot, measurement);

  if (measurement == NULL || !judge_tests (slot, measurement, cancellable, error))
    return NULL;

  apply_chosen_faults (&stored);
  fl_measurement_shorten_paths (measurement);

  return g_steal_pointer (&measurement);
}

FlMeasurement *
fl_spectra_load_outcomes (FlStudy *study, const FlBug *bug, FlVersion version)
{
  const FlSpectrumSlot slot = { study, bug, version };
  g_autofree char *path = fl_spectrum_slot_dup_path (&slot);
  g_autoptr (FlMeasurement) measurement = fl_packed_read_outcomes (path, NULL);

  return measurement != NULL && judge_tests (&slot, measurement, NULL, NULL)
             ? g_steal_pointer (&measurement)
             : NULL;
}

FlMeasurement *
fl_spectra_load_side (FlStudy *study,
                      const FlBug *bug,
                      FlVersion version,
                      const char *side,
                      GCancellable *cancellable,
                      GError **error)
{
  return load (&(FlSpectrumSlot){ study, bug, version, side }, cancellable, error);
}

gboolean
fl_spectra_load (FlStudy *study,
                 const FlBug *bug,
                 FlVersion version,
                 FlMeasurement **measurement,
                 GCancellable *cancellable,
                 GError **error)
{
  *measurement = NULL;
  if (!fl_spectra_has (study, bug, version))
    return TRUE;
  *measurement = load (&(FlSpectrumSlot){ study, bug, version }, cancellable, error);

  return *measurement != NULL;
}

FlMeasurement *
fl_spectra_peek (FlStudy *study, const FlBug *bug, FlVersion version, GError **error)
{
  g_autofree char *path = fl_spectra_dup_path (study, bug, version);
  FlMeasurement *measurement = g_file_test (path, G_FILE_TEST_EXISTS)
                                   ? fl_packed_read_provenance (path, error)
                                   : NULL;
  FlBugVersion stored = { study, bug, version, measurement };

  if (measurement == NULL || fl_measurement_get (measurement, FL_PROVENANCE_TRIGGERS) == NULL)
    return measurement;

  drop_old_trials (&stored);
  if (fl_staleness_judge (&stored) != FL_STALENESS_NONE)
    fl_measurement_set (measurement, FL_PROVENANCE_TRIGGERS, NULL);

  return measurement;
}

gboolean
fl_spectra_is_out_of_date (FlStudy *study, const FlBug *bug, FlVersion version)
{
  g_autoptr (FlMeasurement) measurement = fl_spectra_peek (study, bug, version, NULL);
  FlBugVersion stored = { study, bug, version, measurement };

  return measurement != NULL
         && (fl_staleness_judge (&stored) != FL_STALENESS_NONE
             || fl_staleness_is_other_vbuggy (&stored));
}

/* Removes the file at @path if @log is NULL. */
static gboolean
write_log (const char *path, GBytes *log, GError **error)
{
  if (log != NULL)
    return fl_file_write (path, log, error);

  return !g_file_test (path, G_FILE_TEST_EXISTS) || g_unlink (path) == 0
         || fl_fail_errno (error, path);
}

/* Whether there is anything at @path but the record of a failed build. A file that cannot be read
 * here may be a spectrum all the same. */
static gboolean
has_spectrum (const char *path)
{
  g_autoptr (FlMeasurement) stored = fl_packed_read_provenance (path, NULL);

  return stored != NULL ? fl_measurement_get (stored, FL_PROVENANCE_FAILURE) == NULL
                        : g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
commit (FlLock *lock, const char *path, FlMeasurement *measurement, GError **error)
{
  g_autoptr (GBytes) contents = fl_packed_encode (measurement);

  return fl_file_has_contents (path, contents) || fl_lock_commit (lock, contents, error);
}

/* Whether the file at @path holds @measurement already and is not out of date. The stored copy is
 * then the better one, since it may have source and fault lines that were found while the
 * repository was at hand. */
static gboolean
is_stored (const FlSpectrumSlot *slot,
           const char *path,
           FlMeasurement *measurement,
           GCancellable *cancellable)
{
  g_autoptr (FlMeasurement) other = fl_packed_read (path, cancellable, NULL);
  FlBugVersion stored = fl_spectrum_slot_fill (slot, other);
  g_autoptr (FlRepository) repository = other != NULL
                                            ? fl_project_open_repository (slot->bug->project, NULL)
                                            : NULL;
  g_autoptr (GBytes) ours = NULL;
  g_autoptr (GBytes) theirs = NULL;

  if (repository != NULL)
    fl_staleness_record (&stored, repository);
  if (other == NULL || fl_staleness_judge (&stored) != FL_STALENESS_NONE)
    return FALSE;

  if (fl_measurement_has_own_faults (other))
    g_clear_pointer (&other->faults, g_array_unref);
  fl_sources_forget (other);
  fl_staleness_forget (other);
  fl_measurement_set (other, FL_PROVENANCE_TOOL,
                      fl_measurement_get (measurement, FL_PROVENANCE_TOOL));
  fl_measurement_set (other, FL_PROVENANCE_OPTIONS,
                      fl_measurement_get (measurement, FL_PROVENANCE_OPTIONS));
  ours = fl_packed_encode (measurement);
  theirs = fl_packed_encode (other);

  return g_bytes_equal (ours, theirs);
}

/* Prepares to replace the spectrum at @path. It keeps a copy, pins the imported rankings to the old
 * tree, and stores the @log (nullable) of the new measurement. */
static gboolean
prepare_replacement (const FlSpectrumSlot *slot,
                     FlLock *lock,
                     const char *path,
                     GBytes *log,
                     GError **error)
{
  g_autoptr (FlMeasurement) former = fl_packed_read_provenance (path, NULL);
  g_autofree char *log_path = fl_spectrum_dup_log_path (path);

  return fl_lock_check_writable (lock, error)
         && (!has_spectrum (path) || fl_replaced_keep (path, error))
         && (former == NULL
             || fl_stored_rankings_pin (
                 &(FlBugVersion){ slot->study, slot->bug, slot->version, former }, error))
         && write_log (log_path, log, error);
}

static FlLock *
lock_slot (const char *path, GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return fl_file_make_folder (folder, error) ? fl_lock_acquire (path, cancellable, error) : NULL;
}

/* @log and @is_refused are NULL unless the collector made @measurement. */
static gboolean
save (const FlSpectrumSlot *slot,
      FlMeasurement *measurement,
      GBytes *log,
      gboolean *is_refused,
      GCancellable *cancellable,
      GError **error)
{
  g_autofree char *path = fl_spectrum_slot_dup_path (slot);
  g_autofree char *log_path = fl_spectrum_dup_log_path (path);
  g_autofree char *failed_log = fl_spectrum_dup_failed_log_path (path);
  g_autoptr (FlLock) lock = lock_slot (path, cancellable, error);
  g_autoptr (FlMeasurement) kept = NULL;

  if (lock == NULL)
    return FALSE;

  if (is_refused != NULL)
    {
      *is_refused = measurement->spectrum == NULL && has_spectrum (path);
      if (*is_refused)
        return write_log (failed_log, log, error);
      if (!write_log (failed_log, NULL, error))
        return FALSE;
    }

  fl_sources_forget (measurement);
  fl_staleness_forget (measurement);
  if (is_stored (slot, path, measurement, cancellable))
    kept = fl_packed_read (path, cancellable, NULL);
  if (kept != NULL)
    measurement = kept;

  if (slot->version == FL_VERSION_VBUGGY && fl_measurement_is_collected (measurement))
    fl_staleness_record_triggers (
        &(FlBugVersion){ slot->study, slot->bug, slot->version, measurement });
  if (!fl_spectrum_slot_update (slot, measurement, error))
    return FALSE;
  if (measurement->faults == NULL && measurement->spectrum != NULL)
    fl_progress_warn (slot->progress,
                      _ ("%s %s has no fault lines, and so no metrics. Give them with --faults."),
                      slot->bug->name, fl_version_names[slot->version]);

  if (kept == NULL && slot->side == NULL && !prepare_replacement (slot, lock, path, log, error))
    return FALSE;
  if (kept != NULL && log != NULL && !write_log (log_path, log, error))
    return FALSE;

  return commit (lock, path, measurement, error);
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
  return save (&(FlSpectrumSlot){ study, bug, version, .progress = progress }, measurement, NULL,
               NULL, cancellable, error);
}

gboolean
fl_spectra_save_run (FlStudy *study,
                     const FlBug *bug,
                     FlVersion version,
                     FlMeasurement *measurement,
                     const char *log,
                     gboolean *is_refused,
                     const FlProgress *progress,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (log, strlen (log));

  return save (&(FlSpectrumSlot){ study, bug, version, .progress = progress }, measurement,
               contents, is_refused, cancellable, error);
}

/* The path of the replaced spectrum @number, or for 0 of the latest. A writer that was killed may
 * have left a copy of the present spectrum, which is passed over. */
static char *
find_replaced (const FlSpectrumSlot *slot, const char *path, guint number, GError **error)
{
  g_autoptr (GArray) numbers = fl_replaced_list (path);
  g_autoptr (GBytes) present = fl_file_read (path, NULL);

  for (guint i = numbers->len; i > 0; i--)
    {
      guint candidate = g_array_index (numbers, guint, i - 1);
      g_autofree char *copy = fl_replaced_dup_path (path, candidate);

      if (number != 0 ? candidate == number
                      : present == NULL || !fl_file_has_contents (copy, present))
        return g_steal_pointer (&copy);
    }

  if (number != 0)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("%s %s has no replaced spectrum %u. --list shows those that it has."),
                 slot->bug->name, fl_version_names[slot->version], number);
  else
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND, _ ("no spectrum of %s %s was replaced."),
                 slot->bug->name, fl_version_names[slot->version]);

  return NULL;
}

gboolean
fl_spectra_restore (FlStudy *study,
                    const FlBug *bug,
                    FlVersion version,
                    guint number,
                    const FlProgress *progress,
                    GError **error)
{
  FlSpectrumSlot slot = { study, bug, version, .progress = progress };
  g_autofree char *path = fl_spectrum_slot_dup_path (&slot);
  g_autofree char *copy = find_replaced (&slot, path, number, error);
  g_autoptr (FlLock) lock = copy != NULL ? lock_slot (path, NULL, error) : NULL;
  g_autoptr (FlMeasurement) measurement = lock != NULL ? fl_packed_read (copy, NULL, error) : NULL;
  g_autofree char *log_path = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (GBytes) log = NULL;

  if (measurement == NULL || !fl_spectrum_slot_update (&slot, measurement, error))
    return FALSE;

  contents = fl_packed_encode (measurement);
  log_path = fl_spectrum_dup_log_path (copy);
  log = fl_file_read (log_path, NULL);

  return fl_file_has_contents (path, contents)
         || (prepare_replacement (&slot, lock, path, log, error)
             && fl_lock_commit (lock, contents, error));
}

gboolean
fl_spectra_save_side (FlStudy *study,
                      const FlBug *bug,
                      FlVersion version,
                      const char *side,
                      FlMeasurement *measurement,
                      GError **error)
{
  return save (&(FlSpectrumSlot){ study, bug, version, side }, measurement, NULL, NULL, NULL,
               error);
}

gboolean
fl_spectra_save_triggers (FlStudy *study,
                          const FlBug *bug,
                          const char *triggers,
                          const char *fingerprint,
                          GCancellable *cancellable,
                          GError **error)
{
  FlSpectrumSlot slot = { study, bug, FL_VERSION_VBUGGY };
  g_autofree char *path = fl_spectrum_slot_dup_path (&slot);
  g_autoptr (FlLock) lock = fl_lock_acquire (path, cancellable, error);
  g_autoptr (FlMeasurement) measurement = lock != NULL ? fl_packed_read (path, cancellable, error)
                                                       : NULL;
  FlBugVersion stored = fl_spectrum_slot_fill (&slot, measurement);

  if (measurement == NULL)
    return FALSE;

  fl_measurement_set (measurement, FL_PROVENANCE_TRIGGERS, triggers);
  fl_measurement_set (measurement, FL_PROVENANCE_FINGERPRINT, fingerprint);
  fl_staleness_record_triggers (&stored);

  return fl_spectrum_slot_update (&slot, measurement, error)
         && commit (lock, path, measurement, error);
}

static void
infer_vblind (const FlSpectrumSlot *slot, FlMeasurement *measurement)
{
  FlBugVersion stored = fl_spectrum_slot_fill (slot, measurement);
  g_autoptr (FlMeasurement) vbuggy = fl_spectra_peek (slot->study, slot->bug, FL_VERSION_VBUGGY,
                                                      NULL);
  g_autoptr (FlRepository) repository = fl_project_open_repository (slot->bug->project, NULL);

  if (vbuggy != NULL && repository != NULL)
    fl_staleness_infer_vblind (&stored, vbuggy, repository);
}

static gboolean
refresh (const FlSpectrumSlot *slot, GCancellable *cancellable, GError **error)
{
  g_autofree char *path = fl_spectrum_slot_dup_path (slot);
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (FlLock) lock = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  lock = fl_lock_acquire (path, cancellable, error);
  measurement = lock != NULL ? fl_packed_read (path, cancellable, error) : NULL;
  if (measurement == NULL)
    return FALSE;

  if (slot->version == FL_VERSION_VBLIND)
    infer_vblind (slot, measurement);

  return fl_spectrum_slot_update (slot, measurement, error)
         && commit (lock, path, measurement, error);
}

gboolean
fl_spectra_refresh (FlStudy *study,
                    const FlBug *bug,
                    const FlProgress *progress,
                    GCancellable *cancellable,
                    GError **error)
{
  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    {
      if (!refresh (&(FlSpectrumSlot){ study, bug, version, .progress = progress }, cancellable,
                    error))
        return FALSE;

      for (FlTreatment treatment = FL_TREATMENT_SOFTEN; treatment <= FL_TREATMENT_CUT; treatment++)
        for (gboolean is_soft = FALSE; is_soft <= TRUE; is_soft++)
          if (!refresh (&(FlSpectrumSlot){ study, bug, version,
                                           fl_treatment_get_name (treatment, is_soft) },
                        cancellable, error))
            return FALSE;
    }

  return TRUE;
}
