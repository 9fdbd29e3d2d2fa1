/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "experiments/fl-tester.h"
#include "regression/fl-isolation.h"
#include "study/fl-study.h"

/* How to isolate a regression between any two trees. Patterns are as from
 * fl_file_patterns_intern(). A member that is not wanted is NULL or 0. */
typedef struct
{
  FlTestPlan plan;
  const char *hold;      /* patterns of the files that every subset takes from the bad tree */
  const char *hold_good; /* and of those that it takes from the good tree */
  const char *tests;     /* patterns of the tests' files, where their names do not tell */
  FlGranularity granularity;
  guint budget;
  guint jobs;
  const FlProgress *progress;
  GCancellable *cancellable;
} FlIsolateOptions;

FlTester *fl_isolate_options_make_tester (const FlIsolateOptions *self);

/* Returns the changes from @good to @bad, with those to tests marked. It first makes the two trees
 * agree on the files that are held. */
FlDelta *fl_isolate_options_make_delta (const FlIsolateOptions *self,
                                        FlSnapshot *good,
                                        FlSnapshot *bad,
                                        GError **error);

/* Searches the subsets of @delta, and gives @isolation its changes, its tests and its findings. */
gboolean fl_isolation_search (FlIsolation *isolation,
                              const FlIsolateOptions *options,
                              FlTester *tester,
                              FlDelta *delta,
                              const FlOracle *oracle,
                              GError **error);

/* Sets the isolation's two commits, and names it after them and after its bug, if it has one. */
void fl_isolation_set_commits (FlIsolation *self, const FlCommit *good, const FlCommit *bad);

/* Isolates the regression between two revisions of the repository that is the plan's origin. It
 * first checks that the good one passes and the bad one fails. */
FlIsolation *fl_isolate_commits (const FlIsolateOptions *options,
                                 const char *good,
                                 const char *bad,
                                 GError **error);

/* Does the same for each of @bugs in its own repository, stores the result in the study, and
 * appends it to @isolations. It goes on past a bug that fails, and then fails itself.
 *
 * The plan's settings override the bug's, and a tree passes only if all the bug's triggering tests
 * do. Both revisions get the fix's tests. If the revisions are NULL, the changes are those from the
 * fixed version to vD4J. */
gboolean fl_isolate_bugs (const FlIsolateOptions *options,
                          FlStudy *study,
                          GPtrArray *bugs,
                          const char *good,
                          const char *bad,
                          GPtrArray *isolations,
                          GError **error);
