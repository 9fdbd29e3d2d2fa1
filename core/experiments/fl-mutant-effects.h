/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "experiments/fl-suite-run.h"
#include "results/fl-mutant-results.h"

/* The result of each test without any mutant, to compare its results on mutants with. */
typedef struct _FlBaseline FlBaseline;

/* Appends the name of each test of @original that is not skipped to @names, once. A test is known
 * by its index there. @original must outlive the result. */
FlBaseline *fl_baseline_new (const FlSuiteRun *original, GPtrArray *names);
void fl_baseline_free (FlBaseline *self);

/* Notes in @mutant each test that has another result in @spectrum. */
void fl_baseline_compare (const FlBaseline *self, FlSpectrum *spectrum, FlTestedMutant *mutant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBaseline, fl_baseline_free)
