/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "study/fl-study.h"
#include "study/fl-version.h"
#include "tables/fl-table.h"

typedef struct
{
  FlStudy *study;
  GPtrArray *bugs;
  FlVersion version;
  guint timeout; /* in seconds, for one test */
  guint jobs;
  gboolean plain; /* each mutant gets a new JVM and all the tests */
  gboolean force; /* also run a bug whose results are current */
  const FlProgress *progress;
  GCancellable *cancellable;
} FlFaultMutation;

/* Mutates the lines of each bug that a failing test executes, runs the tests on each mutant, and
 * stores what changes, for Metallaxis and MUSE. Returns a row for each bug that has results. It
 * goes on past a bug that fails, and so may return a table and set @error. */
FlTable *fl_fault_mutants_run (const FlFaultMutation *request, GError **error);
