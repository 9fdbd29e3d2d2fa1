/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-softening.h"
#include "tables/fl-table.h"

typedef enum
{
  FL_SHIFT_WORSE,
  FL_SHIFT_SAME,
  FL_SHIFT_BETTER,
  FL_N_SHIFTS,
  FL_SHIFT_NONE = FL_N_SHIFTS, /* there is no rank */
} FlShift;

/* How the first fault of one bug ranks under one formula. */
typedef struct
{
  const FlBug *bug;
  FlTechnique *technique;
  double ranks[2]; /* hard and soft, or NAN */
  FlShift shift;
  FlEvidence evidence;
  guint n_polluted;
  guint n_timed_out;
  guint n_altered;
} FlSoftResult;

/* The ranks of many bugs with hard and with soft assertions, under one treatment. */
typedef struct
{
  FlStudy *study;
  FlTreatment treatment;
  GPtrArray *techniques;
  char *rules;       /* sentences on how the lines were ranked */
  GArray *results;   /* FlSoftResult, by bug and then by formula */
  FlTable *polluted; /* every polluted line */
} FlSoftResults;

/* Ranks each of @bugs that was softened. The bug of @place is ignored. Imported rankings are left
 * out of the formulas, since they do not follow the tests. It goes on past a bug that cannot be
 * read, and so returns the others when it sets @error. */
FlSoftResults *fl_soft_results_new (const FlSofteningPlace *place,
                                    GPtrArray *bugs,
                                    const FlCriteria *criteria,
                                    const FlProgress *progress,
                                    GCancellable *cancellable,
                                    GError **error);
void fl_soft_results_free (FlSoftResults *self);

static inline const FlSoftResult *
fl_soft_results_get (const FlSoftResults *self, guint index)
{
  return &g_array_index (self->results, FlSoftResult, index);
}

/* Returns a sentence on how the ranks change under the first formula. */
char *fl_soft_results_describe (const FlSoftResults *self);

/* A row for each bug and formula. */
FlTable *fl_tabulate_soft_results (const FlSoftResults *self);

/* For each formula, the numbers of bugs that rank worse, the same and better. */
FlTable *fl_tabulate_shifts (const FlSoftResults *self);

/* The polluted lines of one bug. */
FlTable *fl_tabulate_pollution (const FlSoftening *softening);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSoftResults, fl_soft_results_free)
