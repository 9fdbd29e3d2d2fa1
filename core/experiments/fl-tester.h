#pragma once

#include "experiments/fl-test-plan.h"
#include "history/fl-snapshot.h"

G_BEGIN_DECLS

/* Tries trees of one repository by one plan, each in a scratch checkout of its own, and remembers
 * what came of them. While it works, no one else may use that repository. */
typedef struct _FlTester FlTester;

/* @plan must outlive it. */
FlTester *fl_tester_new (const FlTestPlan *plan,
                         guint n_workers,
                         const FlProgress *progress,
                         GCancellable *cancellable);
void fl_tester_free (FlTester *self);

guint fl_tester_get_n_workers (FlTester *self);

/* @worker is as for fl_parallel_for(). With @afresh, the cache is not asked. */
FlTrial *fl_tester_try (FlTester *self,
                        guint worker,
                        FlSnapshot *tree,
                        gboolean afresh,
                        GError **error);

/* The same for a commit of @repository. */
FlTrial *fl_tester_try_commit (FlTester *self,
                               guint worker,
                               FlRepository *repository,
                               const char *id,
                               GError **error);

/* Warns of how many results were those of an earlier search, if any were. */
void fl_tester_tell_of_cache (FlTester *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTester, fl_tester_free)

G_END_DECLS
