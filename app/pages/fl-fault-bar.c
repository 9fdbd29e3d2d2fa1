/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-fault-bar.h"

#include <glib/gi18n.h>

#include "fl-template.h"
#include "fl-window.h"
#include "results/fl-staleness.h"

struct _FlFaultBar
{
  GtkBox parent_instance;

  FlListing *listing; /* NULL while the bar is hidden */
  guint line;

  GtkLabel *status;
  GtkWidget *omission;
  GtkWidget *reset;
  GtkButton *toggle;
};

G_DEFINE_FINAL_TYPE (FlFaultBar, fl_fault_bar, GTK_TYPE_BOX)

static gboolean
is_faulty (FlFaultBar *self)
{
  return fl_listing_get_line (self->listing, self->line)->faulty;
}

static FlCommandLine *
new_command (FlFaultBar *self, const char *name)
{
  const FlAssessment *assessment = self->listing->assessment;
  FlCommandLine *command = fl_command_line_new (name, fl_study_get_folder (assessment->study));

  fl_command_line_add (command, "bug", assessment->bug->name);
  fl_command_line_add (command, "version", fl_version_names[assessment->version]);

  return command;
}

static void
on_toggle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FlFaultBar *self = FL_FAULT_BAR (widget);
  FlCommandLine *command = new_command (self, "mark");

  fl_command_line_add (command, "file", self->listing->file);
  fl_command_line_add_count (command, "line", self->line);
  fl_command_line_add_flag (command, "faulty", !is_faulty (self));
  fl_window_edit (fl_window_find (self), command, _ ("Choosing faulty lines"));
}

static void
on_reset (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FlCommandLine *command = new_command (FL_FAULT_BAR (widget), "add");

  fl_command_line_add (command, "unset", "faults");
  fl_window_edit (fl_window_find (widget), command, _ ("Going back to the found lines"));
}

static void
fl_fault_bar_finalize (GObject *object)
{
  g_clear_pointer (&FL_FAULT_BAR (object)->listing, fl_listing_unref);

  G_OBJECT_CLASS (fl_fault_bar_parent_class)->finalize (object);
}

static void
fl_fault_bar_class_init (FlFaultBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_fault_bar_finalize;
  gtk_widget_class_install_action (widget_class, "faults.toggle", NULL, on_toggle);
  gtk_widget_class_install_action (widget_class, "faults.reset", NULL, on_reset);

  fl_widget_class_set_template (widget_class, "fl-fault-bar");
  gtk_widget_class_bind_template_child (widget_class, FlFaultBar, status);
  gtk_widget_class_bind_template_child (widget_class, FlFaultBar, omission);
  gtk_widget_class_bind_template_child (widget_class, FlFaultBar, reset);
  gtk_widget_class_bind_template_child (widget_class, FlFaultBar, toggle);
}

static void
fl_fault_bar_init (FlFaultBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_fault_bar_set_line (self, NULL, 0);
}

static const char *
describe_choice (const FlAssessment *assessment, const FlChosenFaults *chosen)
{
  g_autofree char *commit = fl_staleness_dup_commit (&(FlBugVersion){
      assessment->study, assessment->bug, assessment->version, assessment->measurement });

  if (chosen->faults == NULL)
    return "";
  if (!fl_commit_ids_match (chosen->commit, commit))
    return _ ("The lines that you chose are of another commit.");

  return _ ("You chose the faulty lines.");
}

static void
show_line (FlFaultBar *self)
{
  const FlAssessment *assessment = self->listing->assessment;
  const FlChosenFaults *chosen =
      &assessment->bug->chosen_faults[fl_chosen_faults_get_owner (assessment->version)];
  g_autofree char *label = g_strdup_printf (
      is_faulty (self) ? _ ("Unmark Line %u") : _ ("Mark Line %u as Faulty"), self->line);

  gtk_label_set_text (self->status, describe_choice (assessment, chosen));
  gtk_widget_set_visible (self->omission,
                          fl_listing_get_line (self->listing, self->line)->lacks_code);
  gtk_widget_set_visible (self->reset, chosen->faults != NULL);
  gtk_button_set_label (self->toggle, label);
}

void
fl_fault_bar_set_line (FlFaultBar *self, FlListing *listing, guint line)
{
  gboolean can_choose = listing != NULL && line > 0
                        && listing->assessment->version != FL_VERSION_FIXED;

  g_clear_pointer (&self->listing, fl_listing_unref);
  self->listing = can_choose ? fl_listing_ref (listing) : NULL;
  self->line = line;

  gtk_widget_set_visible (GTK_WIDGET (self), can_choose);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "faults.toggle", can_choose);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "faults.reset", can_choose);
  if (can_choose)
    show_line (self);
}
