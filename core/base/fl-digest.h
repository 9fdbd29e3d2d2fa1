#pragma once

#include "base/fl-progress.h"

G_BEGIN_DECLS

/* Stands between work on many items and its FlProgress, and passes each kind of warning on only a
 * few times. Warnings are of a kind if they come from the same format. Threads may share one. */
typedef struct _FlDigest FlDigest;

FlDigest *fl_digest_new (const FlProgress *progress);

/* Says how many were held back. */
void fl_digest_free (FlDigest *self);

const FlProgress *fl_digest_get_progress (FlDigest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDigest, fl_digest_free)

G_END_DECLS
