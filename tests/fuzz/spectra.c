/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The targets for spectra, as other tools write them and in the packed form. */

#include <libdeflate.h>

#include "formats/fl-formats.h"
#include "formats/fl-packed.h"
#include "lists/fl-ranking-file.h"
#include "spectrum/fl-spectrum-tables.h"
#include "tables/fl-table-writer.h"
#include "targets.h"
#include "techniques/fl-evaluation.h"

/* The places in a packed spectrum's header. */
#define CHECKSUM 12
#define INDEX_SIZE 16
#define INDEX 24

static void
rank (FlMeasurement *measurement, FlLevel level)
{
  g_autoptr (GPtrArray) formulas = fl_technique_list_main ();
  FlCriteria criteria = { formulas, FL_TIES_AVERAGE, { level } };
  g_autoptr (FlElements) elements = NULL;
  g_autoptr (FlRanking) ranking = NULL;
  g_autoptr (FlTable) table = NULL;
  FlBugVersion subject = { .measurement = measurement };
  g_autofree char *csv = NULL;

  g_ptr_array_set_size (formulas, 1);
  g_free (fl_evaluate (&subject, NULL, &criteria, NULL, NULL));
  if (measurement->spectrum == NULL
      || !fl_elements_check_level (measurement->spectrum, level, NULL))
    return;

  elements = fl_elements_new (measurement->spectrum, &criteria.counting);
  ranking = fl_technique_rank (formulas->pdata[0], &subject, elements, NULL);
  table = fl_tabulate_ranking (ranking, criteria.ties, 3);
  csv = fl_table_write (table, FL_TABLE_FORMAT_CSV, NULL);
  g_assert_true (g_utf8_validate (csv, -1, NULL));
}

/* Whatever was read can be ranked, and comes back from a study as it went in. */
static void
use (FlMeasurement *measurement)
{
  g_autoptr (GBytes) packed = fl_packed_encode (measurement);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlMeasurement) stored = fl_packed_decode (packed, "stored", &error);
  g_autoptr (GBytes) again = NULL;

  g_assert_no_error (error);
  again = fl_packed_encode (stored);
  g_assert_true (g_bytes_equal (packed, again));

  rank (measurement, FL_LEVEL_LINE);
  rank (measurement, FL_LEVEL_METHOD);
}

gboolean
try_spectrum (GBytes *input)
{
  g_autoptr (FlMeasurement) measurement = NULL;
  GError *error = NULL;

  unpack_files (input);
  measurement = fl_formats_read (FOLDER, NULL, NULL, &error);
  if (!is_accepted (measurement, &error))
    return FALSE;

  is_accepted (fl_formats_read_faults (measurement, FOLDER, NULL, &error) ? input : NULL, &error);
  use (measurement);

  return TRUE;
}

/* Anyone can give a bad index a good checksum, and a fuzzer would get no further without. */
static GBytes *
mend_checksum (GBytes *input)
{
  gsize size;
  guint8 *data = g_bytes_unref_to_data (g_bytes_ref (input), &size);
  guint64 index_size;
  guint32 checksum;

  if (size >= INDEX)
    {
      memcpy (&index_size, data + INDEX_SIZE, sizeof index_size);
      checksum = GUINT32_TO_LE (
          libdeflate_crc32 (0, data + INDEX, MIN (GUINT64_FROM_LE (index_size), size - INDEX)));
      memcpy (data + CHECKSUM, &checksum, sizeof checksum);
    }

  return g_bytes_new_take (data, size);
}

gboolean
try_packed (GBytes *input)
{
  g_autoptr (GBytes) mended = mend_checksum (input);
  GError *error = NULL;
  g_autoptr (FlMeasurement) measurement = fl_packed_decode (mended, "input", &error);
  g_autoptr (FlImportedRanking) scores = NULL;

  if (is_accepted (measurement, &error))
    {
      use (measurement);
      return TRUE;
    }

  unpack_files (input);
  scores = fl_ranking_file_unpack (FOLDER "/input", &error);

  return is_accepted (scores, &error);
}
