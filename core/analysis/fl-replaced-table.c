/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-replaced-table.h"

#include "formats/fl-packed.h"
#include "results/fl-spectra.h"
#include "results/fl-spectrum-slot.h"

GArray *
fl_replaced_list_versions (FlStudy *study, const FlBug *bug)
{
  g_autoptr (GPtrArray) bugs = fl_study_select (study, &(FlSelection){ NULL }, NULL);
  GArray *versions = g_array_new (FALSE, FALSE, sizeof (FlReplacedVersion));

  for (guint i = 0; i < bugs->len; i++)
    for (FlVersion version = 0; (bug == NULL || bug == bugs->pdata[i]) && version < FL_N_VERSIONS;
         version++)
      {
        g_autofree char *path = fl_spectra_dup_path (study, bugs->pdata[i], version);
        g_autoptr (GArray) numbers = fl_replaced_list (path);

        if (numbers->len > 0)
          g_array_append_vals (versions, &(FlReplacedVersion){ bugs->pdata[i], version }, 1);
      }

  return versions;
}

static FlReplacedSpectrum
read_spectrum (const char *present, guint number)
{
  g_autofree char *path = fl_replaced_dup_path (present, number);
  g_autoptr (FlMeasurement) measurement = fl_packed_read (path, NULL, NULL);
  FlReplacedSpectrum self = { .number = number };

  if (measurement == NULL || measurement->spectrum == NULL)
    return self;

  self.is_readable = TRUE;
  self.is_collected = fl_measurement_is_collected (measurement);
  self.commit = g_strdup (fl_measurement_get (measurement, FL_PROVENANCE_COMMIT));
  self.options = g_strdup (fl_measurement_get (measurement, FL_PROVENANCE_OPTIONS));
  for (guint i = 0; i < fl_spectrum_get_n_tests (measurement->spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (measurement->spectrum, i);

      self.n_tests += test->outcome != FL_OUTCOME_SKIP;
      self.n_failing += fl_test_has_failed (test);
    }

  return self;
}

static void
clear_spectrum (gpointer data)
{
  g_free (((FlReplacedSpectrum *) data)->commit);
  g_free (((FlReplacedSpectrum *) data)->options);
}

GArray *
fl_replaced_read_all (FlStudy *study, const FlBug *bug, FlVersion version)
{
  g_autofree char *path = fl_spectra_dup_path (study, bug, version);
  g_autoptr (GArray) numbers = fl_replaced_list (path);
  GArray *spectra = g_array_new (FALSE, FALSE, sizeof (FlReplacedSpectrum));

  g_array_set_clear_func (spectra, clear_spectrum);
  for (guint i = 0; i < numbers->len; i++)
    {
      FlReplacedSpectrum spectrum = read_spectrum (path, g_array_index (numbers, guint, i));

      g_array_append_val (spectra, spectrum);
    }

  return spectra;
}

static void
add_row (FlTable *table, const FlReplacedSpectrum *spectrum)
{
  fl_table_add_integer (table, spectrum->number);
  if (!spectrum->is_readable)
    {
      fl_table_add_text (table, "unreadable");
      for (guint i = 0; i < 4; i++)
        fl_table_add_missing (table);
      return;
    }

  fl_table_add_text (table, spectrum->is_collected ? "collected" : "attached");
  fl_table_add_text (table, spectrum->commit);
  fl_table_add_integer (table, spectrum->n_tests);
  fl_table_add_integer (table, spectrum->n_failing);
  fl_table_add_text (table, spectrum->options);
}

FlTable *
fl_tabulate_replaced (FlStudy *study, const FlBug *bug, FlVersion version)
{
  static const FlColumn columns[] = {
    { "number", FL_COLUMN_INTEGER },
    { "status", FL_COLUMN_TEXT },
    { "commit", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_INTEGER },
    { "failing", FL_COLUMN_INTEGER },
    { "options", FL_COLUMN_TEXT },
    { NULL },
  };
  g_autoptr (GArray) spectra = fl_replaced_read_all (study, bug, version);
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < spectra->len; i++)
    add_row (table, &g_array_index (spectra, FlReplacedSpectrum, i));

  return table;
}
