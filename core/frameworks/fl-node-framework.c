/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-node-runs.h"

const FlFramework fl_node_framework = {
  .name = "node",
  .title = "node --test",
  FL_NODE_FRAMEWORK_MEMBERS,
};
