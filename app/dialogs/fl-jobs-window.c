/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-jobs-window.h"

#include <glib/gi18n.h>

#include "fl-notice.h"
#include "fl-style.h"
#include "fl-template.h"

#define MOST_LINES 3000

struct _FlJobsWindow
{
  AdwWindow parent_instance;

  FlJobQueue *jobs;
  FlJob *job; /* the selected one */
  gsize offset;
  gboolean follows; /* the end of the log, unless the user has scrolled away from it */

  FlNotice *notice;
  GtkListBox *list;
  GtkLabel *status;
  GtkLabel *failure;
  GtkWidget *cancel;
  GtkWidget *retry;
  GtkTextView *log;
};

G_DEFINE_FINAL_TYPE (FlJobsWindow, fl_jobs_window, ADW_TYPE_WINDOW)

static void
append_log (FlJobsWindow *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->log);
  g_autofree char *text = fl_job_read_log (self->job, &self->offset);
  GtkTextIter start, end;

  if (*text == '\0')
    return;

  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_insert (buffer, &end, text, -1);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_get_iter_at_line (buffer, &end,
                                    MAX (gtk_text_buffer_get_line_count (buffer) - MOST_LINES, 0));
  gtk_text_buffer_delete (buffer, &start, &end);
}

static void
on_scrolled (FlJobsWindow *self, GtkAdjustment *adjustment)
{
  self->follows = gtk_adjustment_get_value (adjustment)
                      + 1.1 * gtk_adjustment_get_page_size (adjustment)
                  >= gtk_adjustment_get_upper (adjustment);
}

static void
on_grown (FlJobsWindow *self, GtkAdjustment *adjustment)
{
  if (self->follows && gtk_adjustment_get_page_size (adjustment) > 0)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
}

static void
refresh (FlJobsWindow *self)
{
  if (self->job == NULL)
    gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
  if (self->job == NULL)
    {
      fl_notice_show (self->notice, _ ("No Jobs"),
                      _ ("Mining, fetching dates and collecting are listed here while they run, "
                         "and afterwards."),
                      NULL, NULL);
      return;
    }

  fl_notice_hide (self->notice);
  fl_label_take_text (self->status, fl_job_dup_status (self->job));
  fl_label_show_text (self->failure, fl_job_get_failure (self->job));
  gtk_widget_set_visible (self->cancel, !fl_job_has_ended (self->job));
  gtk_widget_set_visible (self->retry, fl_job_get_state (self->job) > FL_JOB_DONE);
  append_log (self);
}

static void
on_selected (FlJobsWindow *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  g_clear_object (&self->job);
  self->job = g_list_model_get_item (fl_job_queue_get_listed (self->jobs),
                                     gtk_list_box_row_get_index (row));
  self->offset = 0;
  self->follows = TRUE;
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->log), "", 0);
  refresh (self);
}

static void
on_cancel (FlJobsWindow *self)
{
  fl_job_cancel (self->job);
}

static void
on_retry (FlJobsWindow *self)
{
  fl_job_queue_retry (self->jobs, self->job);
}

static GtkWidget *
make_row (gpointer job, gpointer self)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), fl_job_get_title (job));
  g_object_bind_property (job, "status", row, "subtitle", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (job, "notify::status", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (row);
}

static void
fl_jobs_window_finalize (GObject *object)
{
  g_clear_object (&FL_JOBS_WINDOW (object)->job);
  g_object_unref (FL_JOBS_WINDOW (object)->jobs);

  G_OBJECT_CLASS (fl_jobs_window_parent_class)->finalize (object);
}

static void
fl_jobs_window_class_init (FlJobsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_jobs_window_finalize;
  g_type_ensure (FL_TYPE_NOTICE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  fl_widget_class_set_template (widget_class, "fl-jobs-window");
  gtk_widget_class_bind_template_child (widget_class, FlJobsWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, FlJobsWindow, list);
  gtk_widget_class_bind_template_child (widget_class, FlJobsWindow, status);
  gtk_widget_class_bind_template_child (widget_class, FlJobsWindow, failure);
  gtk_widget_class_bind_template_child (widget_class, FlJobsWindow, cancel);
  gtk_widget_class_bind_template_child (widget_class, FlJobsWindow, retry);
  gtk_widget_class_bind_template_child (widget_class, FlJobsWindow, log);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_retry);
}

static void
fl_jobs_window_init (FlJobsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_connect (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->log)),
                    "swapped-signal::value-changed", on_scrolled, self, "swapped-signal::changed",
                    on_grown, self, NULL);
}

void
fl_jobs_window_open (GtkWindow *parent, FlJobQueue *jobs)
{
  FlJobsWindow *self = g_object_new (FL_TYPE_JOBS_WINDOW, "transient-for", parent, NULL);

  self->jobs = g_object_ref (jobs);
  gtk_list_box_bind_model (self->list, fl_job_queue_get_listed (jobs), make_row, self, NULL);
  g_signal_connect_object (jobs, "notify::latest", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  gtk_window_present (GTK_WINDOW (self));
}
