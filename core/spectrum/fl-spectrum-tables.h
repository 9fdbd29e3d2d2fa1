#pragma once

#include "base/fl-progress.h"
#include "base/fl-table.h"
#include "spectrum/fl-measurement.h"
#include "spectrum/fl-metrics.h"

G_BEGIN_DECLS

/* The first @top rows of a ranking, or all of them for 0. */
FlTable *fl_tabulate_ranking (FlRanking *ranking, FlTieRule ties, guint top);

/* Each test with its outcome and the number of elements that it executed. */
FlTable *fl_tabulate_tests (FlElements *elements);

FlTable *fl_tabulate_formulas (void);

/* What to evaluate a version by. */
typedef struct
{
  GPtrArray *formulas;
  FlTieRule ties;
  FlLevel level;
} FlCriteria;

/* An evaluation table has the text columns named in @keys, and then the metrics. */
FlTable *fl_evaluation_table_new (const char *const *keys, const FlCriteria *criteria);

/* Adds a row for each formula, led by the values @keys, and warns of fault lines that are no
 * element. @measurement is NULL for a version that was not collected. */
void fl_evaluation_table_add (FlTable *table,
                              const char *const *keys,
                              FlMeasurement *measurement,
                              const char *const *triggering_tests,
                              const FlCriteria *criteria,
                              const FlProgress *progress);

G_END_DECLS
