/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "experiments/fl-mutant-run.h"
#include "experiments/fl-mutator.h"

/* A test suite that has run on the original source, and can now run on mutants. Each module's tests
 * run apart, as they do when a version is collected. Threads may share one. */
typedef struct
{
  FlBuild *build;
  FlSpectrum *spectrum; /* of the tests that are not skipped */
  FlSpectrum *first;    /* of an earlier run of the same tests */
  GPtrArray *skipped;   /* the selectors of the tests that failed unexpectedly */
  GPtrArray *names;     /* the name in these spectra of each of the mutator's files */

  /*< private >*/
  const FlMutator *mutator;
  GPtrArray *views; /* (element-type FlModuleView); empty if the build has no modules */
  GPtrArray *parts;
} FlSuiteRun;

/* Runs the tests of @build, and measures the files of @mutator. @expected (nullable) has the
 * selectors of the tests that fail because of a bug. All three must outlive the result. With
 * @plain, mutants are run with no short cut. */
FlSuiteRun *fl_suite_run_new (FlBuild *build,
                              const FlMutator *mutator,
                              GPtrArray *expected,
                              gboolean plain,
                              GError **error);
void fl_suite_run_free (FlSuiteRun *self);

/* Counts the lines and branches of the mutator's @file. @elements are those of the spectrum. */
FlCoverageTotals fl_suite_run_get_coverage (const FlSuiteRun *self,
                                            FlElements *elements,
                                            guint file);

/* Returns the spectrum of the file of the mutant that @edit makes, which has been compiled into the
 * folder @classes. @harness and @hangs are as in FlMutantRun. */
FlSpectrum *fl_suite_run_test_mutant (const FlSuiteRun *self,
                                      const FlEdit *edit,
                                      const char *classes,
                                      FlHarness *harness,
                                      gboolean *hangs,
                                      GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSuiteRun, fl_suite_run_free)
