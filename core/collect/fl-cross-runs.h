#pragma once

#include "collect/fl-java-build.h"
#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

/* Runs that set the tests of one version against the source of another. @fixed is the fix's tree
 * with its source compiled. */

/* Compiles the tests that failed in @spectrum against the fixed source, runs them there, and marks
 * each as related to the bug or not. One that does not compile runs as it was built, and stays
 * unknown if it cannot link. */
gboolean fl_relate_failures (FlSpectrum *spectrum, FlBuild *build, FlBuild *fixed, GError **error);

/* Judges the failures at the guint @indexes anew, each after the tests that ran before it. */
gboolean fl_relate_failures_in_order (FlSpectrum *spectrum,
                                      GArray *indexes,
                                      FlBuild *build,
                                      FlBuild *fixed,
                                      GError **error);

/* The guint index of each failure that is related to the bug. */
GArray *fl_list_related_failures (FlSpectrum *spectrum);

/* A test of vBuggy that passes on vD4J's source, where the bug still is, failed for a reason that
 * another commit has mended. This marks each related failure that passes in @on_faulty as
 * unrelated. */
void fl_unrelate_what_passes (FlSpectrum *spectrum, FlSpectrum *on_faulty);

/* Runs the related failures on @faulty, which is vD4J with its source compiled, and does the same.
 * With @in_order, the tests that came before them run too. */
gboolean fl_unrelate_mended_failures (FlSpectrum *spectrum,
                                      gboolean in_order,
                                      FlBuild *build,
                                      FlBuild *faulty,
                                      GError **error);

/* The names by which an FlTestRun takes in each FlTest of @tests. */
GPtrArray *fl_list_selectors (GPtrArray *tests);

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
