#include "base/fl-progress.h"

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
