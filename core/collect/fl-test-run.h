#pragma once

#include "collect/fl-java-build.h"
#include "spectrum/fl-spectrum.h"
#include "spectrum/fl-test-name.h"

G_BEGIN_DECLS

/* The tests of one build, run on the source of that or another. Tests are named Class#method, or
 * by their class alone. */
typedef struct
{
  FlBuild *tests;
  FlBuild *subject;
  GPtrArray *only; /* NULL for all */
  GPtrArray *skip; /* may be NULL */
  gboolean measure;

  /* The rest is for experiments, and may be NULL. The two folders have classes that take the place
   * of those that were built, and of which a mutant's alone are measured. */
  const char *overlay;
  const char *mutant;
  FlMessage *wishes; /* added to the runner's requests, ahead of what they would have */
  FlMessage **reply; /* set to the runner's reply */
} FlTestRun;

/* Returns a spectrum, without columns unless it is measured. An error includes a JVM that does not
 * start. */
FlSpectrum *fl_test_run (const FlTestRun *run, GError **error);

/* The name by which "only" and "skip" take in a test: its method's, or for a failure of a class's
 * set-up that class's. */
char *fl_test_run_dup_selector (const FlTest *test);

/* The test of this very name, or NULL. */
const FlTest *fl_test_run_find (FlSpectrum *spectrum, const char *name);

/* What @test, of another run, did in @results. One that did not run is skipped. JUnit reports a
 * class's set-up only if it fails, so one that is missing has passed. */
FlOutcome fl_test_run_find_outcome (FlSpectrum *results, const FlTest *test);

G_END_DECLS
