// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Runs first in a test's child process that has not inherited what preload.js needs.

require('./counters').install(__dirname, true);
require('./child-processes').follow();
