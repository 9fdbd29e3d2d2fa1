/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "regression/fl-delta.h"
#include "regression/fl-search.h"
#include "tables/fl-table.h"

/* F is a smallest set of changes that fails. Q is the complement of a largest set that passes.
 * There are nine cases of how the two lie within all the changes, Δ. They are numbered from 1, as
 * by Sukkerd et al. */
#define FL_N_SET_CASES 9

/* Returns the number of the case, or 0 if the two subsets cannot be an F and a Q. */
guint fl_set_case_find (const char *failing, const char *complement);

/* These return a case's relation in symbols, its short title, and what it means for debugging. */
const char *fl_set_case_get_relation (guint number);
const char *fl_set_case_get_title (guint number);
const char *fl_set_case_get_advice (guint number);

/* A regression, with the sets F and Q that were found among its changes. It does not change once it
 * is shared, so any thread may use it. */
typedef struct
{
  char *name; /* by which a study knows it */
  char *bug;  /* the bug whose tests were run, or NULL */
  char *good; /* a commit's id, or the name of a bug's version */
  char *bad;
  char *summary; /* of the bad commit, or NULL */
  GStrv tests;   /* those that regressed; empty if only a command's exit status was known */
  FlGranularity granularity;
  GPtrArray *changes; /* (element-type FlChange) */
  FlFindings findings;
} FlIsolation;

FlIsolation *fl_isolation_new (void);
FlIsolation *fl_isolation_ref (FlIsolation *self);
void fl_isolation_unref (FlIsolation *self);

/* Returns an empty array (element-type FlIsolation) that holds references. */
GPtrArray *fl_isolations_new (void);

/* One F and one Q. An isolation has a pair for every combination. */
typedef struct
{
  const char *failing;
  const char *complement;
  guint number; /* of its case */
} FlSetPair;

/* Which of a pair's sets have a change, in the order in which they are shown. */
typedef enum
{
  FL_SET_PLACE_F,
  FL_SET_PLACE_BOTH,
  FL_SET_PLACE_Q,
  FL_SET_PLACE_NEITHER,
  FL_N_SET_PLACES,
} FlSetPlace;

FlSetPlace fl_set_pair_get_place (const FlSetPair *self, guint change);

guint fl_isolation_get_n_pairs (const FlIsolation *self);
FlSetPair fl_isolation_get_pair (const FlIsolation *self, guint index);

/* Adds each case's share of the isolation's pairs to weights[number - 1]. */
void fl_isolation_weigh (const FlIsolation *self, double weights[FL_N_SET_CASES]);

/* Returns sentences on the two versions and the tests that regressed. */
char *fl_isolation_describe (const FlIsolation *self);

/* Returns sentences on how the sets were found, and how far they can be trusted. */
char *fl_isolation_describe_search (const FlIsolation *self);

/* Returns a table with a row for each pair of each of @isolations. */
FlTable *fl_tabulate_set_pairs (GPtrArray *isolations);

/* Returns a table with a row for each of the nine cases. */
FlTable *fl_tabulate_set_cases (GPtrArray *isolations);

/* Writes an isolation as JSON, with all that is needed to show it. */
GBytes *fl_isolation_encode (const FlIsolation *self);

/* Reads such a file. The isolation's name is the file's, without ".json". */
FlIsolation *fl_isolation_load (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlIsolation, fl_isolation_unref)
