/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "regression/fl-search.h"
#include "spectrum/fl-spectrum.h"

/* The name of the one test that a command's exit status counts as. */
#define FL_TRIAL_WHOLE ""

typedef enum
{
  FL_TRIAL_RAN = 1,
  FL_TRIAL_BUILD_FAILED,
  FL_TRIAL_BUILD_TIMED_OUT,
  FL_TRIAL_NO_RESULTS,  /* the test command left none */
  FL_TRIAL_BAD_RESULTS, /* they cannot be read */
  FL_TRIAL_UNDECIDED,   /* the test command says that it cannot tell */
} FlTrialState;

/* What a test did in all its runs together. A test that was always skipped has no marks. */
typedef enum
{
  FL_MARK_PASSED = 1 << 0,
  FL_MARK_FAILED = 1 << 1,
  FL_MARK_FLAKY = FL_MARK_PASSED | FL_MARK_FAILED,
} FlMarks;

/* The result of building one tree and running its tests. */
typedef struct
{
  FlTrialState state;
  gboolean timed_out;  /* a test ran out of time, which counts as failing */
  gboolean is_partial; /* test files were left out, since they do not build */
  GHashTable *marks;   /* the FlMarks of each test, by its name */
  char *log;           /* the end of the log */
} FlTrial;

FlTrial *fl_trial_new (void);
void fl_trial_free (FlTrial *self);

void fl_trial_mark (FlTrial *self, const char *test, FlMarks marks);
void fl_trial_add_test (FlTrial *self, const FlTest *test);

/* These return the sorted names, and the number, of the tests that have exactly these @marks. */
GPtrArray *fl_trial_list (const FlTrial *self, FlMarks marks);
guint fl_trial_count (const FlTrial *self, FlMarks marks);

/* Decides whether a tree has a regression. The tree passes if one of the regressed tests passes,
 * and none of the guarded tests fails. */
typedef struct
{
  GPtrArray
      *regressed;     /* the names of those that always pass when good, and always fail when bad */
  GPtrArray *guarded; /* the names of those that always pass in both versions */
  GHashTable *known;  /* the set of the names of all the tests of both versions */
  gboolean needs_all; /* a tree passes only if all the regressed tests do */
} FlOracle;

FlOracle *fl_oracle_new (const FlTrial *good, const FlTrial *bad, gboolean needs_all);
void fl_oracle_free (FlOracle *self);

FlSubsetVerdict fl_oracle_judge (const FlOracle *self, const FlTrial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTrial, fl_trial_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlOracle, fl_oracle_free)
