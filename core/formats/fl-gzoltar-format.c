/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GZoltar's text report: from 1.7 on matrix.txt, spectra.csv and tests.csv, and before that matrix
 * and spectra, with no names for the tests. */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "formats/fl-gzoltar.h"
#include "formats/fl-input-format.h"
#include "formats/fl-sniff.h"
#include "formats/fl-text-matrix.h"

enum
{
  MATRIX,
  ELEMENTS,
  TESTS,
  N_PARTS,
};

static const FlInputFormat elements_format, tests_format;
static const FlInputFormat *const part_formats[] = { &fl_gzoltar_format, &elements_format,
                                                     &tests_format };
static const char *const report_files[] = { "matrix.txt", "spectra.csv", "tests.csv", NULL };
static const char *const old_files[] = { "matrix", "spectra", NULL };

/* Its name without the word for the part and without an extension, as "lang-1." */
static char *
dup_stem (FlEntry *entry)
{
  g_autoptr (GRegex) rest = g_regex_new ("matrix|spectra|tests|\\.(txt|csv)$", G_REGEX_RAW, 0,
                                         NULL);
  g_autofree char *name = fl_entry_dup_base_name (entry);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_regex_replace_literal (rest, lower, -1, 0, "", 0, NULL);
}

/* The file in @format that is named like @part, or else the only one in its folder. */
static FlEntry *
find_by_format (FlEntry *part, const FlInputFormat *format)
{
  GPtrArray *entries = fl_bundle_get_entries (part->bundle);
  g_autofree char *stem = dup_stem (part);
  FlEntry *found = NULL;
  guint n_found = 0, n_rivals = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      FlEntry *entry = entries->pdata[i];
      const FlInputFormat *own = fl_entry_is_beside (entry, part) ? fl_sniff (entry) : NULL;
      g_autofree char *own_stem = dup_stem (entry);

      n_rivals += own == &fl_gzoltar_format;
      if (own != format)
        continue;
      if (g_str_equal (own_stem, stem))
        return entry;

      found = entry;
      n_found++;
    }

  return n_found == 1 && n_rivals == 1 ? found : NULL;
}

static gboolean
find_parts (FlEntry *part, FlEntry **parts, GError **error)
{
  g_autofree char *name = fl_entry_dup_base_name (part);
  gboolean is_usual = fl_names_find (report_files, name) >= 0;
  const char *const *names = fl_names_find (old_files, name) >= 0 ? old_files : report_files;
  const FlInputFormat *own = fl_sniff (part);

  for (guint i = 0; i < N_PARTS; i++)
    {
      g_autofree char *missing = NULL;

      parts[i] = part;
      if (own == part_formats[i])
        continue;

      parts[i] = is_usual ? fl_entry_find_beside (part, names[i]) : NULL;
      if (parts[i] == NULL)
        parts[i] = find_by_format (part, part_formats[i]);

      /* Only where the elements are in GZoltar 1.7's own file must there be one of tests. */
      if (parts[i] != NULL
          || (i == TESTS && parts[ELEMENTS] != fl_entry_find_beside (part, report_files[ELEMENTS])))
        continue;

      missing = g_strdup_printf ("%.*s%s", (int) (fl_path_get_name (part->path) - part->path),
                                 part->path, i == TESTS ? report_files[i] : names[i]);
      return fl_fail_at (
          error, missing, 0,
          names == old_files
              ? _ ("this file is missing. A report of GZoltar 1.6 needs matrix and spectra.")
              : _ ("this file is missing. A GZoltar report needs matrix.txt, spectra.csv and "
                   "tests.csv."));
    }

  return TRUE;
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

/* @part is any of the files, under any name. The others are looked for beside it. */
static FlMeasurement *
read_spectrum (FlEntry *part, const FlProgress *progress, GError **error)
{
  g_autoptr (FlMeasurement) measurement = fl_measurement_new ();
  FlSpectrum *spectrum = measurement->spectrum = fl_spectrum_new ();
  g_autoptr (FlFaults) faults = fl_faults_new ();
  g_autoptr (GByteArray) failed = g_byte_array_new ();
  FlEntry *parts[N_PARTS];
  FlMatrix *matrix;

  if (!find_parts (part, parts, error)
      || !fl_gzoltar_read_elements (parts[ELEMENTS], spectrum, faults, progress, error))
    return NULL;

  matrix = fl_text_matrix_read (parts[MATRIX],
                                &(FlTextMatrixOptions){ fl_spectrum_get_n_probes (spectrum),
                                                        fl_path_get_name (parts[ELEMENTS]->name) },
                                failed, error);
  if (matrix == NULL)
    return NULL;

  if (parts[TESTS] == NULL)
    add_anonymous_tests (failed, spectrum);
  else if (!fl_gzoltar_read_tests (parts[TESTS], parts[MATRIX]->path, failed, spectrum, progress,
                                   error))
    {
      fl_matrix_free (matrix);
      return NULL;
    }

  fl_spectrum_take_matrix (spectrum, matrix);
  fl_faults_remove_repeats (faults);
  if (faults->len > 0)
    measurement->faults = g_steal_pointer (&faults);

  return g_steal_pointer (&measurement);
}

static const FlInputFormat tests_format = {
  .content = FL_CONTENT_PART,
  .names = { "tests.csv" },
  .pattern = "\\A\\s*\"?name\"?[,;\\t]\"?outcome\\b|"
             "\\A\\s*+(?=.*\\bname\\b)(?=.*\\boutcome\\b)(?=.*\\bstacktrace\\b)[\\w\", ;\\t]+\\r?$",
  .priority = -1,
  .read_spectrum = read_spectrum,
  .folder_depth = 1,
};

static const FlInputFormat elements_format = {
  .content = FL_CONTENT_PART,
  .names = { "spectra.csv", "spectra" },
  .pattern = "\\A\\s*(name\\s*\\n[\\w.]*\\$[\\w$]+[#\\n]|[\\w.$]+#\\d+$)",
  .priority = -1,
  .read_spectrum = read_spectrum,
  .folder_depth = 1,
  .next = &tests_format,
};

const FlInputFormat fl_gzoltar_format = {
  .content = FL_CONTENT_SPECTRUM,
  .names = { "matrix.txt", "matrix" },
  .pattern = "\\A\\s*([01][ ,;\\t]+)++([-+][ ,;\\t]*$|[01]?\\z)",
  .priority = -1,
  .read_spectrum = read_spectrum,
  .folder_depth = 1,
  .coverage_advice = N_ (
      "Turn it into a text report with GZoltar’s “faultLocalizationReport --granularity "
      "line --formatter txt”, and give the folder that this writes."),
  .next = &elements_format,
};
