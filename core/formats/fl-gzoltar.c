#include "formats/fl-gzoltar.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "formats/fl-gzoltar-elements.h"
#include "formats/fl-gzoltar-tests.h"
#include "formats/fl-text-matrix.h"

static const char *const report_files[] = { "matrix.txt", "spectra.csv", "tests.csv", NULL };
static const char *const old_files[] = { "matrix", "spectra", NULL };
static const char *const binary_files[] = { "gzoltar.ser", "gzoltar.exec", NULL };

/* Returns the folder that holds any of @names. One is enough, so that a missing one is named. */
static char *
find_folder (const char *path, const char *const *names)
{
  static const char *const subfolders[] = { "", "sfl/txt", "txt" };

  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    return g_strv_contains (names, fl_path_get_name (path)) ? g_path_get_dirname (path) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (subfolders); i++)
    for (const char *const *name = names; *name != NULL; name++)
      {
        g_autofree char *file = g_build_filename (path, subfolders[i], *name, NULL);

        if (g_file_test (file, G_FILE_TEST_EXISTS) && !g_file_test (file, G_FILE_TEST_IS_DIR))
          return g_path_get_dirname (file);
      }

  return NULL;
}

gboolean
fl_gzoltar_detect (const char *path)
{
  g_autofree char *report = find_folder (path, report_files);
  g_autofree char *old = report == NULL ? find_folder (path, old_files) : NULL;
  g_autofree char *binary = report == NULL ? find_folder (path, binary_files) : NULL;

  return report != NULL || old != NULL || binary != NULL;
}

static void
add_anonymous_tests (GByteArray *failed, FlSpectrum *spectrum)
{
  for (guint i = 0; i < failed->len; i++)
    {
      g_autofree char *name = g_strdup_printf (FL_TEST_ANONYMOUS "%u)", i + 1);

      fl_spectrum_add_test (
          spectrum,
          &(FlTest){ name, .outcome = failed->data[i] ? FL_OUTCOME_FAIL : FL_OUTCOME_PASS });
    }
}

static gboolean
read_report (const char *folder,
             const char *const *names,
             FlSpectrum *spectrum,
             GCancellable *cancellable,
             GError **error)
{
  g_autofree char *matrix_path = g_build_filename (folder, names[0], NULL);
  g_autofree char *elements_path = g_build_filename (folder, names[1], NULL);
  g_autofree char *tests_path = g_build_filename (folder, names[2], NULL);
  g_autoptr (GByteArray) failed = g_byte_array_new ();
  g_autoptr (FlMatrix) matrix = NULL;
  FlTextMatrixOptions options = { .listed_in = names[1] };

  for (const char *const *name = names; *name != NULL; name++)
    {
      g_autofree char *file = g_build_filename (folder, *name, NULL);

      if (!g_file_test (file, G_FILE_TEST_EXISTS))
        return fl_fail_at (
            error, file, 0,
            names == old_files
                ? _ ("this file is missing. A report of GZoltar 1.6 needs matrix and spectra.")
                : _ ("this file is missing. A GZoltar report needs matrix.txt, spectra.csv and "
                     "tests.csv."));
    }

  if (!fl_gzoltar_read_elements (elements_path, spectrum, error))
    return FALSE;

  options.n_columns = fl_spectrum_get_n_probes (spectrum);
  matrix = fl_text_matrix_read (matrix_path, &options, failed, cancellable, error);
  if (matrix == NULL)
    return FALSE;

  if (names == old_files)
    add_anonymous_tests (failed, spectrum);
  else if (!fl_gzoltar_read_tests (tests_path, matrix_path, failed, spectrum, error))
    return FALSE;

  fl_spectrum_take_matrix (spectrum, g_steal_pointer (&matrix));

  return TRUE;
}

FlMeasurement *
fl_gzoltar_read (const char *path, GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = find_folder (path, report_files);
  const char *const *names = folder != NULL ? report_files : old_files;
  g_autoptr (FlMeasurement) measurement = fl_measurement_new ();

  if (folder == NULL && (folder = find_folder (path, old_files)) == NULL)
    {
      fl_set_error_at (error, path, 0,
                       _ ("GZoltar’s binary data has no line numbers. Turn it into a text report "
                          "with GZoltar’s “faultLocalizationReport --granularity line --formatter "
                          "txt”, and give the folder that this writes."));
      return NULL;
    }

  measurement->spectrum = fl_spectrum_new ();

  return read_report (folder, names, measurement->spectrum, cancellable, error)
             ? g_steal_pointer (&measurement)
             : NULL;
}
