/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-node-runs.h"

const FlFramework fl_vitest_framework = {
  .name = "vitest",
  .title = "Vitest",
  FL_NODE_FRAMEWORK_MEMBERS,
};
