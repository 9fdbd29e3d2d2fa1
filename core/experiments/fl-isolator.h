#pragma once

#include "experiments/fl-tester.h"
#include "regression/fl-isolation.h"

G_BEGIN_DECLS

/* What isolating takes, however the two trees were come by. Patterns are as from
 * fl_file_patterns_intern(), and what is not wanted is NULL or 0. */
typedef struct
{
  FlTestPlan plan;
  const char *hold;      /* patterns of the files that every subset has as the bad tree does */
  const char *hold_good; /* and as the good tree does */
  const char *tests;     /* of the tests' files, where their names do not tell */
  FlGranularity granularity;
  guint budget;
  guint jobs;
  const FlProgress *progress;
  GCancellable *cancellable;
} FlIsolateOptions;

FlTester *fl_isolate_options_make_tester (const FlIsolateOptions *self);

/* The changes from @good to @bad, with those to tests marked. It makes the trees agree on what is
 * held. */
FlDelta *fl_isolate_options_make_delta (const FlIsolateOptions *self,
                                        FlSnapshot *good,
                                        FlSnapshot *bad,
                                        GError **error);

/* Gives @isolation its changes, its tests and its findings. */
gboolean fl_isolation_search (FlIsolation *isolation,
                              const FlIsolateOptions *options,
                              FlTester *tester,
                              FlDelta *delta,
                              const FlYardstick *yardstick,
                              GError **error);

/* Names it for two commits, after its bug if it has one. */
void fl_isolation_set_commits (FlIsolation *self, const FlCommit *good, const FlCommit *bad);

G_END_DECLS
