/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-framework.h"

/* The functions of an FlFramework that those for JavaScript share. The runner in resources/node
 * chooses among them, unless the setting "framework" does. */

gboolean fl_node_check_tools (FlSettings *settings, GError **error);
gboolean fl_node_build (FlBuild *build, GError **error);
gboolean fl_node_test (FlBuild *build, FlSpectrum **spectrum, GError **error);
gboolean fl_node_retest (FlBuild *build,
                         GPtrArray *tests,
                         gboolean with_probes,
                         FlSpectrum **spectrum,
                         GError **error);

#define FL_NODE_FRAMEWORK_MEMBERS                                                                  \
  .instruments_source = TRUE, .borrows_packages = TRUE, .check_tools = fl_node_check_tools,        \
  .build = fl_node_build, .test = fl_node_test, .retest = fl_node_retest
