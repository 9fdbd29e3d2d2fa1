// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Runs first in the test framework's process, and in each process and worker that inherits its
// environment.

const counts = require('./counters').install(__dirname);

if (process.env.FAULTLINE_RECORDING) {
  require('./child-processes').follow();
} else {
  const plan = require('./request').readPlan();

  if (plan.framework === 'mocha') {
    require('./mocha-follower').attach(plan, counts);
  } else if (plan.framework === 'node' && process.env.NODE_TEST_CONTEXT) {
    require('./node-follower').attach();
  }
}
