/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "fl-style.h"

struct _FlSoftenForm
{
  FlForm parent_instance;

  GtkLabel *commands;
  GtkSwitch *reverse;
  GtkSpinButton *timeout;
  GtkSwitch *force;
};

G_DEFINE_FINAL_TYPE (FlSoftenForm, fl_soften_form, FL_TYPE_FORM)

static FlViewOptions *
get_view_options (FlForm *form)
{
  return fl_session_get_view_options (fl_window_get_session (fl_form_get_window (form)));
}

static void
fl_soften_form_prepare (FlForm *form)
{
  FlSoftenForm *self = FL_SOFTEN_FORM (form);

  fl_label_take_text (self->commands, fl_form_dup_commands (form));
  if (fl_view_options_get_choices (get_view_options (form))->treatment == FL_TREATMENT_CUT)
    gtk_switch_set_active (self->reverse, TRUE);
}

static void
fl_soften_form_submit (FlForm *form)
{
  FlSoftenForm *self = FL_SOFTEN_FORM (form);
  g_autofree char *title = fl_form_dup_job_title (
      form, _ ("Softening %s"), _ ("Softening the listed bugs"), _ ("Softening all projects"));

  fl_command_line_add_choice (fl_form_begin (form, "soften"), "version",
                              fl_view_options_get_choices (get_view_options (form))->pair[0]);
  fl_form_add_field (form, "timeout", self->timeout);
  fl_form_add_field (form, "reverse", self->reverse);
  fl_form_add_field (form, "force", self->force);
  fl_form_start (form, title);
}

static void
fl_soften_form_class_init (FlSoftenFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->prepare = fl_soften_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_soften_form_submit;

  fl_widget_class_set_template (widget_class, "fl-soften-form");
  gtk_widget_class_bind_template_child (widget_class, FlSoftenForm, commands);
  gtk_widget_class_bind_template_child (widget_class, FlSoftenForm, reverse);
  gtk_widget_class_bind_template_child (widget_class, FlSoftenForm, timeout);
  gtk_widget_class_bind_template_child (widget_class, FlSoftenForm, force);
}

static void
fl_soften_form_init (FlSoftenForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (FL_FORM (self), "soften",
                         "reverse timeout force version summary lines formula ties level aggregate "
                         "unrelated convention include exclude");
}
