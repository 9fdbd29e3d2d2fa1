#include "fl-job-bar.h"

#include "fl-style.h"

struct _FlJobBar
{
  GtkBox parent_instance;

  FlJobQueue *jobs;
  GtkLabel *title;
  GtkLabel *status;
  GtkProgressBar *progress;
  GtkWidget *cancel;
};

G_DEFINE_FINAL_TYPE (FlJobBar, fl_job_bar, GTK_TYPE_BOX)

static void
on_changed (FlJobBar *self)
{
  g_autoptr (FlJob) latest = g_list_model_get_item (fl_job_queue_get_listed (self->jobs), 0);
  FlJob *running = fl_job_queue_get_current (self->jobs, FL_LANE_LONG);
  FlJob *job = running != NULL ? running : latest;

  gtk_widget_set_visible (GTK_WIDGET (self), job != NULL);
  if (job == NULL)
    return;

  gtk_label_set_text (self->title, fl_job_get_title (job));
  fl_label_take_text (self->status, fl_job_dup_status (job));
  gtk_progress_bar_set_fraction (self->progress, fl_job_get_fraction (job));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), running != NULL);
  gtk_widget_set_visible (self->cancel, running != NULL);
}

static void
on_cancel (FlJobBar *self)
{
  if (fl_job_queue_get_current (self->jobs, FL_LANE_LONG) != NULL)
    fl_job_cancel (fl_job_queue_get_current (self->jobs, FL_LANE_LONG));
}

static void
fl_job_bar_class_init (FlJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/faultline/Faultline/ui/fl-job-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FlJobBar, title);
  gtk_widget_class_bind_template_child (widget_class, FlJobBar, status);
  gtk_widget_class_bind_template_child (widget_class, FlJobBar, progress);
  gtk_widget_class_bind_template_child (widget_class, FlJobBar, cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
fl_job_bar_init (FlJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_job_bar_set_jobs (FlJobBar *self, FlJobQueue *jobs)
{
  self->jobs = jobs;
  g_signal_connect_object (jobs, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self);
}
