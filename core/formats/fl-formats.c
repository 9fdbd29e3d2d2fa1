/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-formats.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "coverage/fl-source-path.h"
#include "formats/fl-bugsjs.h"
#include "formats/fl-join.h"
#include "lists/fl-fault-list.h"

static const char *const report_folders[] = { "", "sfl/txt", "txt" };

/* Returns whether any file is within @root. */
static gboolean
name_files_from (FlSpectrum *spectrum, const char *root)
{
  g_autofree char *tidy = fl_source_path_tidy (root);
  gboolean holds_any = FALSE;

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const char *name = fl_spectrum_get_file (spectrum, i)->name;
      const char *path = fl_source_path_skip_root (name, tidy);

      if (path != name)
        fl_spectrum_set_source (spectrum, i, path, NULL, 0);
      holds_any |= path != name;
    }

  return holds_any;
}

/* Reads a format that has its own outcomes. */
static FlMeasurement *
read_spectrum (FlEntry *entry,
               const FlInputFormat *format,
               const FlReadOptions *options,
               GError **error)
{
  g_autoptr (FlMeasurement) measurement = NULL;

  if (options->results != NULL)
    fl_set_error_at (error, entry->path, 0,
                     _ ("this spectrum has its tests’ outcomes already. Leave out --results."));
  else
    measurement = format->read_spectrum (entry, options->progress, error);

  if (measurement == NULL || measurement->spectrum == NULL || options->root == NULL
      || name_files_from (measurement->spectrum, options->root) || options->is_root_implied)
    return g_steal_pointer (&measurement);

  fl_set_error_at (error, entry->path, 0,
                   _ ("no file of this spectrum is within %s. Leave out --root."), options->root);

  return NULL;
}

/* Whether @entry is in a folder within that of @other. */
static gboolean
is_below (FlEntry *entry, FlEntry *other)
{
  return strncmp (entry->name, other->name, fl_path_get_name (other->name) - other->name) == 0
         && !fl_entry_is_beside (entry, other);
}

/* The spectra with their own outcomes, the one nearest to the top first. */
static GPtrArray *
list_spectra (FlInventory *inventory)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  GPtrArray *spectra = g_ptr_array_new ();

  fl_inventory_list (inventory, FL_CONTENT_SPECTRUM, NULL, all);
  for (guint i = 0; i < all->len; i++)
    {
      FlEntry *entry = all->pdata[i];

      if (!g_ptr_array_find (fl_inventory_get (inventory, &fl_bugsjs_format), entry, NULL)
          || !fl_bugsjs_is_secondary (entry))
        g_ptr_array_insert (
            spectra, spectra->len > 0 && is_below (spectra->pdata[0], entry) ? 0 : -1, entry);
    }

  return spectra;
}

static gboolean
reject_several (FlBundle *bundle, FlEntry *one, FlEntry *other, GError **error)
{
  return fl_fail_at (
      error, fl_bundle_get_path (bundle), 0,
      fl_bundle_is_archive (bundle)
          ? _ ("this archive holds several spectra, such as %s and %s. Unpack it, and name one.")
          : _ ("this folder holds several spectra, such as %s and %s. Name one."),
      one->name, other->name);
}

static gboolean
check_alone (FlBundle *bundle, GPtrArray *spectra, GError **error)
{
  for (guint i = 1; i < spectra->len; i++)
    if (!is_below (spectra->pdata[i], spectra->pdata[0]))
      return reject_several (bundle, spectra->pdata[0], spectra->pdata[i], error);

  return TRUE;
}

static void
explain_absence (FlBundle *bundle, FlInventory *inventory, GError **error)
{
  const FlInputFormat *raw = fl_inventory_choose (inventory, FL_CONTENT_RAW);
  GPtrArray *archives = fl_inventory_get (inventory, &fl_archive_format);
  const char *path = fl_bundle_get_path (bundle);

  if (fl_bugsjs_detect (bundle))
    g_set_error (
        error, FL_ERROR, FL_ERROR_ABSENT,
        _ ("%s: BugsJS has no coverage for this bug. “import bugsjs” and “collect” measure it."),
        path);
  else if (raw != NULL)
    fl_set_error_at (error, ((FlEntry *) fl_inventory_get (inventory, raw)->pdata[0])->path, 0,
                     raw->becomes == &fl_gzoltar_format
                         ? _ ("GZoltar’s binary data has no line numbers. %s")
                         : _ ("this form of coverage does not give each test’s lines. %s"),
                     _ (raw->becomes->coverage_advice));
  else if (archives->len > 1)
    reject_several (bundle, archives->pdata[0], archives->pdata[1], error);
  else if (fl_inventory_choose (inventory, FL_CONTENT_OUTCOMES) != NULL)
    fl_set_error_at (error, path, 0,
                     _ ("there are tests’ outcomes here, but no coverage. Name the coverage, and "
                        "give these with --results."));
  else
    fl_set_error_at (
        error, path, 0,
        _ ("there is no spectrum here. Faultline reads GZoltar’s text report "
           "(matrix.txt, spectra.csv and tests.csv, or matrix and spectra), TCM, LCOV, "
           "coverage.py’s JSON, JaCoCo’s, Cobertura’s and Istanbul’s reports, BugsJS’s "
           "archives and its own .flspec files."));
}

/* A user cannot name a file within an archive, so a faults.csv in it is read with the spectrum. */
static gboolean
read_archived_faults (FlMeasurement *measurement,
                      FlEntry *part,
                      const FlProgress *progress,
                      GError **error)
{
  static const char *const places[] = { "faults.csv", "../faults.csv", "../../faults.csv" };

  for (gsize i = 0; i < G_N_ELEMENTS (places) && measurement->faults == NULL; i++)
    {
      FlEntry *entry = fl_entry_find_beside (part, places[i]);

      if (entry != NULL
          && (measurement->faults = fl_fault_list_read (entry, NULL, measurement->spectrum,
                                                        progress, error))
                 == NULL)
        return FALSE;
    }

  return TRUE;
}

/* Names the spectra and the coverage that were not read: all but the file @chosen, and but the
 * other reports in its @format. */
static void
warn_of_others (FlInventory *inventory,
                FlEntry *chosen,
                const FlInputFormat *format,
                const FlProgress *progress)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  fl_inventory_list (inventory, FL_CONTENT_ARCHIVE, NULL, others);
  fl_inventory_list (inventory, FL_CONTENT_SPECTRUM, NULL, others);
  fl_inventory_list (inventory, FL_CONTENT_COVERAGE, format, others);
  g_ptr_array_remove (others, chosen);
  fl_warn_of_unread (others, progress);
}

static FlMeasurement *
read_bundle (FlBundle *bundle, const FlReadOptions *options, GError **error)
{
  g_autoptr (FlInventory) inventory = bundle != NULL ? fl_inventory_new (bundle, error) : NULL;
  g_autoptr (GPtrArray) spectra = NULL;
  g_autoptr (FlMeasurement) measurement = NULL;
  const FlInputFormat *format, *lone_part;
  GPtrArray *archives;
  gboolean is_bugsjs;
  FlEntry *chosen;

  if (inventory == NULL)
    return NULL;

  spectra = list_spectra (inventory);
  archives = fl_inventory_get (inventory, &fl_archive_format);
  is_bugsjs = fl_inventory_get (inventory, &fl_bugsjs_format)->len > 0;
  lone_part = fl_inventory_choose (inventory, FL_CONTENT_PART);
  format = fl_inventory_choose (inventory, FL_CONTENT_COVERAGE);
  chosen = format != NULL ? fl_inventory_get (inventory, format)->pdata[0] : NULL;

  if (spectra->len > 0
      && (chosen == NULL || is_bugsjs
          || (options->results == NULL && !is_below (spectra->pdata[0], chosen))))
    {
      chosen = spectra->pdata[0];
      format = fl_inventory_get_format (inventory, chosen);
      if (check_alone (bundle, spectra, error))
        measurement = read_spectrum (chosen, format, options, error);
    }
  else if (chosen != NULL)
    measurement = fl_measurement_new_take (
        fl_join_reports (bundle, inventory, format, options, error));
  else if (lone_part != NULL)
    return read_spectrum (fl_inventory_get (inventory, lone_part)->pdata[0], lone_part, options,
                          error);
  else if (archives->len == 1 && !fl_bugsjs_detect (bundle))
    {
      g_autoptr (FlBundle) inner = fl_bundle_new_for_archive (archives->pdata[0], error);

      return read_bundle (inner, options, error);
    }
  else if (fl_inventory_check_nesting (inventory, error)
           && (fl_bugsjs_detect (bundle) || fl_inventory_check_filled (inventory, error)))
    explain_absence (bundle, inventory, error);

  if (measurement != NULL && !is_bugsjs)
    warn_of_others (inventory, chosen, format, options->progress);

  return measurement != NULL
                 && (!fl_bundle_is_archive (bundle)
                     || read_archived_faults (measurement, chosen, options->progress, error))
             ? g_steal_pointer (&measurement)
             : NULL;
}

static void
warn_of_others_in (FlBundle *folder, FlEntry *matrix, const FlProgress *progress)
{
  g_autoptr (FlInventory) inventory = folder != NULL ? fl_inventory_new (folder, NULL) : NULL;

  if (inventory != NULL)
    warn_of_others (inventory, matrix, NULL, progress);
}

/* A project's folder can be large, so GZoltar's own places are tried before all of it is listed. */
static FlMeasurement *
read_folder (const char *path,
             const FlReadOptions *options,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (FlBundle) all = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (report_folders); i++)
    {
      g_autofree char *folder = g_build_filename (path, report_folders[i], NULL);
      g_autoptr (FlBundle) bundle = fl_bundle_new (folder, 1, cancellable, NULL);
      FlEntry *matrix = bundle != NULL ? fl_bundle_find (bundle, "matrix.txt") : NULL;

      if (bundle != NULL && matrix == NULL)
        matrix = fl_bundle_find (bundle, "matrix");
      if (matrix == NULL || fl_sniff (matrix) != &fl_gzoltar_format)
        continue;

      warn_of_others_in (bundle, matrix, options->progress);
      if (i > 0)
        {
          g_autoptr (FlBundle) top = fl_bundle_new (path, 1, cancellable, NULL);

          warn_of_others_in (top, matrix, options->progress);
        }

      return read_spectrum (matrix, &fl_gzoltar_format, options, error);
    }

  all = fl_bundle_new (path, 0, cancellable, error);

  return read_bundle (all, options, error);
}

static const FlInputFormat *
sniff_file (FlBundle *file)
{
  return file != NULL ? fl_sniff (fl_bundle_get_entries (file)->pdata[0]) : NULL;
}

static FlMeasurement *
read_file (const char *path,
           const FlReadOptions *options,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (FlBundle) file = fl_bundle_new (path, 0, cancellable, error);
  const FlInputFormat *format = sniff_file (file);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (FlBundle) around = format != NULL && format->folder_depth > 0 ? fl_bundle_new (
                                    folder, format->folder_depth, cancellable, NULL)
                                                                           : NULL;
  FlEntry *part = around != NULL ? fl_bundle_find (around, fl_path_get_name (path)) : NULL;

  return part != NULL ? read_spectrum (part, format, options, error)
                      : read_bundle (file, options, error);
}

FlMeasurement *
fl_formats_read (const char *path,
                 const FlReadOptions *options,
                 GCancellable *cancellable,
                 GError **error)
{
  static const FlReadOptions defaults = { NULL };
  FlMeasurement *measurement = (g_file_test (path, G_FILE_TEST_IS_DIR) ? read_folder : read_file) (
      path, options != NULL ? options : &defaults, cancellable, error);

  if (measurement != NULL && measurement->spectrum != NULL
      && fl_measurement_get (measurement, FL_PROVENANCE_METHOD) == NULL)
    fl_spectrum_set_foreign (measurement->spectrum);

  return measurement;
}

char *
fl_formats_find_companion (const char *path, const char *name)
{
  gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);
  g_autofree char *top = is_folder ? g_strdup (path) : g_path_get_dirname (path);
  g_autoptr (FlBundle) file = g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                  ? fl_bundle_new (path, 0, NULL, NULL)
                                  : NULL;
  const FlInputFormat *format = sniff_file (file);

  /* These are complete in themselves, and usually lie among others. */
  if (format == &fl_archive_format
      || (format != NULL && format->content == FL_CONTENT_SPECTRUM && format->folder_depth == 0))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (report_folders); i++)
    {
      g_autofree char *folder = g_build_filename (top, report_folders[i], NULL);
      g_auto (GStrv) names = fl_folder_list_names (folder);
      const char *found = g_strv_contains ((const char *const *) names, name) ? name : NULL;

      for (GStrv own = names; found == NULL && *own != NULL; own++)
        if (g_ascii_strcasecmp (*own, name) == 0)
          found = *own;
      if (found != NULL)
        return g_build_filename (folder, found, NULL);
    }

  return NULL;
}

gboolean
fl_formats_read_faults (FlMeasurement *measurement,
                        const char *path,
                        const FlProgress *progress,
                        GError **error)
{
  g_autofree char *file = measurement->faults == NULL
                              ? fl_formats_find_companion (path, "faults.csv")
                              : NULL;

  return file == NULL || fl_measurement_load_faults (measurement, file, NULL, progress, error);
}
