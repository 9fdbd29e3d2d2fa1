/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edits/fl-spectrum-study.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"
#include "formats/fl-formats.h"
#include "formats/fl-packed.h"
#include "results/fl-sources.h"
#include "results/fl-spectra.h"
#include "study/fl-study-file.h"

/* GZoltar's Maven plug-in writes to target/site/gzoltar/sfl/txt. */
#define MOST_FOLDERS_UP 6
#define MOST_ENTRIES 200000

typedef struct
{
  GHashTable *names; /* of the spectrum's files */
  FlSnapshot *found;
  guint n_found;
  guint n_entries;
} Search;

static void
search (Search *self, const char *root, const char *inner)
{
  g_autofree char *folder = g_build_filename (root, inner, NULL);
  g_auto (GStrv) names = fl_folder_list_names (folder);

  for (GStrv name = names; *name != NULL && self->n_entries++ < MOST_ENTRIES; name++)
    {
      g_autofree char *path = g_build_filename (inner, *name, NULL);
      g_autofree char *whole = g_build_filename (root, path, NULL);
      g_autoptr (GBytes) contents = NULL;

      if (g_hash_table_contains (self->names, *name) && g_file_test (whole, G_FILE_TEST_IS_REGULAR))
        contents = fl_file_read (whole, NULL);
      else if (**name != '.' && !g_file_test (whole, G_FILE_TEST_IS_SYMLINK))
        search (self, root, path);

      if (contents != NULL)
        {
          fl_snapshot_put (self->found, path, contents);
          self->n_found++;
        }
    }
}

gboolean
fl_folder_is_project (const char *folder)
{
  static const char *const marks[] = { "src",          "source",         ".git",
                                       "pom.xml",      "build.xml",      "build.gradle",
                                       "package.json", "pyproject.toml", "Makefile" };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_autofree char *path = g_build_filename (folder, marks[i], NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return !g_str_equal (folder, g_get_home_dir ());
    }

  return FALSE;
}

/* Returns whether each file of the spectrum lies at its own path within @root. */
static gboolean
take_exact_paths (Search *self, FlSpectrum *spectrum, const char *root)
{
  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const char *name = fl_spectrum_get_file (spectrum, i)->name;
      g_autofree char *path = g_build_filename (root, name, NULL);
      g_autoptr (GBytes) contents = g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                        ? fl_file_read (path, NULL)
                                        : NULL;

      if (contents == NULL)
        return FALSE;
      fl_snapshot_put (self->found, name, contents);
      self->n_found++;
    }

  return TRUE;
}

/* A folder that holds many projects could have another version of the same files. */
static void
search_around (Search *self, const char *spectrum)
{
  g_autofree char *folder = g_canonicalize_filename (spectrum, NULL);

  for (guint up = 0; up <= MOST_FOLDERS_UP && self->n_found == 0 && strrchr (folder, '/') > folder;
       up++)
    {
      if (fl_folder_is_project (folder))
        search (self, folder, "");
      *strrchr (folder, '/') = '\0';
    }
}

static gboolean
gather_sources (FlMeasurement *measurement,
                const char *path,
                const char *spectrum,
                const FlCompanions *companions,
                GError **error)
{
  const char *sources = companions->sources;
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (FlSnapshot) found = fl_snapshot_new (NULL, NULL, NULL);
  Search self = { names, found };

  fl_sources_forget (measurement);
  for (guint i = 0; i < fl_spectrum_get_n_files (measurement->spectrum); i++)
    g_hash_table_add (
        names, (gpointer) fl_path_get_name (fl_spectrum_get_file (measurement->spectrum, i)->name));

  if (sources == NULL)
    search_around (&self, spectrum);
  else if (!companions->is_own_run || !take_exact_paths (&self, measurement->spectrum, sources))
    search (&self, sources, "");

  if (sources != NULL && self.n_found == 0)
    return fl_fail_at (error, sources, 0, _ ("this folder has none of the spectrum’s files."));

  return fl_sources_gather (measurement, found, path, error);
}

/* There is only one file that a warning can be about, so its path is left out. */
static void
keep_warning (const char *message, gpointer data)
{
  GString *warnings = data;
  const char *colon = *message == '/' ? strstr (message, ": ") : NULL;
  g_autofree char *sentence = fl_text_capitalize (colon != NULL ? colon + 2 : message);

  g_string_append (warnings->len > 0 ? g_string_append_c (warnings, ' ') : warnings, sentence);
}

gboolean
fl_study_create_for_spectrum (const char *path,
                              const char *spectrum,
                              const FlCompanions *companions,
                              GCancellable *cancellable,
                              GError **error)
{
  g_autoptr (GString) warnings = g_string_new (NULL);
  const FlProgress progress = { .warn = keep_warning, .data = warnings };
  const char *const results[] = { companions->results, NULL };
  g_autoptr (FlMeasurement) measurement = fl_formats_read (
      spectrum, &(FlReadOptions){ *results != NULL ? results : NULL, .progress = &progress },
      cancellable, error);
  g_autoptr (FlStudy) study = fl_study_new (path);
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *file = NULL;
  const FlBug *bug;

  if (measurement == NULL || !fl_formats_read_faults (measurement, spectrum, &progress, error)
      || (measurement->spectrum != NULL
          && !gather_sources (measurement, path, spectrum, companions, error)))
    return FALSE;

  bug = fl_study_provide_bug (&study, "Spectrum-1", NULL, cancellable, error);
  if (bug == NULL)
    return FALSE;

  fl_measurement_set (measurement, FL_PROVENANCE_WARNINGS,
                      warnings->len > 0 ? warnings->str : NULL);
  contents = fl_packed_encode (measurement);
  file = fl_spectra_dup_path (study, bug, FL_VERSION_VD4J);

  return fl_file_write_with_parents (file, contents, error);
}
