#pragma once

#include "collect/fl-collection.h"

G_BEGIN_DECLS

/* Finds out which failures in the collection's spectrum are the bug's, by running them on the fix
 * and again on their own source. For vBuggy, it also finds out whether the fix's triggering tests
 * fail on its source. */
gboolean fl_collection_run_against_fix (FlCollection *self, GError **error);

G_END_DECLS
