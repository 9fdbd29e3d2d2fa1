/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "fl-style.h"

struct _FlReproduceForm
{
  FlForm parent_instance;

  GtkLabel *commands;
  GtkSpinButton *timeout;
  GtkSwitch *force;
};

G_DEFINE_FINAL_TYPE (FlReproduceForm, fl_reproduce_form, FL_TYPE_FORM)

static void
fl_reproduce_form_prepare (FlForm *form)
{
  fl_label_take_text (FL_REPRODUCE_FORM (form)->commands, fl_form_dup_commands (form));
}

static void
fl_reproduce_form_submit (FlForm *form)
{
  FlReproduceForm *self = FL_REPRODUCE_FORM (form);
  g_autofree char *title = fl_form_dup_job_title (form, _ ("Reproducing %s"),
                                                  _ ("Reproducing the listed bugs"),
                                                  _ ("Reproducing all projects"));

  fl_command_line_add_flag (fl_form_begin (form, "check"), "reproduce", TRUE);
  fl_form_add_field (form, "timeout", self->timeout);
  fl_form_add_field (form, "force", self->force);
  fl_form_start (form, title);
}

static void
fl_reproduce_form_class_init (FlReproduceFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->prepare = fl_reproduce_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_reproduce_form_submit;

  fl_widget_class_set_template (widget_class, "fl-reproduce-form");
  gtk_widget_class_bind_template_child (widget_class, FlReproduceForm, commands);
  gtk_widget_class_bind_template_child (widget_class, FlReproduceForm, timeout);
  gtk_widget_class_bind_template_child (widget_class, FlReproduceForm, force);
}

static void
fl_reproduce_form_init (FlReproduceForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (FL_FORM (self), "check", "reproduce force timeout");
}
