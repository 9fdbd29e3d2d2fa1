#include "collect/fl-rig.h"

#include <stdio.h>

#include "base/fl-text.h"

#define LOG_TAIL_BYTES 1500

static const char *
get_log_path (FlRig *self)
{
  return fl_workspace_get_path (self->workspace, "log", NULL);
}

gboolean
fl_rig_open (FlRig *self, GError **error)
{
  if (!fl_driver_prepare (self->driver, self->settings, self->cancellable, error))
    return FALSE;
  self->workspace = fl_workspace_new (error);
  if (self->workspace != NULL)
    fl_progress_follow (self->progress, self->name, get_log_path (self));

  return self->workspace != NULL;
}

void
fl_rig_close (FlRig *self)
{
  if (self->workspace != NULL)
    fl_progress_follow (self->progress, self->name, NULL);
  g_clear_pointer (&self->workspace, fl_workspace_free);
}

FlMessage *
fl_rig_new_request (FlRig *self, const char *action, const char *folder)
{
  FlMessage *request = fl_message_new ();

  fl_message_add (request, "do", action);
  fl_message_add (request, "folder", folder);
  fl_message_add (request, "log", get_log_path (self));
  fl_message_add (request, "variable", "TZ=UTC");
  fl_message_add_strv (request, "variable", fl_settings_get_all (self->settings, "environment"));

  return request;
}

FlMessage *
fl_rig_ask (FlRig *self, FlMessage *request, GError **error)
{
  return fl_driver_ask (self->driver, request, self->cancellable, error);
}

int
fl_rig_execute (FlRig *self, const char *folder, const char *const *words, GError **error)
{
  g_autoptr (FlMessage) request = fl_rig_new_request (self, "execute", folder);
  g_autoptr (FlMessage) reply = NULL;

  fl_message_add_strv (request, "word", words);
  reply = fl_rig_ask (self, request, error);

  return reply != NULL ? (int) g_ascii_strtoll (fl_message_get (reply, "status"), NULL, 10) : -1;
}

void
fl_rig_log (FlRig *self, const char *format, ...)
{
  FILE *log = fopen (get_log_path (self), "ae");
  g_autofree char *note = NULL;
  va_list arguments;

  va_start (arguments, format);
  note = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (log != NULL)
    {
      (void) fprintf (log, "== %s\n", note);
      (void) fclose (log);
    }
}

char *
fl_rig_dup_log (FlRig *self)
{
  char *text = fl_text_load (get_log_path (self), NULL);

  return text != NULL ? text : g_strdup ("");
}

char *
fl_rig_dup_log_tail (FlRig *self)
{
  g_autofree char *log = fl_rig_dup_log (self);

  return g_strchomp (
      g_utf8_make_valid (log + strlen (log) - MIN (strlen (log), LOG_TAIL_BYTES), -1));
}
