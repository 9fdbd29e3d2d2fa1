/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coverage/fl-coverage.h"
#include "coverage/fl-outcomes.h"

/* Finds the test that each run of @coverage is named after, although tools and file names change
 * the spelling. Returns an FlCoverageRow for each test, whose strings belong to the arguments. It
 * is an error if a run matches several tests, and FL_ERROR_NOT_FOUND if it matches none. */
GArray *fl_pair_runs (FlCoverage *coverage,
                      FlOutcomes *outcomes,
                      const FlProgress *progress,
                      GError **error);

/* Gradle reports a test of JUnit 5 under its display name, such as "[1] 10" or "repetition 1 of 3",
 * and leaves out its method. This renames each such test to "method[1]", where its stack trace or
 * the runs of @coverage tell the method. Fails if a failure could be that of several runs. */
gboolean fl_gradle_name_methods (FlOutcomes *outcomes, FlCoverage *coverage, GError **error);
