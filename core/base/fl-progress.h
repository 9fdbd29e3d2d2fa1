/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The callbacks through which long work reports its progress. They may be called from any thread,
 * but never two at once. Any may be NULL, and so may the whole FlProgress. */
typedef struct
{
  void (*step) (const char *activity, guint done, guint total, gpointer data);
  void (*warn) (const char *message, gpointer data);
  gpointer data;

  /* Decides by a warning's format whether @warn is called. */
  gboolean (*admit) (const char *format, gpointer admit_data);
  gpointer admit_data;

  /* Called with the @path of the log that the work on @name writes, and with NULL when that work
   * ends. */
  void (*follow) (const char *name, const char *path, gpointer data);
} FlProgress;

void fl_progress_step (const FlProgress *self, const char *activity, guint done, guint total);
void fl_progress_follow (const FlProgress *self, const char *name, const char *path);
void fl_progress_warn (const FlProgress *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Counts the items of work that goes on after an item fails, and remembers the failures. Threads
 * may share one. */
typedef struct _FlBatch FlBatch;

FlBatch *fl_batch_new (const char *activity, guint total, const FlProgress *progress);
void fl_batch_free (FlBatch *self);

/* Adds @count items to the total. No thread may be using the batch. */
void fl_batch_extend (FlBatch *self, guint count);

/* Counts the item @name as done. If it failed, @failure is reported at once and remembered. */
void fl_batch_item_done (FlBatch *self, const char *name, const GError *failure);

/* Fails if any item failed, with an error that lists those items. */
gboolean fl_batch_finish (FlBatch *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBatch, fl_batch_free)

/* Wraps an FlProgress, and passes on only the first few warnings that have the same format. Threads
 * may share one. */
typedef struct _FlDigest FlWarningLimiter;

FlWarningLimiter *fl_warning_limiter_new (const FlProgress *progress);

/* Warns of how many warnings were held back, and frees the limiter. */
void fl_warning_limiter_free (FlWarningLimiter *self);

/* Returns the FlProgress to give to the work. */
const FlProgress *fl_warning_limiter_get_progress (FlWarningLimiter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlWarningLimiter, fl_warning_limiter_free)
