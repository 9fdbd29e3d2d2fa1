#pragma once

#include "base/fl-progress.h"

G_BEGIN_DECLS

/* Keeps the account of work that goes on past an item that fails. Threads may share one. */
typedef struct _FlBatch FlBatch;

FlBatch *fl_batch_new (const char *activity, guint total, const FlProgress *progress);
void fl_batch_free (FlBatch *self);

/* Counts the item @name as done. If it failed, @failure is reported at once and remembered. */
void fl_batch_item_done (FlBatch *self, const char *name, const GError *failure);

/* Fails, with a list of the items that did, if there are any. */
gboolean fl_batch_finish (FlBatch *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBatch, fl_batch_free)

G_END_DECLS
