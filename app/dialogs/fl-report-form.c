/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "dialogs/fl-preferences.h"
#include "dialogs/fl-setup-group.h"
#include "model/fl-view-command.h"

struct _FlReportForm
{
  FlForm parent_instance;

  GtkEditable *output;
  AdwComboRow *versions;
  GtkSwitch *png;
  FlSetupGroup *setup;
};

G_DEFINE_FINAL_TYPE (FlReportForm, fl_report_form, FL_TYPE_FORM)

static void
on_finished (FlWindow *window, FlJob *job)
{
  if (fl_job_get_state (job) == FL_JOB_DONE)
    fl_window_toast (window, _ ("The report is written"));
}

static void
fl_report_form_submit (FlForm *form)
{
  FlReportForm *self = FL_REPORT_FORM (form);
  FlCommandLine *command = fl_form_begin (form, "report");
  FlWindow *window = fl_form_get_window (form);
  gboolean has_png = gtk_switch_get_active (self->png);
  FlJob *job;

  if (!fl_form_require (form, self->output))
    return;

  fl_form_add_field (form, "output", self->output);
  fl_command_line_add (command, "figures", "pdf");
  fl_command_line_add (command, "figures", "svg");
  fl_command_line_add (command, "figures", has_png ? "png" : NULL);
  fl_setup_group_add_options (self->setup, form, command, has_png);
  fl_session_add_report_options (fl_window_get_session (window), command,
                                 adw_combo_row_get_selected (self->versions) == 0);

  job = fl_form_start (form, _ ("Writing a report"));
  if (job != NULL)
    g_signal_connect_object (job, "finished", G_CALLBACK (on_finished), window, G_CONNECT_SWAPPED);
}

static void
fl_report_form_class_init (FlReportFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->submit = fl_report_form_submit;
  g_type_ensure (FL_TYPE_SETUP_GROUP);

  fl_widget_class_set_template (widget_class, "fl-report-form");
  gtk_widget_class_bind_template_child (widget_class, FlReportForm, output);
  gtk_widget_class_bind_template_child (widget_class, FlReportForm, versions);
  gtk_widget_class_bind_template_child (widget_class, FlReportForm, png);
  gtk_widget_class_bind_template_child (widget_class, FlReportForm, setup);
}

static void
fl_report_form_init (FlReportForm *self)
{
  g_autofree char *folder = g_settings_get_string (fl_preferences_get (), "export-folder");
  g_autofree char *path = g_build_filename (folder, C_ ("document", "Report"), NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (
      FL_FORM (self), "report",
      "output figures preset width height font font-size grey title no-title no-notes dpi version "
      "rule require formula ties level aggregate unrelated convention include exclude");
  gtk_editable_set_text (self->output, path);
}
