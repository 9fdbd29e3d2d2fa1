/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-java-build.h"
#include "spectrum/fl-spectrum.h"

/* A run of one build's tests on the source of the same build or of another. The arrays hold
 * selectors, which are Class#method or a class alone. */
typedef struct
{
  FlBuild *tests;
  FlBuild *subject; /* has the source */
  GPtrArray *only;  /* NULL for all the tests */
  GPtrArray *skip;  /* may be NULL */
  gboolean measure;

  /* The rest may be NULL. */
  const char *overlay; /* a folder of classes that take the place of those that were built */
  const char *mutant;  /* another such folder, whose classes are then the only ones measured */
  FlMessage *extra;    /* values that go into the runner's requests ahead of the usual ones */
  FlMessage **reply;   /* is set to the runner's reply; not for a build of several modules */
  const char *probed;  /* a folder without files, for the classes with probes */
} FlJUnitRun;

/* Returns the spectrum, which has no columns unless the run measures. A JVM that does not start is
 * an error. */
FlSpectrum *fl_junit_run (const FlJUnitRun *run, GError **error);

/* Fails if @spectrum has no columns. */
gboolean fl_junit_check_lines (FlSpectrum *spectrum, GError **error);

/* Returns the selector of a test: its method, or its class if the test is a failed set-up. */
char *fl_junit_dup_selector (const FlTest *test);

/* Returns the selector of each of @tests (element-type FlTest). */
GPtrArray *fl_junit_list_selectors (GPtrArray *tests);

/* JUnit's retest() of FlFramework. */
gboolean fl_junit_retest (FlBuild *build,
                          GPtrArray *tests,
                          gboolean with_probes,
                          FlSpectrum **spectrum,
                          GError **error);
