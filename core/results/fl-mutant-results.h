/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/fl-staleness.h"

/* How a mutant of a faulty version changes a test's result. */
typedef enum
{
  FL_EFFECT_MENDS,  /* it failed, and now passes */
  FL_EFFECT_ALTERS, /* it failed, and now fails with another message or at another assertion */
  FL_EFFECT_BREAKS, /* it passed, and now fails */
  FL_N_EFFECTS,
} FlEffect;

typedef struct
{
  char *file;
  guint line;
  char *before;
  char *after;
  GArray *tests[FL_N_EFFECTS]; /* (element-type guint): indexes into the tests that were run */
} FlTestedMutant;

/* What the tests do on the mutants of one version of a bug. */
typedef struct
{
  char *fingerprint; /* of the spectrum that said where to mutate, and of the runner */
  GPtrArray *tests;  /* the names of those that were run */
  GArray *mutants;   /* (element-type FlTestedMutant) */
} FlMutantResults;

/* Returns results without tests or mutants, for the spectrum of @subject as it is now. */
FlMutantResults *fl_mutant_results_new (const FlBugVersion *subject);
void fl_mutant_results_free (FlMutantResults *self);

/* Returns a new mutant that changes no test. It lasts until the next is added. */
FlTestedMutant *fl_mutant_results_add (FlMutantResults *self,
                                       const char *file,
                                       guint line,
                                       const char *before,
                                       const char *after);

/* Whether the study has results for the version, even if they are of another spectrum. */
gboolean fl_mutant_results_exist (const FlBugVersion *subject);

/* Sets *@results to NULL if the study has none for the version, or only those of another spectrum
 * than that of @subject. */
gboolean fl_mutant_results_load (const FlBugVersion *subject,
                                 FlMutantResults **results,
                                 GError **error);
gboolean fl_mutant_results_save (const FlMutantResults *self,
                                 const FlBugVersion *subject,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMutantResults, fl_mutant_results_free)
