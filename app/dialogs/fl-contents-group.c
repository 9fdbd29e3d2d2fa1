/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-contents-group.h"

#include <glib/gi18n.h>

#include "analysis/fl-lane-selection.h"
#include "dialogs/fl-option-row.h"
#include "exhibits/fl-exhibit-kind.h"
#include "spectrum/fl-test-name.h"

struct _FlContentsGroup
{
  AdwPreferencesGroup parent_instance;

  GPtrArray *option_rows; /* (element-type FlOptionRow) */
  GPtrArray *test_checks; /* (element-type GtkCheckButton): one for each trigger of @bug */
  const FlBug *bug;
  GStrv listed_bugs;

  AdwExpanderRow *tests;
  GtkWidget *listed_row;
  GtkSwitch *listed;
  AdwExpanderRow *more;
};

G_DEFINE_FINAL_TYPE (FlContentsGroup, fl_contents_group, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void
on_changed (FlContentsGroup *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
fl_contents_group_finalize (GObject *object)
{
  FlContentsGroup *self = FL_CONTENTS_GROUP (object);

  g_ptr_array_unref (self->option_rows);
  g_ptr_array_unref (self->test_checks);
  g_strfreev (self->listed_bugs);

  G_OBJECT_CLASS (fl_contents_group_parent_class)->finalize (object);
}

static void
fl_contents_group_class_init (FlContentsGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_contents_group_finalize;
  changed_signal = g_signal_new ("changed", FL_TYPE_CONTENTS_GROUP, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  fl_widget_class_set_template (widget_class, "fl-contents-group");
  gtk_widget_class_bind_template_child (widget_class, FlContentsGroup, tests);
  gtk_widget_class_bind_template_child (widget_class, FlContentsGroup, listed_row);
  gtk_widget_class_bind_template_child (widget_class, FlContentsGroup, listed);
  gtk_widget_class_bind_template_child (widget_class, FlContentsGroup, more);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
fl_contents_group_init (FlContentsGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->option_rows = g_ptr_array_new ();
  self->test_checks = g_ptr_array_new ();
}

static const char *
get_test (FlContentsGroup *self, guint index)
{
  return ((const FlTrigger *) self->bug->triggers->pdata[index])->name;
}

static void
list_tests (FlContentsGroup *self, FlCommandLine *command)
{
  g_auto (GStrv) selected = fl_command_line_dup_values (command, "test");

  for (guint i = 0; i < self->bug->triggers->len; i++)
    {
      const char *name = fl_test_name_skip_package (get_test (self, i));
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "active",
                                       *selected == NULL, NULL);
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable-widget",
                                     check, NULL);

      for (guint j = 0; selected[j] != NULL; j++)
        if (fl_test_is_selected_by (get_test (self, i), selected[j]))
          gtk_check_button_set_active (GTK_CHECK_BUTTON (check), TRUE);
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), name);
      gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_changed), self);
      adw_action_row_add_prefix (ADW_ACTION_ROW (row), check);
      adw_expander_row_add_row (self->tests, row);
      g_ptr_array_add (self->test_checks, check);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->tests), self->test_checks->len > 1);
}

static gboolean
needs_row (const FlExhibitKind *kind, const FlOption *option, FlCommandLine *command)
{
  static const char *const own[] = { "output", "keep", "test", "jobs", NULL };

  if (g_str_equal (option->name, "bug"))
    return !fl_exhibit_source_is_one_bug (kind->source);

  return !g_strv_contains (own, option->name) && !fl_exhibit_option_is_for_pictures (option->name)
         && (fl_exhibit_takes_option (kind, option->name)
             || fl_command_line_get_value (command, option->name) != NULL);
}

void
fl_contents_group_load (FlContentsGroup *self, FlForm *form, FlCommandLine *command)
{
  const FlExhibitKind *kind = fl_exhibit_find (fl_command_line_get_argument (command, 1), NULL);
  const char *bug = fl_command_line_get_value (command, "bug");
  g_autoptr (GPtrArray) options = fl_command_list_options (fl_command_line_get_command (command));

  self->bug = bug != NULL ? fl_study_find_bug (fl_form_get_study (form), bug) : NULL;
  if (self->bug != NULL && kind->options & FL_EXHIBIT_TEST)
    list_tests (self, command);
  if (bug == NULL)
    self->listed_bugs = fl_window_dup_listed_bugs (fl_form_get_window (form));
  gtk_widget_set_visible (self->listed_row,
                          self->listed_bugs != NULL && *self->listed_bugs != NULL);

  for (guint i = 0; i < options->len; i++)
    if (needs_row (kind, options->pdata[i], command))
      {
        GtkWidget *row = fl_option_row_new (options->pdata[i], command);

        g_signal_connect_swapped (row, "changed", G_CALLBACK (on_changed), self);
        adw_expander_row_add_row (self->more, row);
        g_ptr_array_add (self->option_rows, row);
      }
  gtk_widget_set_visible (GTK_WIDGET (self->more), self->option_rows->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->option_rows->len > 0 || self->test_checks->len > 1);
}

gboolean
fl_contents_group_add_options (FlContentsGroup *self,
                               FlForm *form,
                               FlCommandLine *command,
                               GError **error)
{
  guint n_checked = 0;

  for (guint i = 0; i < self->test_checks->len; i++)
    if (gtk_check_button_get_active (self->test_checks->pdata[i]))
      {
        fl_command_line_add (command, "test", get_test (self, i));
        n_checked++;
      }
  if (n_checked == self->test_checks->len)
    fl_command_line_remove (command, "test");
  else if (n_checked == 0)
    return fl_fail_usage (error, _ ("choose at least one test."));

  for (guint i = 0; i < self->option_rows->len; i++)
    if (!fl_form_add_option_row (form, self->option_rows->pdata[i], error))
      return FALSE;

  /* A range takes the place of the line that the window had selected. */
  if (fl_command_line_get_value (command, "lines") != NULL)
    fl_command_line_remove (command, "line");
  if (gtk_switch_get_active (self->listed))
    fl_command_line_add_all (command, "bug", self->listed_bugs);

  return TRUE;
}
