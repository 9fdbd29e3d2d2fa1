/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-python-runs.h"

const FlFramework fl_unittest_framework = {
  .name = "unittest",
  .title = "unittest",
  FL_PYTHON_FRAMEWORK_MEMBERS,
};
