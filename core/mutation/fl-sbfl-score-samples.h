/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mutation/fl-mutation-run.h"

typedef enum
{
  FL_SBFL_SCORE_BY_NOTHING,
  FL_SBFL_SCORE_BY_OPERATOR,
  FL_SBFL_SCORE_BY_DEPTH,
  FL_SBFL_SCORE_BY_CLASS,
  FL_SBFL_SCORE_BY_SUBJECT,
} FlSbflScoreGrouping;

/* What counts as one observation in a mean, a test or a box plot. */
typedef enum
{
  FL_SBFL_SCORE_UNIT_MUTANT,
  FL_SBFL_SCORE_UNIT_CLASS,
  FL_SBFL_SCORE_UNIT_SUBJECT,
} FlSbflScoreUnit;

typedef enum
{
  FL_MEASURE_SCORE,
  FL_MEASURE_SCORE_KILLED,
  FL_MEASURE_STATEMENTS,
  FL_MEASURE_BRANCHES,
  FL_N_MEASURES,
} FlMeasure;

extern const char *const fl_sbfl_score_grouping_names[];
extern const char *const fl_sbfl_score_unit_names[];
extern const char *const fl_measure_names[];

/* How mutants are grouped and counted. All zeros is the default. */
typedef struct
{
  FlSbflScoreGrouping by;
  FlSbflScoreUnit unit;
  gboolean killed_only; /* only the mutants that every suite kills count */
} FlSbflScoreView;

gboolean fl_sbfl_score_view_admits (const FlSbflScoreView *self,
                                    const FlMutationRun *mutation_run,
                                    const FlMutant *mutant);

/* Returns sentences on how the scores are computed. */
char *fl_sbfl_score_view_describe (const FlSbflScoreView *self);

/* One suite's results on some mutants, and its coverage of their files. */
typedef struct
{
  guint n_mutants;
  guint n_killed;
  guint n_unreached;
  double sum; /* of the rScores */
  FlCoverageTotals coverage;
} FlSbflScoreTally;

typedef struct
{
  char *name;               /* for tables */
  char *title;              /* for people */
  FlSbflScoreTally *totals; /* one for each suite */
  GArray *units;            /* FlSbflScoreTally, by unit and then by suite */
  guint order;
} FlSbflScoreGroup;

/* The results of any number of subjects, in groups. Suites of the same name are one suite. */
typedef struct
{
  FlSbflScoreView view;
  GPtrArray *suites; /* their names */
  GPtrArray *groups;
} FlSbflScoreSamples;

FlSbflScoreSamples *fl_sbfl_score_samples_new (GPtrArray *mutation_runs,
                                               const FlSbflScoreView *view);
void fl_sbfl_score_samples_free (FlSbflScoreSamples *self);

/* Returns (element-type double) the measure of each unit of the group, in the same order for every
 * suite. It is NAN where a unit lacks the suite, or has nothing to measure. */
GArray *fl_sbfl_score_samples_list (const FlSbflScoreSamples *self,
                                    const FlSbflScoreGroup *group,
                                    guint suite,
                                    FlMeasure measure);

/* Returns the mean over the units. With mutants as units, coverage is that of all the group's lines
 * together. */
double fl_sbfl_score_samples_get_mean (const FlSbflScoreSamples *self,
                                       const FlSbflScoreGroup *group,
                                       guint suite,
                                       FlMeasure measure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSbflScoreSamples, fl_sbfl_score_samples_free)
