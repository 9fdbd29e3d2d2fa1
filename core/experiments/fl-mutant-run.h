/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "experiments/fl-original-run.h"
#include "mutation/fl-mutant-ranking.h"

/* The run of one suite on one mutant. */
typedef struct
{
  const FlOriginalRun *original;
  FlHarness *harness;  /* of this thread */
  const char *file;    /* the mutated file's name in a spectrum */
  const char *classes; /* the folder that the mutant was compiled into */
  FlSite site;

  /* Unless this is NULL, the run ends at the first test that times out. Then either the spectrum
   * has that test, or this is set. */
  gboolean *hangs;
} FlMutantRun;

/* Returns the spectrum of the mutant's file, as a run of the whole suite would give it.
 *
 * If the suite is divisible, only the tests that reach the changed statement are run, with those
 * that their effects tie to them. The other tests keep their results from the original run,
 * provided that the chosen tests have the same effects as there. Otherwise all the tests are
 * run. */
FlSpectrum *fl_mutant_run (const FlMutantRun *self, GError **error);
