#include "formats/fl-formats.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-error.h"
#include "formats/fl-fault-list.h"
#include "formats/fl-gzoltar.h"
#include "formats/fl-packed.h"

static const struct
{
  gboolean (*detect) (const char *path);
  FlMeasurement *(*read) (const char *path, GCancellable *cancellable, GError **error);
} formats[] = {
  { fl_packed_detect, fl_packed_read },
  { fl_gzoltar_detect, fl_gzoltar_read },
};

FlMeasurement *
fl_formats_read (const char *path, GCancellable *cancellable, GError **error)
{
  if (g_access (path, R_OK) != 0)
    {
      fl_set_error_from_errno (error, path, errno);
      return NULL;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].detect (path))
      return formats[i].read (path, cancellable, error);

  fl_set_error_at (
      error, path, 0,
      _ ("there is no spectrum here. Faultline reads GZoltar 1.7’s text report (a folder with "
         "matrix.txt, spectra.csv and tests.csv) and its own .flspec files."));
  return NULL;
}

char *
fl_formats_find_companion (const char *path, const char *name)
{
  static const char *const subfolders[] = { "", "sfl/txt", "txt" };
  g_autofree char *folder = g_file_test (path, G_FILE_TEST_IS_DIR) ? g_strdup (path)
                                                                   : g_path_get_dirname (path);

  /* A packed spectrum is complete in itself, and usually lies among others. */
  if (fl_packed_detect (path))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (subfolders); i++)
    {
      g_autofree char *file = g_build_filename (folder, subfolders[i], name, NULL);

      if (g_file_test (file, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&file);
    }

  return NULL;
}

gboolean
fl_formats_read_faults (FlMeasurement *measurement,
                        const char *path,
                        const char *faults_path,
                        GError **error)
{
  g_autofree char *file = faults_path != NULL ? g_strdup (faults_path)
                                              : fl_formats_find_companion (path, "faults.csv");

  if (file == NULL)
    return TRUE;

  g_clear_pointer (&measurement->faults, g_array_unref);
  measurement->faults = fl_fault_list_read (file, error);

  return measurement->faults != NULL;
}
