/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-progress.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

G_LOCK_DEFINE_STATIC (callbacks);

void
fl_progress_step (const FlProgress *self, const char *activity, guint done, guint total)
{
  if (self == NULL || self->step == NULL)
    return;

  G_LOCK (callbacks);
  self->step (activity, done, total, self->data);
  G_UNLOCK (callbacks);
}

void
fl_progress_follow (const FlProgress *self, const char *name, const char *path)
{
  if (self == NULL || self->follow == NULL)
    return;

  G_LOCK (callbacks);
  self->follow (name, path, self->data);
  G_UNLOCK (callbacks);
}

void
fl_progress_warn (const FlProgress *self, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list args;

  if (self == NULL || self->warn == NULL)
    return;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  G_LOCK (callbacks);
  if (self->admit == NULL || self->admit (format, self->admit_data))
    self->warn (message, self->data);
  G_UNLOCK (callbacks);
}

struct _FlBatch
{
  GMutex mutex;
  const FlProgress *progress;
  const char *activity;
  guint total;
  guint done;
  GPtrArray *failed;
};

FlBatch *
fl_batch_new (const char *activity, guint total, const FlProgress *progress)
{
  FlBatch *self = g_new0 (FlBatch, 1);

  g_mutex_init (&self->mutex);
  self->progress = progress;
  self->activity = activity;
  self->total = total;
  self->failed = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  fl_progress_step (progress, activity, 0, total);

  return self;
}

void
fl_batch_free (FlBatch *self)
{
  g_mutex_clear (&self->mutex);
  g_ptr_array_unref (self->failed);
  g_free (self);
}

void
fl_batch_extend (FlBatch *self, guint count)
{
  self->total += count;
  fl_progress_step (self->progress, self->activity, self->done, self->total);
}

void
fl_batch_item_done (FlBatch *self, const char *name, const GError *failure)
{
  g_mutex_lock (&self->mutex);
  if (failure != NULL && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      fl_progress_warn (self->progress, "%s: %s", name, failure->message);
      g_ptr_array_add (self->failed, g_strdup (name));
    }
  fl_progress_step (self->progress, self->activity, ++self->done, self->total);
  g_mutex_unlock (&self->mutex);
}

gboolean
fl_batch_finish (FlBatch *self, GError **error)
{
  g_autofree char *names = NULL;

  if (self->failed->len == 0)
    return TRUE;

  names = g_strjoinv (", ", (char **) self->failed->pdata);

  return fl_fail (error, FL_ERROR_FAILED,
                  ngettext ("%u of %u failed: %s.", "%u of %u failed: %s.", self->failed->len),
                  self->failed->len, self->total, names);
}

#define MOST_OF_A_KIND 3

struct _FlDigest
{
  FlProgress inner;
  const FlProgress *outer;
  GHashTable *counts;
  guint n_held;
};

static gboolean
admit (const char *format, gpointer data)
{
  FlWarningLimiter *self = data;
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, format));

  g_hash_table_insert (self->counts, (gpointer) format, GUINT_TO_POINTER (count + 1));
  self->n_held += count >= MOST_OF_A_KIND;

  return count < MOST_OF_A_KIND;
}

FlWarningLimiter *
fl_warning_limiter_new (const FlProgress *progress)
{
  FlWarningLimiter *self = g_new0 (FlWarningLimiter, 1);

  if (progress != NULL)
    self->inner = (FlProgress){ progress->step, progress->warn, progress->data, admit, self };
  self->outer = progress;
  self->counts = g_hash_table_new (NULL, NULL);

  return self;
}

void
fl_warning_limiter_free (FlWarningLimiter *self)
{
  if (self->n_held > 0)
    fl_progress_warn (
        self->outer,
        ngettext ("%u more warning like these is not shown. With --bug, a bug’s are.",
                  "%u more warnings like these are not shown. With --bug, a bug’s are.",
                  self->n_held),
        self->n_held);

  g_hash_table_unref (self->counts);
  g_free (self);
}

const FlProgress *
fl_warning_limiter_get_progress (FlWarningLimiter *self)
{
  return &self->inner;
}
