/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

struct _FlTasksForm
{
  FlForm parent_instance;

  GtkEditable *output;
  GtkSwitch *with_vd4j;
};

G_DEFINE_FINAL_TYPE (FlTasksForm, fl_tasks_form, FL_TYPE_FORM)

static void
on_finished (FlWindow *window, FlJob *job)
{
  if (fl_job_get_state (job) == FL_JOB_DONE)
    fl_window_toast (window, _ ("The tasks are written"));
}

static void
fl_tasks_form_submit (FlForm *form)
{
  FlTasksForm *self = FL_TASKS_FORM (form);
  FlCommandLine *command = fl_form_begin (form, "tasks");
  FlWindow *window = fl_form_get_window (form);
  FlJob *job;

  if (!fl_form_require (form, self->output))
    return;

  fl_form_add_field (form, "output", self->output);
  fl_command_line_add (command, "version", "vbuggy");
  fl_command_line_add (command, "version", gtk_switch_get_active (self->with_vd4j) ? "vd4j" : NULL);

  job = fl_form_start (form, _ ("Writing tasks"));
  if (job != NULL)
    g_signal_connect_object (job, "finished", G_CALLBACK (on_finished), window, G_CONNECT_SWAPPED);
}

static void
fl_tasks_form_class_init (FlTasksFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->submit = fl_tasks_form_submit;

  fl_widget_class_set_template (widget_class, "fl-tasks-form");
  gtk_widget_class_bind_template_child (widget_class, FlTasksForm, output);
  gtk_widget_class_bind_template_child (widget_class, FlTasksForm, with_vd4j);
}

static void
fl_tasks_form_init (FlTasksForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (FL_FORM (self), "tasks", "output version");
}
