/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-framework.h"

/* What every framework does with the failing tests of a spectrum. An array of indexes has the guint
 * index of each test. An array of tests is (element-type FlTest), is in the spectrum's order, and
 * does not own the tests. */

/* Returns the test with exactly this name, or NULL. */
const FlTest *fl_find_test (FlSpectrum *spectrum, const char *name);

/* Returns what @test, of another run, did in @results. A test that did not run is skipped. JUnit
 * reports a class's set-up only if it fails, so a set-up that is missing has passed. */
FlOutcome fl_find_outcome (FlSpectrum *results, const FlTest *test);

/* Returns the indexes of the failures whose relation has its bit, 1 << relation, in @relations. */
GArray *fl_list_failures (FlSpectrum *spectrum, guint relations);

/* Returns the tests at @indexes. */
GPtrArray *fl_list_tests_at (FlSpectrum *spectrum, GArray *indexes);

/* Returns the tests at @indexes, and those that ran before them in the same process. */
GPtrArray *fl_list_tests_up_to (FlSpectrum *spectrum, GArray *indexes);

/* Runs the failing tests again on the source of @build, without probes, unless they are known to be
 * unrelated. A test that does not fail again counts as passing, and one that fails only at times is
 * marked as flaky.
 *
 * @tree is what @build was checked out from, or NULL for the harness's origin. The indexes of the
 * tests that fail only after other tests are appended to @order_dependent (nullable). */
gboolean fl_rerun_failures (FlSpectrum *spectrum,
                            FlBuild *build,
                            FlSnapshot *tree,
                            GArray *order_dependent,
                            GError **error);

/* A test of vBuggy that passes on the fix may still fail for a reason that another commit has
 * mended. Returns whether @version has such a test, which must then be run on vD4J's source. */
gboolean fl_may_have_mended_failures (const FlVersionRun *version);

/* Marks each related failure as unrelated if the test passes in @on_faulty. That is a run on vD4J's
 * source, which still has the bug. */
void fl_unrelate_mended_failures (FlSpectrum *spectrum, FlSpectrum *on_faulty);
