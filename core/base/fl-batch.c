#include "base/fl-batch.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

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
