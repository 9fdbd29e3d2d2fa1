/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-comparison.h"

/* Sentences for a report's methods, from the provenance of the spectra that are compared. */

/* Says how the spectra were built, run and measured. */
char *fl_comparison_describe_runs (const FlComparison *self);

/* The builds that failed and the test files that did not compile; NULL if there are none. */
char *fl_comparison_describe_broken_builds (const FlComparison *self);

/* Returns the number of spectra whose failing tests were run again. */
guint fl_comparison_count_rerun (const FlComparison *self);
