#pragma once

#include "collect/fl-java-build.h"
#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

/* Runs that set the tests of one version against the source of another. @fixed is the fix's tree
 * with its source compiled. */

/* Runs the tests that failed in @spectrum on the fixed source, and marks each as related to the bug
 * or not. One that cannot link against that source stays unknown. */
gboolean fl_relate_failures (FlSpectrum *spectrum, FlBuild *build, FlBuild *fixed, GError **error);

/* Runs the fix's @triggering_tests on the source of @build. Returns "fail" if one of them does, so
 * that the bug is there; "pass" if all do; else "do-not-compile". NULL is an error. */
const char *fl_try_triggering_tests (const char *const *triggering_tests,
                                     FlBuild *build,
                                     FlBuild *fixed,
                                     GError **error);

/* Adds the path of each of the build's files that @test can be in to @files, which does not own it,
 * and the test's full name there to @names. */
void fl_build_locate_test (FlBuild *build, const char *test, GPtrArray *files, GPtrArray *names);

G_END_DECLS
