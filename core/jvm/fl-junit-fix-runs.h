/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-framework.h"

/* JUnit's compare_with_fix() of FlFramework. Java's tests can be compiled apart from their source,
 * so only the failing tests are compiled against the fixed source and run there. A test that does
 * not compile there runs as it was built, and its relation stays unknown if it cannot link. */
gboolean fl_junit_compare_with_fix (const FlVersionRun *version,
                                    const char *const *triggers,
                                    GError **error);
