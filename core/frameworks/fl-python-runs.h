/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-framework.h"

/* The functions of an FlFramework that pytest and unittest share. The runner in resources/python
 * chooses between the two, unless the setting "framework" does. */

gboolean fl_python_check_tools (FlSettings *settings, GError **error);
gboolean fl_python_build (FlBuild *build, GError **error);
gboolean fl_python_test (FlBuild *build, FlSpectrum **spectrum, GError **error);
gboolean fl_python_retest (FlBuild *build,
                           GPtrArray *tests,
                           gboolean with_probes,
                           FlSpectrum **spectrum,
                           GError **error);

#define FL_PYTHON_FRAMEWORK_MEMBERS                                                                \
  .borrows_packages = TRUE, .check_tools = fl_python_check_tools, .build = fl_python_build,        \
  .test = fl_python_test, .retest = fl_python_retest
