/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-node-runs.h"

const FlFramework fl_jest_framework = {
  .name = "jest",
  .title = "Jest",
  FL_NODE_FRAMEWORK_MEMBERS,
};
