#pragma once

#include "experiments/fl-test-plan.h"
#include "history/fl-snapshot.h"

G_BEGIN_DECLS

/* Trials in the user's cache, under a hash of the tree, the plan, and the files that the plan's
 * commands name by absolute paths. Threads may share one. */
typedef struct _FlTrialCache FlTrialCache;

FlTrialCache *fl_trial_cache_new (const FlTestPlan *plan);
void fl_trial_cache_free (FlTrialCache *self);

/* It finds nothing until one trial has been put, which shows which of the named files the commands
 * only write to. */
FlTrial *fl_trial_cache_get (FlTrialCache *self, FlSnapshot *tree);

/* What may be down to a busy machine is not kept. A cache that cannot be written costs time, and is
 * no error. */
void fl_trial_cache_put (FlTrialCache *self, FlSnapshot *tree, const FlTrial *trial);

G_END_DECLS
