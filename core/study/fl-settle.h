#pragma once

#include "base/fl-progress.h"
#include "study/fl-study.h"

G_BEGIN_DECLS

/* Gives each of @bugs whose tests nobody has named those that failed when vD4J was collected and
 * passed on the fix, and says what changed. It runs no test. Returns the study as it is then. */
FlStudy *fl_settle_tests (FlStudy *study,
                          GPtrArray *bugs,
                          const FlProgress *progress,
                          GCancellable *cancellable,
                          GError **error);

/* Settles their tests, and then does what fl_mine() does. */
gboolean fl_settle_and_mine (FlStudy *study,
                             GPtrArray *bugs,
                             guint jobs,
                             const FlProgress *progress,
                             GCancellable *cancellable,
                             GError **error);

G_END_DECLS
