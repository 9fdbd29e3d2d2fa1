/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-framework.h"

/* JUnit's separate_tests() of FlFramework. Test classes share a JVM, so what one leaves in a static
 * field can hide the bug from a triggering test, or make another test fail. */
gboolean fl_junit_separate_tests (FlBuild *build,
                                  const char *const *triggers,
                                  FlSpectrum **spectrum,
                                  GError **error);
