/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "dialogs/fl-export-form.h"
#include "dialogs/fl-preferences.h"
#include "dispatch/fl-export-options.h"

struct _FlFiguresForm
{
  FlForm parent_instance;

  GPtrArray *figures; /* (element-type FlKeptFigure) */

  AdwPreferencesGroup *list;
  GtkEditable *output;
};

G_DEFINE_FINAL_TYPE (FlFiguresForm, fl_figures_form, FL_TYPE_FORM)

static void
on_edit (FlFiguresForm *self, GObject *button)
{
  FlForm *form = FL_FORM (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlCommandLine) command = fl_kept_figure_to_command (
      g_object_get_data (button, "figure"), fl_form_get_folder (form),
      fl_form_get_text (form, self->output), &error);

  if (command == NULL || !fl_command_line_check (command, &error))
    {
      fl_form_complain (form, NULL, error->message);
      return;
    }

  fl_export_form_edit (fl_form_get_window (form), g_steal_pointer (&command));
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_remove (FlFiguresForm *self, GtkWidget *button)
{
  const FlKeptFigure *figure = g_object_get_data (G_OBJECT (button), "figure");
  FlWindow *window = fl_form_get_window (FL_FORM (self));
  g_autofree char *done = g_strdup_printf (_ ("%s was removed"), figure->name);
  FlCommandLine *command = fl_command_line_new ("figures", fl_form_get_folder (FL_FORM (self)));
  FlCommandLine *undo;

  fl_command_line_add (command, "remove", figure->name);
  undo = fl_command_line_copy (command);
  fl_command_line_add_flag (undo, "undo", TRUE);
  fl_window_run_command (window, FL_LANE_SHORT, command, _ ("Removing a figure"));
  fl_window_offer_undo (window, done, undo);
  gtk_widget_hide (gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW));
}

/* Takes over @name, which says what the button does to the figure. */
static void
add_button (FlFiguresForm *self,
            AdwActionRow *row,
            FlKeptFigure *figure,
            const char *icon,
            char *name,
            GCallback clicked)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set_data (G_OBJECT (button), "figure", figure);
  g_signal_connect_swapped (button, "clicked", clicked, self);
  adw_action_row_add_suffix (row, button);
  g_free (name);
}

static void
add_row (FlFiguresForm *self, FlKeptFigure *figure)
{
  const FlExhibitKind *kind = fl_exhibit_find (figure->exhibit, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_autoptr (GString) subtitle = g_string_new (kind != NULL ? _ (kind->title) : figure->exhibit);

  for (GStrv option = figure->options; *option != NULL; option++)
    if (g_str_has_prefix (*option, "bug=") || g_str_has_prefix (*option, "project="))
      g_string_append_printf (subtitle, " · %s", strchr (*option, '=') + 1);
  g_object_set (row, "title", figure->name, "subtitle", subtitle->str, "subtitle-lines", 2, NULL);
  add_button (self, row, figure, "document-edit-symbolic",
              g_strdup_printf (_ ("Edit %s"), figure->name), G_CALLBACK (on_edit));
  add_button (self, row, figure, "user-trash-symbolic",
              g_strdup_printf (_ ("Remove %s"), figure->name), G_CALLBACK (on_remove));
  adw_preferences_group_add (self->list, GTK_WIDGET (row));
}

static void
fl_figures_form_prepare (FlForm *form)
{
  FlFiguresForm *self = FL_FIGURES_FORM (form);
  g_autofree char *folder = g_settings_get_string (fl_preferences_get (), "export-folder");
  g_autoptr (GError) error = NULL;

  gtk_editable_set_text (self->output, *folder != '\0' ? folder : g_get_home_dir ());
  self->figures = fl_kept_figures_load (fl_form_get_study (form), &error);
  for (guint i = 0; i < self->figures->len; i++)
    add_row (self, self->figures->pdata[i]);
  if (error != NULL)
    fl_form_complain (form, NULL, error->message);
}

static void
fl_figures_form_submit (FlForm *form)
{
  FlFiguresForm *self = FL_FIGURES_FORM (form);

  if (!fl_form_require (form, self->output))
    return;

  fl_form_begin (form, "figures");
  fl_form_add_field (form, "output", self->output);
  fl_form_run (form, _ ("Making figures"), NULL);
}

static void
fl_figures_form_done (FlForm *form)
{
  g_settings_set_string (fl_preferences_get (), "export-folder",
                         fl_form_get_text (form, FL_FIGURES_FORM (form)->output));
  fl_window_toast (fl_form_get_window (form), _ ("The figures are made"));
}

static void
fl_figures_form_finalize (GObject *object)
{
  g_ptr_array_unref (FL_FIGURES_FORM (object)->figures);

  G_OBJECT_CLASS (fl_figures_form_parent_class)->finalize (object);
}

static void
fl_figures_form_class_init (FlFiguresFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_figures_form_finalize;
  FL_FORM_CLASS (klass)->prepare = fl_figures_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_figures_form_submit;
  FL_FORM_CLASS (klass)->done = fl_figures_form_done;

  fl_widget_class_set_template (widget_class, "fl-figures-form");
  gtk_widget_class_bind_template_child (widget_class, FlFiguresForm, list);
  gtk_widget_class_bind_template_child (widget_class, FlFiguresForm, output);
}

static void
fl_figures_form_init (FlFiguresForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
