/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-spectrum.h"

/* Reads the counters in files.json and the tests in results.jsonl, which a runner has left in the
 * folder @work; resources/node/types.d.ts describes both. @loaded (nullable) has the counters that
 * were hit before the first test. Of those, the spectrum keeps the functions. */
FlSpectrum *fl_runner_read_results (const char *work, const char *loaded, GError **error);
