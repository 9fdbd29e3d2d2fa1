#include "formats/fl-formats.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-unpack.h"
#include "base/fl-workspace.h"
#include "formats/fl-fault-list.h"
#include "formats/fl-gzoltar.h"
#include "formats/fl-packed.h"

typedef struct
{
  gboolean (*detect) (const char *path);
  FlMeasurement *(*read) (const char *path, GCancellable *cancellable, GError **error);
} Format;

static const Format *
detect (const char *path)
{
  static const Format formats[] = {
    { fl_packed_detect, fl_packed_read },
    { fl_gzoltar_detect, fl_gzoltar_read },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].detect (path))
      return &formats[i];

  return NULL;
}

static void
find_spectra (const char *path, GPtrArray *found)
{
  g_auto (GStrv) names = fl_file_list (path);

  if (detect (path) != NULL)
    {
      g_ptr_array_add (found, g_strdup (path));
      return;
    }

  /* macOS puts a shadow of each file into a zip archive. */
  for (GStrv name = names; *name != NULL; name++)
    if (**name != '.' && !g_str_equal (*name, "__MACOSX"))
      {
        g_autofree char *inner = g_build_filename (path, *name, NULL);

        find_spectra (inner, found);
      }
}

static void
reject_unknown (const char *path, GError **error)
{
  fl_set_error_at (
      error, path, 0,
      _ ("there is no spectrum here. Faultline reads GZoltar’s text report (matrix.txt, "
         "spectra.csv and tests.csv, or matrix and spectra) and its own .flspec files."));
}

static FlMeasurement *
read_unpacked (const char *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FlMeasurement) measurement = NULL;

  find_spectra (folder, found);
  if (found->len == 0)
    reject_unknown (folder, error);
  else if (found->len > 1)
    fl_set_error_at (error, folder, 0,
                     _ ("this archive holds several spectra. Unpack it, and name one."));
  else
    measurement = detect (found->pdata[0])->read (found->pdata[0], cancellable, error);

  return measurement != NULL && fl_formats_read_faults (measurement, found->pdata[0], NULL, error)
             ? g_steal_pointer (&measurement)
             : NULL;
}

/* Messages name a file as if the archive were a folder. */
static FlMeasurement *
read_archive (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (FlWorkspace) workspace = fl_workspace_new (error);
  const char *folder = workspace != NULL ? fl_workspace_get_path (workspace, "archive", NULL)
                                         : NULL;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GString) message = NULL;
  FlMeasurement *measurement;

  if (folder == NULL || !fl_unpack (path, folder, cancellable, error))
    return NULL;

  measurement = read_unpacked (folder, cancellable, &cause);
  if (measurement == NULL)
    {
      message = g_string_new (cause->message);
      g_string_replace (message, folder, path, 0);
      g_set_error_literal (error, cause->domain, cause->code, message->str);
    }

  return measurement;
}

FlMeasurement *
fl_formats_read (const char *path, GCancellable *cancellable, GError **error)
{
  const Format *format;

  if (g_access (path, R_OK) != 0)
    {
      fl_set_error_from_errno (error, path, errno);
      return NULL;
    }

  format = detect (path);
  if (format != NULL)
    return format->read (path, cancellable, error);
  if (fl_unpack_detect (path))
    return read_archive (path, cancellable, error);

  reject_unknown (path, error);
  return NULL;
}

char *
fl_formats_find_companion (const char *path, const char *name)
{
  static const char *const subfolders[] = { "", "sfl/txt", "txt" };
  g_autofree char *folder = g_file_test (path, G_FILE_TEST_IS_DIR) ? g_strdup (path)
                                                                   : g_path_get_dirname (path);

  /* A packed spectrum or an archive is complete in itself, and usually lies among others. */
  if (fl_packed_detect (path) || (detect (path) == NULL && fl_unpack_detect (path)))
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
