/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-build.h"
#include "mutation/fl-mutation-run.h"
#include "tables/fl-table.h"

typedef struct
{
  const char *const *classes; /* patterns of the classes to mutate, or NULL */
  guint timeout;              /* in seconds, for one test */
  guint jobs;
  gboolean plain;   /* each mutant gets a new JVM and all the tests */
  const char *keep; /* a folder for each mutant's source and spectra, or NULL */
  guint mutant;     /* the number of the only mutant to run, or 0 */
  FlTable *lines;   /* from fl_mutant_start_table(); gets the ranked lines of that mutant */
  const FlProgress *progress;
  GCancellable *cancellable;
} FlMutationOptions;

/* Mutates the @files, which are paths in the tree of the compiled @build, and runs each of @suites
 * (element-type FlSuiteFolder) on each mutant. The first suite is the build's own tests, so its
 * folder is not read. */
FlMutationRun *fl_mutate_build (const char *name,
                                FlBuild *build,
                                GPtrArray *files,
                                GArray *suites,
                                const FlMutationOptions *options,
                                GError **error);
