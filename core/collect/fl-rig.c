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
  self->workspace = fl_workspace_new (error);
  if (self->workspace == NULL)
    return FALSE;

  self->processes = fl_process_group_new (get_log_path (self));
  self->tools = fl_settings_new ();
  fl_progress_follow (self->progress, self->name, get_log_path (self));

  return TRUE;
}

void
fl_rig_close (FlRig *self)
{
  if (self->workspace == NULL)
    return;

  fl_progress_follow (self->progress, self->name, NULL);
  g_clear_pointer (&self->processes, fl_process_group_free);
  g_clear_pointer (&self->variable, g_free);
  g_clear_pointer (&self->tools, g_tree_unref);
  g_clear_pointer (&self->workspace, fl_workspace_free);
}

void
fl_rig_note_tool (FlRig *self, const char *name, const char *version)
{
  if (version != NULL && fl_settings_get (self->tools, name) == NULL)
    fl_settings_append (self->tools, name, version);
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
fl_rig_execute (FlRig *self, const FlProcess *process, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) variables = NULL;

  g_strv_builder_add_many (builder, "TZ=UTC", "LC_ALL=C.UTF-8", self->variable, NULL);
  if (process->variables != NULL)
    g_strv_builder_addv (builder, (const char **) process->variables);
  g_strv_builder_addv (builder,
                       (const char **) fl_settings_get_all (self->settings, "environment"));
  variables = g_strv_builder_end (builder);

  return fl_process_group_run (self->processes,
                               &(FlProcess){ process->words, process->folder,
                                             (const char *const *) variables, process->seconds },
                               self->cancellable, error);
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
