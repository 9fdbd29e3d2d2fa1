/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

typedef enum
{
  MODE_LACKING,
  MODE_ALL,
  MODE_FORGET,
} Mode;

struct _FlDatesForm
{
  FlForm parent_instance;

  AdwComboRow *mode;
  GtkSwitch *texts;
  GtkSwitch *refresh;
  GtkEditable *token;
};

G_DEFINE_FINAL_TYPE (FlDatesForm, fl_dates_form, FL_TYPE_FORM)

static void
fl_dates_form_submit (FlForm *form)
{
  FlDatesForm *self = FL_DATES_FORM (form);
  FlCommandLine *command = fl_form_begin (form, "dates");
  g_autofree char *title = fl_form_dup_job_title (
      form, _ ("Dates of %s"), _ ("Dates of the listed bugs"), _ ("Dates of all projects"));

  fl_command_line_add_flag (command, "all", adw_combo_row_get_selected (self->mode) == MODE_ALL);
  fl_command_line_add_flag (command, "forget",
                            adw_combo_row_get_selected (self->mode) == MODE_FORGET);
  if (adw_combo_row_get_selected (self->mode) != MODE_FORGET)
    fl_form_add_field (form, "texts", self->texts);
  fl_form_add_field (form, "refresh", self->refresh);
  fl_form_add_field (form, "token", self->token);
  fl_form_start (form, title);
}

static void
fl_dates_form_class_init (FlDatesFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->submit = fl_dates_form_submit;

  fl_widget_class_set_template (widget_class, "fl-dates-form");
  gtk_widget_class_bind_template_child (widget_class, FlDatesForm, mode);
  gtk_widget_class_bind_template_child (widget_class, FlDatesForm, texts);
  gtk_widget_class_bind_template_child (widget_class, FlDatesForm, refresh);
  gtk_widget_class_bind_template_child (widget_class, FlDatesForm, token);
}

static void
fl_dates_form_init (FlDatesForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (FL_FORM (self), "dates", "all texts refresh forget token");
}
