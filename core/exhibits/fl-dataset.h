/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-soft-results.h"
#include "exhibits/fl-exhibit-kind.h"

/* The data that a figure or table is made from. Only the exhibits themselves and the report use
 * this header. All other code calls fl_exhibit_make(), and so cannot skip the checks. */
struct _FlDataset
{
  const FlExhibitRequest *request;
  FlStudy *study;
  GPtrArray *bugs; /* (element-type FlBug): those of the request that are in the group */
  FlGroup group;
  FlRule rule;
  const FlCriteria *criteria;
  FlVersion versions[2]; /* an exhibit of one version shows the first */
  FlTreatment treatment; /* of the experiment on assertions */

  /* Each of these is NULL unless the exhibit's source needs it. */
  const FlBug *bug;
  GPtrArray *timelines; /* (element-type FlTimeline): one for each bug */
  FlComparison *comparison;
  GPtrArray *isolations;    /* (element-type FlIsolation) */
  GPtrArray *mutation_runs; /* (element-type FlMutationRun) */
  FlSoftResults *soft_results;
};

/* Loads what @source needs. Fails if any bug cannot be read, since an exhibit would not show that
 * the bug is missing. @request must outlive the result. */
FlDataset *fl_dataset_new (const FlExhibitRequest *request, FlExhibitSource source, GError **error);
void fl_dataset_free (FlDataset *self);

/* Loads the results of all experiments for a report, without those of bugs that the dataset leaves
 * out. A result that cannot be read is only a warning. */
void fl_dataset_load_experiments (FlDataset *self, const FlProgress *progress);

/* Fails if the study has nothing to make an exhibit of @source from. */
gboolean fl_dataset_check (const FlDataset *self, FlExhibitSource source, GError **error);

/* Ranks the lines of the dataset's one bug in versions[@side], under the first formula. */
FlAssessment *fl_dataset_assess (const FlDataset *self, guint side, GError **error);

/* Fails if the request names a line after the end of @listing. */
gboolean fl_dataset_check_lines (const FlDataset *self, const FlListing *listing, GError **error);

/* Returns the index after the last bug of the project to which the bug at @first belongs. */
guint fl_dataset_find_project_end (const FlDataset *self, guint first);

/* Returns a sentence that says how many bugs have only proposed tests, or NULL if none has. */
char *fl_dataset_describe_proposals (const FlDataset *self);

/* Returns the spectra that are out of date, as "Cli-8 vBuggy, Cli-8 vBlind", or NULL if there are
 * none. Sets *@n_bugs (optional) to the number of their bugs. */
char *fl_dataset_list_out_of_date (const FlDataset *self, guint *n_bugs);

/* Returns a sentence that names each bug that is not reproduced, with the cause, or NULL if there
 * is none. Sets *@n_bugs (optional) to their number. */
char *fl_dataset_describe_not_reproduced (const FlDataset *self, guint *n_bugs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDataset, fl_dataset_free)
