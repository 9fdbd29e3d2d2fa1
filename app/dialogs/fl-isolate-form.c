/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "fl-style.h"

struct _FlIsolateForm
{
  FlForm parent_instance;

  AdwPreferencesGroup *versions;
  GtkLabel *commands;
  GtkWidget *repository;
  GtkWidget *good;
  GtkWidget *bad;
  GtkWidget *scan_row;
  GtkSwitch *scan;
  GtkWidget *build;
  GtkWidget *test;
  GtkWidget *hold;
  AdwComboRow *granularity;
  GtkSpinButton *timeout;
  GtkSpinButton *repeat;
  GtkSpinButton *budget;
};

G_DEFINE_FINAL_TYPE (FlIsolateForm, fl_isolate_form, FL_TYPE_FORM)

/* A study can come from anyone, so all that it would run is shown first. */
static void
fl_isolate_form_prepare (FlForm *form)
{
  FlIsolateForm *self = FL_ISOLATE_FORM (form);
  const FlBug *bug = fl_form_get_bug (form);
  g_autoptr (FlSettings) settings = bug != NULL ? fl_bug_dup_settings (bug) : NULL;
  g_autofree char *lines = bug != NULL ? fl_settings_to_string (settings) : NULL;
  g_autofree char *text = NULL;

  gtk_widget_set_visible (self->repository, bug == NULL);
  gtk_widget_set_visible (self->scan_row, bug == NULL);
  if (bug == NULL)
    return;

  text = g_strdup_printf (
      "%s: %s\n%s", bug->name,
      bug->project->repository != NULL ? bug->project->repository : _ ("no repository"), lines);
  fl_label_show_text (self->commands, g_strchomp (text));
  adw_preferences_group_set_description (
      self->versions, _ ("Without commits, the changes are those that undo the fix."));
}

static void
fl_isolate_form_submit (FlForm *form)
{
  FlIsolateForm *self = FL_ISOLATE_FORM (form);
  const FlBug *bug = fl_form_get_bug (form);
  gboolean scans = gtk_switch_get_active (self->scan);
  FlCommandLine *command = fl_form_begin (form, scans ? "regressions" : "isolate");
  g_autofree char *range = g_strjoin ("..", fl_form_get_text (form, self->good),
                                      fl_form_get_text (form, self->bad), NULL);
  gboolean needs_commits = bug == NULL || !g_str_equal (range, "..");
  FlWindow *window = fl_form_get_window (form);

  if (!fl_form_require (form, self->repository)
      || !fl_form_require_existing (form, self->repository)
      || (needs_commits
          && (!fl_form_require (form, self->good) || !fl_form_require (form, self->bad)))
      || !fl_form_add_words (form, "hold", self->hold))
    return;

  if (scans)
    fl_command_line_add (command, "range", range);
  else
    {
      fl_form_add_field (form, "good", self->good);
      fl_form_add_field (form, "bad", self->bad);
    }
  fl_command_line_add (command, "bug", bug != NULL ? bug->name : NULL);
  fl_form_add_field (form, "repo", self->repository);
  fl_form_add_field (form, "build", self->build);
  fl_form_add_field (form, "test", self->test);
  fl_form_add_field (form, "granularity", self->granularity);
  fl_form_add_field (form, "timeout", self->timeout);
  fl_form_add_field (form, "repeat", self->repeat);
  fl_form_add_field (form, "budget", self->budget);
  if (fl_form_start (form, _ ("Isolating")) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.view", "s", "regressions");
}

static void
fl_isolate_form_class_init (FlIsolateFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_FORM_CLASS (klass)->prepare = fl_isolate_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_isolate_form_submit;

  fl_widget_class_set_template (widget_class, "fl-isolate-form");
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, versions);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, commands);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, repository);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, good);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, bad);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, scan_row);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, scan);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, build);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, test);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, hold);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, granularity);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, timeout);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, repeat);
  gtk_widget_class_bind_template_child (widget_class, FlIsolateForm, budget);
}

static void
fl_isolate_form_init (FlIsolateForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_form_offer_options (FL_FORM (self), "isolate",
                         "good bad hold repo build test granularity budget timeout repeat");
}
