/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "collect/fl-target.h"
#include "harness/fl-framework.h"

/* Finds out which failures of a measured @version are caused by @target's bug, by running them on
 * the fix and again on their own source. For vBuggy it also finds out whether the fix's triggering
 * tests fail there. */
gboolean fl_compare_with_fix (const FlVersionRun *version, const FlTarget *target, GError **error);
