#include "fl-window-private.h"

#include <glib/gi18n.h>

#include "model/fl-jobs.h"

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (FlWindow) self = data;
  g_autoptr (FlJob) job = g_steal_pointer (&self->job);
  g_autoptr (GError) error = NULL;
  const char *warnings = fl_job_get_warnings (job);

  fl_job_run_finish (job, result, &error);
  g_application_release (g_application_get_default ());
  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  gtk_revealer_set_reveal_child (self->job_bar, FALSE);
  fl_window_update_actions (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.reload", NULL);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("Cancelled")));
  else if (error != NULL)
    {
      g_autofree char *details = g_strjoin ("\n\n", error->message,
                                            *warnings != '\0' ? warnings : NULL, NULL);

      fl_window_tell (self, _ ("Not All of It Was Done"), details);
    }
  else if (*warnings != '\0')
    fl_window_tell (self, _ ("Done, With Warnings"), warnings);
  else
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("Done")));
}

/* A job that is cancelled by closing the window still has its processes and files to clear up. */
static void
start (FlWindow *self, FlJob *job)
{
  self->job = job;
  g_object_bind_property (job, "status", self->job_progress, "text", G_BINDING_SYNC_CREATE);
  g_object_bind_property (job, "fraction", self->job_progress, "fraction", G_BINDING_SYNC_CREATE);
  gtk_revealer_set_reveal_child (self->job_bar, TRUE);

  g_application_hold (g_application_get_default ());
  fl_job_run_async (job, on_finished, g_object_ref (self));
  fl_window_update_actions (self);
}

void
fl_window_mine (FlWindow *self, const char *repository)
{
  FlBugItem *item = fl_session_get_bug (self->session);

  start (self, fl_job_new_mine (fl_study_get_folder (fl_bug_item_get_study (item)),
                                fl_bug_item_get_bug (item)->project->name, repository));
}

static void
on_collect_confirmed (FlWindow *self, const char *response, GObject *dialog)
{
  FlBugItem *item = g_object_get_data (dialog, "item");

  if (g_str_equal (response, "collect") && self->job == NULL)
    start (self, fl_job_new_collect (fl_bug_item_get_study (item), fl_bug_item_get_bug (item)));
}

/* A study can come from anyone, so what it would run is shown first. */
void
fl_window_ask_to_collect (FlWindow *self)
{
  FlBugItem *item = fl_session_get_bug (self->session);
  const FlBug *bug = fl_bug_item_get_bug (item);
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (bug);
  g_autofree char *lines = fl_settings_to_string (settings);
  g_autofree char *heading = g_strdup_printf (_ ("Collect the Spectra of %s?"), bug->name);
  g_autofree char *details = g_strdup_printf (
      *lines != '\0'
          ? _ ("This builds vD4J and vBuggy from %s, and runs their tests on this computer, with "
               "these settings:\n\n%s")
          : _ ("This builds vD4J and vBuggy from %s, and runs their tests on this computer.%s"),
      bug->project->repository, g_strchomp (lines));
  AdwMessageDialog *dialog = fl_window_new_dialog (self, heading, details);

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "collect", _ ("C_ollect"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "collect", ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (dialog), "item", g_object_ref (item), g_object_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_collect_confirmed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}
