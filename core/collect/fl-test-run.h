#pragma once

#include "collect/fl-build.h"
#include "spectrum/fl-spectrum.h"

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
} FlTestRun;

/* Returns a spectrum, without columns unless it is measured. An error includes a JVM that does not
 * start. */
FlSpectrum *fl_test_run (const FlTestRun *run, GError **error);

/* Measures all the tests of a build but those in @skip, as often as the rig asks. The first run is
 * the one that counts, and a test whose outcome differs in another is marked as flaky. */
FlSpectrum *fl_test_run_measure (FlBuild *build, GPtrArray *skip, GError **error);

/* The test of this very name, or NULL. */
const FlTest *fl_test_run_find (FlSpectrum *spectrum, const char *name);

G_END_DECLS
