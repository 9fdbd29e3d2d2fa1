#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* How long work reports to whoever started it. The callbacks may be called from any thread, but
 * never two at once. Either may be NULL, and so may the whole FlProgress. */
typedef struct
{
  void (*step) (const char *activity, guint done, guint total, gpointer data);
  void (*warn) (const char *message, gpointer data);
  gpointer data;

  /* If it is set, it decides by a warning's format whether that is passed on. */
  gboolean (*admit) (const char *format, gpointer admit_data);
  gpointer admit_data;

  /* Told of a file to which the work on @name appends its log, and with a NULL @path that it ends.
   */
  void (*follow) (const char *name, const char *path, gpointer data);
} FlProgress;

void fl_progress_step (const FlProgress *self, const char *activity, guint done, guint total);
void fl_progress_follow (const FlProgress *self, const char *name, const char *path);
void fl_progress_warn (const FlProgress *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
