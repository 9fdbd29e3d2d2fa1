/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-harness.h"
#include "spectrum/fl-measurement.h"
#include "study/fl-version.h"

/* Builds and measures a copy of the project in @folder, which needs neither git nor a study. A
 * build that fails is an error with the compiler's messages. With a @treatment, the tests run a
 * second time with softened or cut assertions, and the result is that run's. */
FlMeasurement *fl_collect_tree (const char *folder,
                                FlSettings *settings,
                                const FlRunOptions *options,
                                FlTreatment treatment,
                                const FlProgress *progress,
                                GCancellable *cancellable,
                                GError **error);
