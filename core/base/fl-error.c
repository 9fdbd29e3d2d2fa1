/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-error.h"

G_DEFINE_QUARK (fl_error, fl_error)

void
fl_set_error_at (GError **error, const char *path, guint line, const char *format, ...)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  if (line > 0)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, "%s:%u: %s", name, line, message);
  else
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, "%s: %s", name, message);
}
