/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "fl-style.h"

struct _FlMutateForm
{
  FlForm parent_instance;

  GtkLabel *commands;
  GtkSpinButton *timeout;
  GtkSwitch *force;
};

G_DEFINE_FINAL_TYPE (FlMutateForm, fl_mutate_form, FL_TYPE_FORM)

static void
fl_mutate_form_prepare (FlForm *form)
{
  fl_label_take_text (FL_MUTATE_FORM (form)->commands, fl_form_dup_commands (form));
}

static void
fl_mutate_form_submit (FlForm *form)
{
  FlMutateForm *self = FL_MUTATE_FORM (form);
  g_autofree char *title = fl_form_dup_job_title (
      form, _ ("Mutating %s"), _ ("Mutating the listed bugs"), _ ("Mutating all projects"));

  fl_form_begin (form, "mutate");
  fl_form_add_field (form, "timeout", self->timeout);
  fl_form_add_field (form, "force", self->force);
  fl_form_start (form, title);
}

static void
fl_mutate_form_class_init (FlMutateFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->prepare = fl_mutate_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_mutate_form_submit;

  fl_widget_class_set_template (widget_class, "fl-mutate-form");
  gtk_widget_class_bind_template_child (widget_class, FlMutateForm, commands);
  gtk_widget_class_bind_template_child (widget_class, FlMutateForm, timeout);
  gtk_widget_class_bind_template_child (widget_class, FlMutateForm, force);
}

static void
fl_mutate_form_init (FlMutateForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (FL_FORM (self), "mutate", "timeout force");
}
