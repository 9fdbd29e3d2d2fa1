#pragma once

#include "collect/fl-java-build.h"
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

/* The test of this very name, or NULL. */
const FlTest *fl_test_run_find (FlSpectrum *spectrum, const char *name);

G_END_DECLS
