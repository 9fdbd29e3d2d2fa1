/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-framework.h"
#include "study/fl-version.h"

/* Fails unless the harness's framework is one that the experiments on Java can use. */
gboolean fl_harness_require_jvm (const FlHarness *harness, GError **error);

/* Runs all the tests of @build again, with their assertions softened or cut for the tests that
 * failed in @spectrum. The result keeps what is known of those failures: their relations, and
 * whether they are flaky. If no test failed, it is a new reference to @spectrum. */
FlSpectrum *fl_build_run_treated (FlBuild *build,
                                  FlSpectrum *spectrum,
                                  FlTreatment treatment,
                                  GError **error);
