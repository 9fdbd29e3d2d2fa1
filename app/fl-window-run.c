/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The part of the window that runs the tests of a working tree, and shows their spectrum. */

#include "fl-window-private.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"

#define UI "/io/github/faultline/Faultline/ui/fl-running.ui"

static const char *
get_spectrum_path (FlWindow *self)
{
  return fl_workspace_get_path (self->run_workspace, "run.flspec", NULL);
}

static void
on_run_finished (FlWindow *self, FlJob *job)
{
  if (job != self->run_job)
    return;

  fl_window_update_actions (self);
  if (fl_job_get_state (job) == FL_JOB_DONE)
    fl_session_open_run (self->session, get_spectrum_path (self), self->run_folder);
  else if (self->study_view == NULL)
    fl_window_close_study (self);

  if (fl_job_get_failure (job) != NULL)
    fl_window_show_message (self, _ ("The Tests Could Not Run"), fl_job_get_failure (job));
}

static void
show_progress (FlWindow *self, const char *title)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UI);

  g_object_set (gtk_builder_get_object (builder, "status"), "title", title, NULL);
  g_signal_connect_object (gtk_builder_get_object (builder, "cancel"), "clicked",
                           G_CALLBACK (fl_job_cancel), self->run_job, G_CONNECT_SWAPPED);
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (gtk_builder_get_object (builder, "page")));
}

void
fl_window_forget_run (FlWindow *self)
{
  g_autoptr (FlJob) job = g_steal_pointer (&self->run_job);

  if (job != NULL)
    fl_job_cancel (job);
  g_clear_pointer (&self->run_workspace, fl_workspace_free);
  g_clear_pointer (&self->run_folder, g_free);
}

void
fl_window_run_project (FlWindow *self, const char *folder, FlCommandLine *command)
{
  g_autofree char *absolute = g_canonicalize_filename (folder, NULL);
  g_autofree char *name = g_filename_display_basename (absolute);
  /* Translators: %s is the name of a project's folder. */
  g_autofree char *title = g_strdup_printf (_ ("Running the tests of %s"), name);
  g_autoptr (FlCommandLine) run = command != NULL ? command : fl_command_line_new ("run", absolute);
  g_autoptr (GError) error = NULL;

  fl_window_close_study (self);
  self->run_workspace = fl_workspace_new (&error);
  if (self->run_workspace == NULL)
    {
      fl_window_show_message (self, _ ("The Tests Could Not Run"), error->message);
      return;
    }

  fl_command_line_add (run, "output", get_spectrum_path (self));
  fl_set_string (&self->view, "source");
  self->run_folder = g_steal_pointer (&absolute);
  self->run_job = g_object_ref (
      fl_window_run_command (self, FL_LANE_LONG, g_steal_pointer (&run), title));
  g_signal_connect_object (self->run_job, "finished", G_CALLBACK (on_run_finished), self,
                           G_CONNECT_SWAPPED);
  show_progress (self, title);
}

void
fl_window_run_again (FlWindow *self)
{
  fl_job_queue_retry (fl_session_get_jobs (self->session), self->run_job);
  fl_window_update_actions (self);
}
