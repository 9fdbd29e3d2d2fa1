#pragma once

#include "experiments/fl-baseline.h"
#include "mutation/fl-mutant-ranking.h"

G_BEGIN_DECLS

/* A suite's tests on one mutant. */
typedef struct
{
  const FlBaseline *baseline;
  FlBuild *build;      /* the baseline's, in the rig and the tree of this thread */
  const char *file;    /* its name in a spectrum */
  const char *classes; /* the folder that it was compiled into */
  FlSite site;
} FlMutantRun;

/* Returns the spectrum of the mutant's file, as a run of the whole suite would give it.
 *
 * Where the baseline allows, only the tests that reach the changed statement are run, and those
 * before them that leave static state behind or initialise the file's classes. All others do as
 * they did in the baseline, provided that those leave the same state. If not, all tests are run. */
FlSpectrum *fl_mutant_run (const FlMutantRun *self, GError **error);

G_END_DECLS
