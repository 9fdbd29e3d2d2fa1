/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-bundle.h"
#include "base/fl-progress.h"
#include "coverage/fl-coverage.h"

/* pytest-cov ends a test's context with one of these, or with "|run". */
#define FL_PHASE_SET_UP "|setup"
#define FL_PHASE_TEAR_DOWN "|teardown"

/* A plugin of the user's may start the context of a shared fixture with this; see
 * docs/internals/reading-files.md. */
#define FL_FIXTURE_CONTEXT "fixture "

/* Adds to each test among @rows (element-type FlCoverageRow) the coverage of the set-ups that it
 * depends on in coverage.py's @report. A shared set-up counts for each of its tests, and a shared
 * tear-down for none. */
void fl_share_set_ups (FlCoverage *coverage,
                       GArray *rows,
                       FlEntry *report,
                       const FlProgress *progress);
