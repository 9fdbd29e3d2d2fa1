/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"
#include "harness/fl-harness.h"
#include "regression/fl-trial.h"

/* How any tree of a project is built and tested. Without a test command, the project's framework
 * does both. A member that is not wanted is NULL or 0. */
typedef struct
{
  const char *build; /* these two are shell commands */
  const char *test;
  const char *results;     /* where the test command leaves JUnit XML or Mocha's JSON */
  FlSettings *settings;    /* never NULL */
  const char *const *only; /* the names of the framework's tests that matter */
  gboolean is_lenient;     /* as in FlBuild */
  guint timeout;
  guint repeat;

  /* As in FlHarness. */
  const char *origin;
  const char *study_folder;
  const FlBug *defects4j_bug;
} FlTestPlan;

/* Builds and tests trees of one repository, each in a scratch checkout of its own. Nothing else may
 * use the repository meanwhile. No result is kept for a later search, since there is no telling
 * what a command depends on. */
typedef struct _FlTester FlTester;

/* @plan must outlive the result. */
FlTester *fl_tester_new (const FlTestPlan *plan,
                         guint n_workers,
                         const FlProgress *progress,
                         GCancellable *cancellable);
void fl_tester_free (FlTester *self);

guint fl_tester_get_n_workers (FlTester *self);

/* Builds and tests @tree. What the project itself fails at is told in the trial, and is no error.
 * @worker is as for fl_parallel_for(). */
FlTrial *fl_tester_try (FlTester *self, guint worker, FlSnapshot *tree, GError **error);

/* The same for the commit @id of @repository. */
FlTrial *fl_tester_try_commit (FlTester *self,
                               guint worker,
                               FlRepository *repository,
                               const char *id,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTester, fl_tester_free)
