#pragma once

#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

/* Reads the counters and the tests that the runner has left in the folder @work, as
 * resources/mocha/types.d.ts describes them. @loaded is the hits from before the first test, of
 * which the spectrum keeps the functions. */
FlSpectrum *fl_mocha_results_read (const char *work, const char *loaded, GError **error);

/* Puts a warning, an error or a failure of the runner's into words. The runner gives a code, and
 * then each detail on a line of its own. */
char *fl_mocha_results_explain (const char *remark);

G_END_DECLS
