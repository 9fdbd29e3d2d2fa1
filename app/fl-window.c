/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-window-private.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"
#include "dialogs/fl-forms.h"
#include "dialogs/fl-preferences.h"
#include "fl-path-row.h"
#include "fl-template.h"
#include "fl-warm-up.h"
#include "fl-welcome.h"
#include "model/fl-edit-job.h"
#include "study/fl-study-file.h"

G_DEFINE_FINAL_TYPE (FlWindow, fl_window, ADW_TYPE_APPLICATION_WINDOW)

static AdwMessageDialog *
make_message (FlWindow *self, const char *heading, const char *details)
{
  g_autofree char *text = fl_text_capitalize (details);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), heading, NULL));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "selectable", TRUE, "can-focus", FALSE,
                                   "xalign", 0.0, "max-width-chars", 60, NULL);

  adw_message_dialog_set_extra_child (
      dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                            GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                            "max-content-height", 300, "width-request", 400, NULL));
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));

  return dialog;
}

void
fl_window_show_message (FlWindow *self, const char *heading, const char *details)
{
  gtk_window_present (GTK_WINDOW (make_message (self, heading, details)));
}

static void
on_results_chosen (gpointer self, const char *path)
{
  FlSession *session = FL_WINDOW (self)->session;

  if (fl_session_get_incomplete (session) != NULL)
    fl_session_open (session, fl_session_get_incomplete (session), path, NULL);
}

static void
on_results_response (FlWindow *self, const char *response)
{
  if (!g_str_equal (response, "close"))
    fl_choose_path (GTK_WIDGET (self), _ ("Choose the Tests’ Results"),
                    g_str_equal (response, "folder") ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                     : GTK_FILE_CHOOSER_ACTION_OPEN,
                    NULL, on_results_chosen);
}

static void
ask_for_results (FlWindow *self, const char *problem)
{
  AdwMessageDialog *dialog = make_message (self, _ ("Which Tests Failed?"), problem);

  adw_message_dialog_add_responses (dialog, "folder", _ ("Choose a F_older…"), "file",
                                    _ ("Choose a _File…"), NULL);
  adw_message_dialog_set_default_response (dialog, "file");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_results_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static AdwToast *
make_toast (const char *text, const char *button, const char *action)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", button, "action-name",
                       action, NULL);
}

void
fl_window_toast (FlWindow *self, const char *text)
{
  adw_toast_overlay_add_toast (self->toasts, make_toast (text, NULL, NULL));
}

FlJob *
fl_window_run_command (FlWindow *self, FlJobLane lane, FlCommandLine *command, const char *title)
{
  FlJobQueue *jobs = fl_session_get_jobs (self->session);

  if (lane == FL_LANE_LONG && fl_job_queue_get_current (jobs, lane) != NULL)
    adw_toast_overlay_add_toast (
        self->toasts, make_toast (_ ("Queued. It starts when the earlier jobs are done."),
                                  _ ("_Details"), "win.jobs"));

  return fl_job_queue_add (jobs, lane, fl_job_new_for_command (title, command));
}

void
fl_window_edit (FlWindow *self, FlCommandLine *command, const char *title)
{
  fl_job_queue_add (fl_session_get_jobs (self->session), FL_LANE_SHORT,
                    fl_job_new_for_edit (title, fl_window_get_folder (self), command));
}

static void
dismiss_undo_toast (FlWindow *self)
{
  if (self->undo_toast != NULL)
    adw_toast_dismiss (self->undo_toast);
  g_clear_weak_pointer (&self->undo_toast);
}

void
fl_window_offer_undo_job (FlWindow *self, const char *done, FlJob *undo)
{
  g_ptr_array_add (self->undos, undo);
  fl_window_update_actions (self);

  dismiss_undo_toast (self);
  if (done == NULL)
    return;

  g_set_weak_pointer (&self->undo_toast, make_toast (done, _ ("_Undo"), "win.undo"));
  adw_toast_overlay_add_toast (self->toasts, self->undo_toast);
}

void
fl_window_offer_undo (FlWindow *self, const char *done, FlCommandLine *undo)
{
  fl_window_offer_undo_job (self, done, fl_job_new_for_command (_ ("Undoing"), undo));
}

/* An edit from a dialog is confirmed in a toast. One on a page shows there at once. */
static void
on_job_finished (FlWindow *self, FlJob *job)
{
  g_autofree char *status = fl_job_dup_status (job);
  g_autofree char *text = g_strdup_printf (_ ("%s: %s"), fl_job_get_title (job), status);
  gboolean is_of_form = fl_form_reports (job);
  gboolean has_failed = fl_job_get_failure (job) != NULL;
  FlJob *undo = fl_job_take_undo (job);

  if (has_failed && is_of_form)
    fl_job_queue_forget (fl_session_get_jobs (self->session), job);
  else if (has_failed ? job != self->run_job : fl_job_get_n_warnings (job) > 0)
    adw_toast_overlay_add_toast (self->toasts, make_toast (text, _ ("_Details"), "win.jobs"));

  if (undo != NULL)
    fl_window_offer_undo_job (
        self, is_of_form && !has_failed && fl_job_get_n_warnings (job) == 0 ? text : NULL, undo);
}

void
fl_window_undo (FlWindow *self)
{
  fl_job_queue_add (fl_session_get_jobs (self->session), FL_LANE_SHORT,
                    g_ptr_array_steal_index (self->undos, self->undos->len - 1));
  dismiss_undo_toast (self);
  fl_window_update_actions (self);
}

static void
show_welcome (FlWindow *self)
{
  self->study_view = NULL;
  adw_toast_overlay_set_child (self->toasts, g_object_new (FL_TYPE_WELCOME, NULL));
  gtk_window_set_title (GTK_WINDOW (self), "Faultline");
  fl_window_update_actions (self);
}

static void
show_study (FlWindow *self, const FlLoadedStudy *loaded)
{
  g_autofree char *title = g_strdup_printf (_ ("%s – Faultline"), loaded->name);

  g_ptr_array_set_size (self->undos, 0);
  self->study_view = self->spare != NULL ? self->spare : g_object_new (FL_TYPE_STUDY_VIEW, NULL);
  g_object_set (self->study_view, "session", self->session, NULL);
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->study_view));
  g_clear_object (&self->spare);
  fl_study_view_show (self->study_view, self->view != NULL                           ? self->view
                                        : fl_session_get_bug (self->session) != NULL ? "story"
                                                                                     : "overview");
  gtk_window_set_title (GTK_WINDOW (self), title);
  fl_preferences_remember (loaded->project != NULL ? loaded->project : loaded->path);
  if (loaded->project == NULL)
    fl_window_forget_run (self);
  else
    g_settings_reset (fl_preferences_get (), "last-study");
  fl_window_update_actions (self);
}

/* The study's views take longer to make than all the rest, so they wait for the first frame. They
 * are made over several turns of the main loop, and the last shows a study that was read meanwhile.
 */
static gboolean
after_first_frame (gpointer data)
{
  FlWindow *self = data;
  const FlLoadedStudy *loaded = fl_session_get_loaded_study (self->session);

  if (fl_warm_up_step ())
    return G_SOURCE_CONTINUE;
  if (self->spare == NULL)
    {
      self->spare = g_object_ref_sink (g_object_new (FL_TYPE_STUDY_VIEW, NULL));
      return G_SOURCE_CONTINUE;
    }

  self->spare_idle = 0;
  self->is_drawn = TRUE;
  if (loaded != NULL)
    show_study (self, loaded);

  return G_SOURCE_REMOVE;
}

static gboolean
on_first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FL_WINDOW (widget)->spare_idle = g_idle_add (after_first_frame, widget);

  return G_SOURCE_REMOVE;
}

static void
on_opened (FlWindow *self, const char *problem)
{
  const FlLoadedStudy *loaded = fl_session_get_loaded_study (self->session);

  if (loaded == NULL)
    show_welcome (self);
  else if (self->is_drawn
           && (self->study_view == NULL || problem == NULL
               || !fl_study_view_is_of (self->study_view, loaded)))
    show_study (self, loaded);

  if (fl_session_get_incomplete (self->session) != NULL)
    ask_for_results (self, problem);
  else if (problem != NULL)
    fl_window_show_message (self, _ ("Cannot Open That"), problem);
}

gboolean
fl_window_would_run (const char *path)
{
  return !fl_study_exists (path) && fl_folder_is_project (path);
}

void
fl_window_open (FlWindow *self, const char *path, const char *bug, const char *view)
{
  fl_set_string (&self->view, view);
  if (fl_window_would_run (path))
    {
      if (self->study_view == NULL)
        show_welcome (self);
      fl_run_form_open (self, path);
    }
  else
    fl_session_open (self->session, path, NULL, bug);
}

void
fl_window_open_coverage (FlWindow *self, const char *path, const char *results, const char *view)
{
  fl_set_string (&self->view, view);
  fl_session_open (self->session, path, results, NULL);
}

void
fl_window_close_study (FlWindow *self)
{
  fl_window_forget_run (self);
  show_welcome (self);
  fl_session_close (self->session);
  g_settings_reset (fl_preferences_get (), "last-study");
}

static gboolean
on_drop (FlWindow *self, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (path != NULL)
    fl_window_open (self, path, NULL, NULL);

  return path != NULL;
}

/* A menu that is closed from a submenu turns back to its first page, and GTK 4.8 then gives the
 * focus to a hidden item there, which swallows every key. */
static void
on_focus_moved (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;

  if (menu != NULL && !gtk_widget_get_visible (menu))
    gtk_widget_grab_focus (gtk_widget_get_parent (menu));
}

static void
on_close_confirmed (FlWindow *self)
{
  self->may_close = TRUE;
  gtk_window_close (GTK_WINDOW (self));
}

static gboolean
fl_window_close_request (GtkWindow *window)
{
  FlWindow *self = FL_WINDOW (window);
  FlJobQueue *jobs = fl_session_get_jobs (self->session);
  AdwMessageDialog *dialog;

  if (self->may_close || fl_job_queue_get_current (jobs, FL_LANE_LONG) == NULL)
    {
      fl_job_queue_cancel (jobs);
      return GTK_WINDOW_CLASS (fl_window_parent_class)->close_request (window);
    }

  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      window, _ ("Stop the Jobs?"),
      _ ("What they have finished is in the study, and they can go on from there later.")));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "stop", _ ("_Stop and Close"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "stop", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::stop", G_CALLBACK (on_close_confirmed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));

  return TRUE;
}

static void
fl_window_dispose (GObject *object)
{
  FlWindow *self = FL_WINDOW (object);

  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_data (fl_session_get_jobs (self->session), self);
  g_clear_handle_id (&self->spare_idle, g_source_remove);
  g_clear_object (&self->spare);
  self->study_view = NULL;
  fl_window_forget_run (self);

  G_OBJECT_CLASS (fl_window_parent_class)->dispose (object);
}

static void
fl_window_finalize (GObject *object)
{
  FlWindow *self = FL_WINDOW (object);

  g_object_unref (self->session);
  g_ptr_array_unref (self->undos);
  g_clear_weak_pointer (&self->undo_toast);
  g_free (self->view);

  G_OBJECT_CLASS (fl_window_parent_class)->finalize (object);
}

static void
fl_window_class_init (FlWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = fl_window_close_request;

  /* This is no accelerator, so that an entry's own undo comes first. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);

  fl_widget_class_set_template (widget_class, "fl-window");
  gtk_widget_class_bind_template_child (widget_class, FlWindow, toasts);
}

static void
fl_window_init (FlWindow *self)
{
  GSettings *settings = fl_preferences_get ();
  GSettingsBindFlags flags = G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_GET
                             | G_SETTINGS_BIND_SET;
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  self->session = g_object_new (FL_TYPE_SESSION, NULL);
  self->undos = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));

  g_settings_bind (settings, "window-width", self, "default-width", flags);
  g_settings_bind (settings, "window-height", self, "default-height", flags);
  g_settings_bind (settings, "window-maximized", self, "maximized", flags);
  g_settings_bind (settings, "ties", fl_session_get_view_options (self->session), "ties", flags);
  g_settings_bind (settings, "bug-pairs", fl_session_get_view_options (self->session), "bug-pairs",
                   flags);

  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  g_signal_connect_swapped (self->session, "opened", G_CALLBACK (on_opened), self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_first_frame, NULL, NULL);
  fl_window_add_actions (self);
  g_signal_connect_swapped (fl_session_get_jobs (self->session), "finished",
                            G_CALLBACK (on_job_finished), self);
}

FlWindow *
fl_window_find (gpointer widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (window != NULL && !FL_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window);

  return FL_WINDOW (window);
}

FlSession *
fl_window_get_session (FlWindow *self)
{
  return self->session;
}

const char *
fl_window_get_folder (FlWindow *self)
{
  const FlLoadedStudy *loaded = fl_session_get_loaded_study (self->session);

  return loaded != NULL && !loaded->is_standalone && self->study_view != NULL ? loaded->path : NULL;
}

GStrv
fl_window_dup_listed_bugs (FlWindow *self)
{
  return self->study_view != NULL
             ? fl_bug_list_dup_listed (fl_study_view_get_bug_list (self->study_view))
             : NULL;
}

void
fl_window_list_bugs (FlWindow *self, const char *title, GStrv names)
{
  fl_bug_list_set_names (fl_study_view_get_bug_list (self->study_view), title, names);
}
