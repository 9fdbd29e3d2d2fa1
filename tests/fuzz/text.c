/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The targets for what people type: CSV, dates and formulas. */

#include <math.h>

#include "base/fl-encoding.h"
#include "base/fl-time.h"
#include "lists/fl-fault-list.h"
#include "lists/fl-ranking-file.h"
#include "spectrum/fl-formula.h"
#include "tables/fl-csv.h"
#include "targets.h"

static gboolean
read_cells (FlCsv *csv, GError **error)
{
  if (!is_accepted (csv, error))
    return FALSE;

  for (guint row = 0; row < fl_csv_get_n_rows (csv); row++)
    {
      g_assert_true (row == 0 || fl_csv_get_line (csv, row) > fl_csv_get_line (csv, row - 1));
      g_assert_true (g_utf8_validate (fl_csv_get (csv, row, "bug"), -1, NULL));
      g_assert_true (g_utf8_validate (fl_csv_get (csv, row, "test|name"), -1, NULL));
    }

  return TRUE;
}

gboolean
try_csv (GBytes *input)
{
  static const char *const names[] = { "bug", "test|name", NULL };
  g_autofree char *text = fl_text_decode_bytes (input);
  g_autoptr (FlCsv) headless = NULL;
  g_autoptr (FlCsv) csv = NULL;
  g_autoptr (FlFaults) faults = NULL;
  g_autoptr (FlImportedRanking) scores = NULL;
  GError *error = NULL;
  gboolean accepted;

  g_assert_true (g_utf8_validate (text, -1, NULL));
  headless = fl_csv_parse_headless (text, "input", names, &error);
  read_cells (headless, &error);
  csv = fl_csv_parse (text, "input", names, &error);
  accepted = read_cells (csv, &error);

  unpack_files (input);
  faults = fl_fault_list_load (FOLDER "/input", NULL, NULL, NULL, &error);
  accepted |= is_accepted (faults, &error);
  scores = fl_ranking_file_load (FOLDER "/input", NULL, NULL, &error);
  accepted |= is_accepted (scores, &error);

  return accepted;
}

gboolean
try_date (GBytes *input)
{
  g_autofree char *text = fl_text_decode_bytes (input);
  GError *error = NULL;
  FlTime time = fl_time_parse (text, NULL, &error);
  g_autofree char *iso = fl_time_to_iso (time);

  /* A study stores a time as ISO 8601, and must be able to read that. */
  if (!is_accepted (iso, &error))
    return FALSE;
  g_assert_cmpint (fl_time_parse (iso, NULL, NULL), ==, time);

  return TRUE;
}

gboolean
try_formula (GBytes *input)
{
  static const FlCounts counts[] = { { 0, 0, 0, 0 }, { 1, 0, 0, 7 }, { 3, 2, 1, G_MAXINT } };
  g_autofree char *text = fl_text_decode_bytes (input);
  GError *error = NULL;
  g_autoptr (FlFormula) formula = fl_formula_new (text, &error);

  if (!is_accepted (formula, &error))
    return FALSE;

  /* The sum that the window shows for a score must come to that score. */
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *sum = fl_formula_substitute (formula, &counts[i]);
      g_autoptr (FlFormula) shown = fl_formula_new (sum, NULL);
      double score = fl_formula_evaluate (formula, &counts[i], FL_CONVENTION_STANDARD);

      g_assert_nonnull (shown);
      if (!isnan (score))
        g_assert_cmpfloat (fl_formula_evaluate (shown, counts, FL_CONVENTION_STANDARD), ==, score);
    }

  return TRUE;
}
