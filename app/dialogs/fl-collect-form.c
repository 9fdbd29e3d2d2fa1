/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "fl-style.h"
#include "study/fl-version.h"

typedef enum
{
  PLACE_HERE,
  PLACE_LIST,
  PLACE_SLURM,
} Place;

struct _FlCollectForm
{
  FlForm parent_instance;

  GtkLabel *commands;
  GtkWidget *versions_row;
  GtkCheckButton *fixed;
  GtkCheckButton *vd4j;
  GtkCheckButton *vbuggy;
  GtkCheckButton *vblind;
  GtkEditable *timeout;
  GtkEditable *repeat;
  GtkSwitch *raw;
  GtkSwitch *change;
  GtkSwitch *force;
  AdwComboRow *place;
  GtkWidget *output;
};

G_DEFINE_FINAL_TYPE (FlCollectForm, fl_collect_form, FL_TYPE_FORM)

static void
fl_collect_form_prepare (FlForm *form)
{
  fl_label_take_text (FL_COLLECT_FORM (form)->commands, fl_form_dup_commands (form));
}

static void
on_place_chosen (FlCollectForm *self)
{
  gboolean is_here = adw_combo_row_get_selected (self->place) == PLACE_HERE;

  gtk_widget_set_visible (self->output, !is_here);
  g_object_set (self, "verb", is_here ? _ ("C_ollect") : _ ("_Write"), NULL);
}

static void
fl_collect_form_submit (FlForm *form)
{
  FlCollectForm *self = FL_COLLECT_FORM (form);
  GtkCheckButton *versions[FL_N_VERSIONS] = { self->fixed, self->vd4j, self->vbuggy, self->vblind };
  Place place = adw_combo_row_get_selected (self->place);
  FlCommandLine *command = fl_form_begin (form, place == PLACE_HERE ? "collect" : "jobs");
  g_autofree char *title = fl_form_dup_job_title (
      form, _ ("Collecting %s"), _ ("Collecting the listed bugs"), _ ("Collecting all projects"));
  gboolean any = FALSE;

  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    if (gtk_check_button_get_active (versions[version]))
      {
        fl_command_line_add_choice (command, "version", version);
        any = TRUE;
      }

  if ((!any && !fl_form_complain (form, self->versions_row, _ ("Tick at least one version.")))
      || !fl_form_require (form, self->output))
    return;

  fl_form_add_field (form, "timeout", self->timeout);
  fl_form_add_field (form, "repeat", self->repeat);
  fl_form_add_field (form, "force", self->force);
  fl_command_line_add_flag (
      command, gtk_switch_get_active (self->raw) ? "raw-coverage" : "no-raw-coverage", TRUE);
  fl_command_line_add_flag (command, "keep-run-options", !gtk_switch_get_active (self->change));
  if (place == PLACE_HERE)
    {
      fl_form_start (form, title);
      return;
    }

  fl_command_line_add_flag (command, "slurm", place == PLACE_SLURM);
  fl_form_add_field (form, "output", self->output);
  fl_form_run (form, _ ("Writing the list of jobs"), self->output);
}

static void
fl_collect_form_class_init (FlCollectFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->prepare = fl_collect_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_collect_form_submit;

  fl_widget_class_set_template (widget_class, "fl-collect-form");
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, commands);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, versions_row);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, fixed);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, vd4j);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, vbuggy);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, vblind);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, timeout);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, repeat);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, raw);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, change);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, force);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, place);
  gtk_widget_class_bind_template_child (widget_class, FlCollectForm, output);
  gtk_widget_class_bind_template_callback (widget_class, on_place_chosen);
}

static void
fl_collect_form_init (FlCollectForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (FL_FORM (self), "collect", "force version timeout repeat raw-coverage");
}
