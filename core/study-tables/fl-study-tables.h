/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-fault-ranks.h"
#include "exhibits/fl-dataset.h"

/* What several tables of this folder share. "The paper" is the one on Defects4J's cleanness. */

/* Adds a cell for each column of @table from @first on, from the column of that name in @source. */
void fl_table_copy_rest (FlTable *table, guint first, FlTable *source, guint row);

/* Each formula's results in each version, for one group. */
FlTable *fl_tabulate_ranks (const FlComparison *comparison, FlGroup group);

/* Returns the comparison of @groups with unrelated failures kept, as the paper keeps them, unless
 * the user has asked otherwise. */
FlComparison *fl_comparison_count_as_paper (const FlComparison *comparison, guint groups);

/* Adds a sentence to the note that says whether @comparison counts failures as the paper does. */
void fl_table_add_paper_note (FlTable *table, const FlComparison *comparison);

/* Tables 5 and 6 of the paper: fl_tabulate_ranks(), with failures counted as in the paper. */
FlTable *fl_tabulate_paper_ranks (const FlComparison *comparison, FlGroup group);

/* Ranks each fault in the first version of the dataset's comparison. */
FlFaultRanks *fl_dataset_rank_faults (const FlDataset *dataset);

/* Returns sentences that name the bugs in the table "choices", or NULL if there are none. */
char *fl_dataset_describe_choices (const FlDataset *dataset);
