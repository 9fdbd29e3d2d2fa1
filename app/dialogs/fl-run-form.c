/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"
#include "fl-template.h"

struct _FlRunForm
{
  FlForm parent_instance;

  GtkEditable *project;
  GtkEditable *settings;
  GtkEditable *timeout;
  GtkEditable *repeat;
};

G_DEFINE_FINAL_TYPE (FlRunForm, fl_run_form, FL_TYPE_FORM)

static void
fl_run_form_submit (FlForm *form)
{
  FlRunForm *self = FL_RUN_FORM (form);
  const char *folder = fl_form_get_text (form, self->project);
  FlCommandLine *command;

  if (!fl_form_require (form, self->project) || !fl_form_require_existing (form, self->project))
    return;

  fl_form_begin_with (form, "run", folder);
  fl_form_add_field (form, "timeout", self->timeout);
  fl_form_add_field (form, "repeat", self->repeat);
  command = fl_form_add_words (form, "set", self->settings) ? fl_form_take_command (form) : NULL;
  if (command == NULL)
    return;

  fl_window_run_project (fl_form_get_window (form), folder, command);
  gtk_window_close (GTK_WINDOW (form));
}

static void
fl_run_form_class_init (FlRunFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->submit = fl_run_form_submit;

  fl_widget_class_set_template (widget_class, "fl-run-form");
  gtk_widget_class_bind_template_child (widget_class, FlRunForm, project);
  gtk_widget_class_bind_template_child (widget_class, FlRunForm, settings);
  gtk_widget_class_bind_template_child (widget_class, FlRunForm, timeout);
  gtk_widget_class_bind_template_child (widget_class, FlRunForm, repeat);
}

static void
fl_run_form_init (FlRunForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (FL_FORM (self), "run",
                         "set timeout repeat output top assertions no-raw-coverage formula ties "
                         "level aggregate unrelated convention include exclude");
}

void
fl_run_form_open (FlWindow *window, const char *folder)
{
  FlRunForm *self = FL_RUN_FORM (fl_form_new (FL_TYPE_RUN_FORM, window, ""));

  gtk_editable_set_text (self->project, folder);
  gtk_window_present (GTK_WINDOW (self));
}
