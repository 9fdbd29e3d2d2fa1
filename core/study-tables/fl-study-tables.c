/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study-tables/fl-study-tables.h"

#include <glib/gi18n.h>

#include "analysis/fl-comparison-tables.h"

void
fl_table_copy_rest (FlTable *table, guint first, FlTable *source, guint row)
{
  for (guint column = first; column < fl_table_get_n_columns (table); column++)
    fl_table_copy_cell (table, source, row, fl_table_get_column (table, column)->name);
}

FlTable *
fl_tabulate_ranks (const FlComparison *comparison, FlGroup group)
{
  static const FlColumn columns[] = {
    { "technique", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "bugs", FL_COLUMN_INTEGER },
    { "top1", FL_COLUMN_INTEGER, "1", N_ ("Top") },
    { "top3", FL_COLUMN_INTEGER, "3", N_ ("Top") },
    { "top5", FL_COLUMN_INTEGER, "5", N_ ("Top") },
    { "mfr", FL_COLUMN_MEAN },
    { "mar", FL_COLUMN_MEAN },
    { "mfr_ratio", FL_COLUMN_MEAN, "MFR", N_ ("Ratio") },
    { "mar_ratio", FL_COLUMN_MEAN, "MAR", N_ ("Ratio") },
    { NULL },
  };
  g_autoptr (FlTable) results = fl_tabulate_comparison (comparison, 1U << group);
  FlTable *table = fl_table_new (columns);
  GString *note = g_string_new (NULL);

  for (guint row = 0; row < fl_table_get_n_rows (results); row++)
    {
      guint version = row % comparison->n_versions;

      fl_table_add_break (table, version == 0 ? FL_BREAK_GROUP : FL_BREAK_NONE);
      fl_table_add_text (
          table, fl_technique_get_title (
                     comparison->options.criteria.techniques->pdata[row / comparison->n_versions]));
      fl_table_add_text (table, fl_version_get_title (comparison->versions[version]));
      fl_table_copy_rest (table, 2, results, row);
    }

  g_string_printf (note, _ ("A ratio is to the same technique in %s."),
                   fl_version_get_title (comparison->versions[0]));
  g_string_append_printf (note, " %s", fl_table_get_note (results));
  fl_table_take_lead (table, g_strdup (fl_table_get_lead (results)));
  fl_table_take_note (table, g_string_free (note, FALSE));

  return table;
}

FlComparison *
fl_comparison_count_as_paper (const FlComparison *comparison, guint groups)
{
  const FlCounting *counting = &comparison->options.criteria.counting;

  return fl_comparison_recount (
      comparison, groups, counting->is_unrelated_given ? counting->unrelated : FL_UNRELATED_KEEP);
}

void
fl_table_add_paper_note (FlTable *table, const FlComparison *comparison)
{
  const FlCounting *counting = &comparison->options.criteria.counting;
  const char *sentence = counting->unrelated == FL_UNRELATED_KEEP
                             ? _ ("As in Chen et al., unrelated failures count.")
                             : _ ("Unlike in Chen et al., unrelated failures do not count.");

  if (counting->convention != FL_CONVENTION_BUGSJS)
    fl_table_add_note (table, sentence);
}

FlTable *
fl_tabulate_paper_ranks (const FlComparison *comparison, FlGroup group)
{
  g_autoptr (FlComparison) as_paper = fl_comparison_count_as_paper (comparison, 1U << group);
  FlTable *table = fl_tabulate_ranks (as_paper, group);

  fl_table_add_paper_note (table, as_paper);

  return table;
}

/* The dataset has read each spectrum already, so none can fail. */
FlFaultRanks *
fl_dataset_rank_faults (const FlDataset *dataset)
{
  return fl_fault_ranks_new (dataset->study, dataset->bugs, dataset->comparison->versions[0],
                             &dataset->comparison->options.criteria, NULL, NULL);
}
