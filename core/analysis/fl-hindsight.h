/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-comparison.h"
#include "stats/fl-statistics.h"

/* How much a technique owes to hindsight: how often it finds the fault within the first places, on
 * the bugs whose triggering tests knew the fix and on those whose tests did not. */

typedef enum
{
  FL_HINDSIGHT_WITH,
  FL_HINDSIGHT_WITHOUT,
  FL_N_HINDSIGHT_SIDES,
} FlHindsightSide;

const char *fl_hindsight_side_describe (FlHindsightSide side);

/* The shares are NAN without bugs. */
typedef struct
{
  GPtrArray *bugs; /* (element-type FlComparedBug): those that the technique ranks */
  guint n_first;
  guint n_found; /* within the criteria's cutoff */
  double share;  /* that those are of the bugs */
  FlInterval interval;
  double mrr;
} FlHindsightResult;

typedef struct
{
  FlTechnique *technique;
  FlVersion version;
  FlHindsightResult sides[FL_N_HINDSIGHT_SIDES];
} FlHindsightRow;

typedef struct
{
  FlComparison *comparison;
  FlGroup group;
  double confidence;
  GArray *rows; /* (element-type FlHindsightRow), for each technique and version that has a bug */
} FlHindsight;

/* A bug counts in each version in which it has a rank, whatever it has in the others. */
FlHindsight *fl_hindsight_new (FlComparison *comparison, FlGroup group, double confidence);
void fl_hindsight_free (FlHindsight *self);

/* Sentences on what is counted, and on the bugs that are on neither side. */
char *fl_hindsight_describe (const FlHindsight *self);

/* A row for each side of each technique and version, and one for their difference. */
FlTable *fl_hindsight_tabulate (const FlHindsight *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlHindsight, fl_hindsight_free)
