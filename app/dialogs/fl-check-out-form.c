/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

struct _FlCheckOutForm
{
  FlForm parent_instance;

  AdwComboRow *version;
  GtkWidget *output;
};

G_DEFINE_FINAL_TYPE (FlCheckOutForm, fl_check_out_form, FL_TYPE_FORM)

static void
fl_check_out_form_submit (FlForm *form)
{
  FlCheckOutForm *self = FL_CHECK_OUT_FORM (form);

  if (!fl_form_require (form, self->output))
    return;

  fl_command_line_add (fl_form_begin (form, "checkout"), "bug", fl_form_get_bug (form)->name);
  fl_form_add_field (form, "version", self->version);
  fl_form_add_field (form, "output", self->output);
  fl_form_run (form, _ ("Checking out"), self->output);
}

static void
fl_check_out_form_done (FlForm *form)
{
  fl_window_toast (fl_form_get_window (form), _ ("The version is checked out"));
}

static void
fl_check_out_form_class_init (FlCheckOutFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->submit = fl_check_out_form_submit;
  FL_FORM_CLASS (klass)->done = fl_check_out_form_done;

  fl_widget_class_set_template (widget_class, "fl-check-out-form");
  gtk_widget_class_bind_template_child (widget_class, FlCheckOutForm, version);
  gtk_widget_class_bind_template_child (widget_class, FlCheckOutForm, output);
}

static void
fl_check_out_form_init (FlCheckOutForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
