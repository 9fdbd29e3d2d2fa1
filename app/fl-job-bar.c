/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-job-bar.h"

#include <glib/gi18n.h>

#include "fl-template.h"
#include "model/fl-job-queue.h"

struct _FlJobBar
{
  GtkBox parent_instance;

  FlJobQueue *jobs;
};

G_DEFINE_FINAL_TYPE (FlJobBar, fl_job_bar, GTK_TYPE_BOX)

static char *
describe_queue (FlJobBar *self, guint count)
{
  return count > 0
             ? g_strdup_printf (ngettext ("%u more is queued", "%u more are queued", count), count)
             : NULL;
}

static void
cancel_job (FlJobBar *self)
{
  FlJob *job = fl_job_queue_get_current (self->jobs, FL_LANE_LONG);

  if (job != NULL)
    fl_job_cancel (job);
}

static void
fl_job_bar_class_init (FlJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "jobs", FL_TYPE_JOB_QUEUE, G_STRUCT_OFFSET (FlJobBar, jobs) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  fl_widget_class_set_template (widget_class, "fl-job-bar");
  gtk_widget_class_bind_template_callback (widget_class, cancel_job);
  gtk_widget_class_bind_template_callback (widget_class, describe_queue);
}

static void
fl_job_bar_init (FlJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
