#pragma once

#include "mutation/fl-scoring.h"

G_BEGIN_DECLS

typedef enum
{
  FL_SCORE_BY_NOTHING,
  FL_SCORE_BY_OPERATOR,
  FL_SCORE_BY_DEPTH,
  FL_SCORE_BY_CLASS,
  FL_SCORE_BY_SUBJECT,
} FlScoreGrouping;

/* What counts as one observation in a mean, a test or a box plot. */
typedef enum
{
  FL_SCORE_UNIT_MUTANT,
  FL_SCORE_UNIT_CLASS,
  FL_SCORE_UNIT_SUBJECT,
} FlScoreUnit;

typedef enum
{
  FL_MEASURE_SCORE,
  FL_MEASURE_SCORE_KILLED,
  FL_MEASURE_STATEMENTS,
  FL_MEASURE_BRANCHES,
  FL_N_MEASURES,
} FlMeasure;

extern const char *const fl_score_grouping_names[];
extern const char *const fl_score_unit_names[];
extern const char *const fl_measure_names[];

/* All zeros is the default. */
typedef struct
{
  FlScoreGrouping by;
  FlScoreUnit unit;
  gboolean killed_only; /* only the mutants that every suite kills count */
} FlScoreView;

gboolean fl_score_view_admits (const FlScoreView *self,
                               const FlScoring *scoring,
                               const FlMutant *mutant);

/* Sentences on how the numbers come about. */
char *fl_score_view_describe (const FlScoreView *self);

/* What one suite makes of some mutants, and of the files that they are in. */
typedef struct
{
  guint n_mutants;
  guint n_killed;
  guint n_unreached;
  double sum; /* of the rScores */
  FlCoverage coverage;
} FlScoreTally;

typedef struct
{
  char *name;           /* for tables */
  char *title;          /* for people */
  FlScoreTally *totals; /* one for each suite */
  GArray *units;        /* FlScoreTally, by unit and then by suite */
  guint order;
} FlScoreGroup;

/* The results of any number of subjects, in groups. Suites of the same name are one suite. */
typedef struct
{
  FlScoreView view;
  GPtrArray *suites; /* their names */
  GPtrArray *groups;
} FlScoreSamples;

FlScoreSamples *fl_score_samples_new (GPtrArray *scorings, const FlScoreView *view);
void fl_score_samples_free (FlScoreSamples *self);

/* A double for each unit of the group, in the same order for every suite. It is NAN where a unit
 * lacks the suite, or has nothing to measure. */
GArray *fl_score_samples_list (const FlScoreSamples *self,
                               const FlScoreGroup *group,
                               guint suite,
                               FlMeasure measure);

/* The mean of those. With mutants as units, coverage is that of all the group's lines together. */
double fl_score_samples_get_mean (const FlScoreSamples *self,
                                  const FlScoreGroup *group,
                                  guint suite,
                                  FlMeasure measure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlScoreSamples, fl_score_samples_free)

G_END_DECLS
