/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The target for the JSON files of a study. */

#include "base/fl-file.h"
#include "exhibits/fl-dataset.h"
#include "exhibits/fl-exhibit.h"
#include "mutation/fl-mutation-file.h"
#include "mutation/fl-sbfl-score-tables.h"
#include "regression/fl-isolation.h"
#include "study/fl-study-file.h"
#include "study/fl-study-json.h"
#include "tables/fl-table-writer.h"
#include "targets.h"

static void
print (FlTable *table)
{
  g_autoptr (FlTable) own = table;

  if (own != NULL)
    g_free (fl_table_write (own, FL_TABLE_FORMAT_LATEX, NULL));
}

/* A study that opens must open again once it is saved, and then be the same. */
static void
save (FlStudy *study)
{
  g_autoptr (GBytes) saved = fl_study_json_write (study);
  g_autoptr (GBytes) again = NULL;
  g_autoptr (FlStudy) reopened = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (fl_file_write (FOLDER "/study.faultline", saved, NULL));
  reopened = fl_study_open (FOLDER, &error);
  g_assert_no_error (error);
  again = fl_study_json_write (reopened);
  g_assert_true (g_bytes_equal (saved, again));
}

static gboolean
try_bugs (void)
{
  GError *error = NULL;
  g_autoptr (FlStudy) study = fl_study_open (FOLDER, &error);
  g_autoptr (GPtrArray) bugs = NULL;
  FlExhibitRequest request;
  g_autoptr (FlDataset) dataset = NULL;

  if (!is_accepted (study, &error))
    return FALSE;

  save (study);
  bugs = fl_study_list_bugs (study);
  request = (FlExhibitRequest){ study, bugs };
  dataset = fl_dataset_new (&request, FL_SOURCE_HISTORIES, &error);
  if (!is_accepted (dataset, &error))
    return FALSE;

  for (const FlExhibitKind *const *kind = fl_tables; *kind != NULL; kind++)
    if ((*kind)->source == FL_SOURCE_HISTORIES)
      {
        g_auto (FlExhibit) exhibit = fl_exhibit_make_from (*kind, dataset, NULL);

        print (g_steal_pointer (&exhibit.table));
      }

  return TRUE;
}

static gboolean
try_mutation_run (void)
{
  GError *error = NULL;
  g_autoptr (FlMutationRun) mutation_run = fl_mutation_run_load (FOLDER "/score.json", &error);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  if (!is_accepted (mutation_run, &error))
    return FALSE;

  g_ptr_array_add (all, mutation_run);
  print (fl_tabulate_scores (all, &(FlSbflScoreView){ 0 }));
  print (fl_tabulate_suite_tests (all, &(FlSbflScoreView){ 0 }));
  print (fl_tabulate_mutants (all, &(FlSbflScoreView){ 0 }));

  return TRUE;
}

static gboolean
try_isolation (void)
{
  GError *error = NULL;
  g_autoptr (FlIsolation) isolation = fl_isolation_load (FOLDER "/regression.json", &error);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  if (!is_accepted (isolation, &error))
    return FALSE;

  g_ptr_array_add (all, isolation);
  print (fl_tabulate_set_pairs (all));
  print (fl_tabulate_set_cases (all));

  return TRUE;
}

gboolean
try_study (GBytes *input)
{
  gboolean accepted;

  unpack_files (input);
  accepted = try_bugs ();
  accepted |= try_mutation_run ();
  accepted |= try_isolation ();

  return accepted;
}
