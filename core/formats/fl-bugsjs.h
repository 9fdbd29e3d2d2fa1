#pragma once

#include "base/fl-bundle.h"
#include "base/fl-progress.h"
#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

/* A bug's archive in BugsJS. Its folder only_test_changes has the spectrum of the faulty code under
 * the fix's tests, at the level of functions, and buggy has that under the tests before the fix. */

/* Whether @bundle is laid out as one, with or without coverage. */
gboolean fl_bugsjs_detect (FlBundle *bundle);

/* Whether @test_map is that of buggy, and only_test_changes has one too. */
gboolean fl_bugsjs_is_secondary (FlEntry *test_map);

/* Reads the folder of @test_map, which is its testMap.json. In only_test_changes, a failure is
 * unrelated if that test fails in buggy too. */
FlSpectrum *fl_bugsjs_read (FlEntry *test_map, const FlProgress *progress, GError **error);

G_END_DECLS
