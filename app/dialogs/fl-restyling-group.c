/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-restyling-group.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-names.h"
#include "fl-template.h"

/* A figure with a name for each bug can have hundreds of texts. */
#define MOST_LABELS 80

struct _FlRestylingGroup
{
  AdwPreferencesGroup parent_instance;

  gboolean is_following; /* a row is being set to match the figure */
  GPtrArray *label_rows; /* (element-type AdwEntryRow): each has the original text as its title */
  GHashTable *given;     /* the set of label rows that came from a command, and are always shown */
  GtkColorChooser *color_buttons[FL_N_COLORS];
  gboolean has_color[FL_N_COLORS]; /* the author has chosen it */
  GtkSwitch *part_switches[FL_N_PARTS];

  GtkEditable *title;
  AdwExpanderRow *labels;
  AdwExpanderRow *colors;
  AdwExpanderRow *parts;
};

G_DEFINE_FINAL_TYPE (FlRestylingGroup, fl_restyling_group, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void
on_changed (FlRestylingGroup *self)
{
  if (!self->is_following)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_color_chosen (FlRestylingGroup *self, GParamSpec *pspec, GtkColorChooser *button)
{
  for (guint i = 0; i < FL_N_COLORS && !self->is_following; i++)
    self->has_color[i] |= self->color_buttons[i] == button;
  on_changed (self);
}

static GtkWidget *
get_row (gpointer control)
{
  return gtk_widget_get_ancestor (control, ADW_TYPE_ACTION_ROW);
}

static gpointer
add_control (AdwExpanderRow *expander, const char *title, GtkWidget *control)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable-widget", control,
                                 NULL);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  adw_expander_row_add_row (expander, row);

  return control;
}

/* Returns the row for the figure's @text, which is made if there is none yet. */
static GtkWidget *
get_label_row (FlRestylingGroup *self, const char *text)
{
  GtkWidget *row;

  for (guint i = 0; i < self->label_rows->len; i++)
    if (g_str_equal (adw_preferences_row_get_title (self->label_rows->pdata[i]), text))
      return self->label_rows->pdata[i];

  row = g_object_new (ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "title", text, "text", text,
                      "activates-default", TRUE, NULL);
  g_signal_connect_swapped (row, "changed", G_CALLBACK (on_changed), self);
  adw_expander_row_add_row (self->labels, row);
  g_ptr_array_add (self->label_rows, row);

  return row;
}

static void
set_color (FlRestylingGroup *self, guint index, FlColor color)
{
  gtk_color_chooser_set_rgba (
      self->color_buttons[index],
      &(GdkRGBA){ (float) color.red, (float) color.green, (float) color.blue, 1 });
}

static void
fl_restyling_group_finalize (GObject *object)
{
  g_ptr_array_unref (FL_RESTYLING_GROUP (object)->label_rows);
  g_hash_table_unref (FL_RESTYLING_GROUP (object)->given);

  G_OBJECT_CLASS (fl_restyling_group_parent_class)->finalize (object);
}

static void
fl_restyling_group_class_init (FlRestylingGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_restyling_group_finalize;
  changed_signal = g_signal_new ("changed", FL_TYPE_RESTYLING_GROUP, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  fl_widget_class_set_template (widget_class, "fl-restyling-group");
  gtk_widget_class_bind_template_child (widget_class, FlRestylingGroup, title);
  gtk_widget_class_bind_template_child (widget_class, FlRestylingGroup, labels);
  gtk_widget_class_bind_template_child (widget_class, FlRestylingGroup, colors);
  gtk_widget_class_bind_template_child (widget_class, FlRestylingGroup, parts);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
fl_restyling_group_init (FlRestylingGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->label_rows = g_ptr_array_new ();
  self->given = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < FL_N_COLORS; i++)
    {
      self->color_buttons[i] = add_control (self->colors, _ (fl_color_titles[i]),
                                            gtk_color_button_new ());
      g_signal_connect_swapped (self->color_buttons[i], "notify::rgba",
                                G_CALLBACK (on_color_chosen), self);
    }
  for (FlPart part = 0; part < FL_N_PARTS; part++)
    {
      self->part_switches[part] = add_control (
          self->parts, _ (fl_part_titles[part]),
          g_object_new (GTK_TYPE_SWITCH, "active", TRUE, NULL));
      g_signal_connect_swapped (self->part_switches[part], "notify::active",
                                G_CALLBACK (on_changed), self);
    }
}

static void
load_colors (FlRestylingGroup *self, FlCommandLine *command, const char *option)
{
  g_auto (GStrv) colors = fl_command_line_dup_values (command, option);
  FlRestyling restyling = { 0 };

  for (guint i = 0; colors[i] != NULL; i++)
    fl_restyling_parse_color (&restyling, colors[i], NULL);
  for (guint i = 0; i < FL_N_COLORS; i++)
    if (restyling.colors[i].alpha > 0)
      set_color (self, i, restyling.colors[i]);
}

void
fl_restyling_group_load (FlRestylingGroup *self, FlCommandLine *command)
{
  g_auto (GStrv) labels = fl_command_line_dup_values (command, "label");
  g_auto (GStrv) hidden = fl_command_line_dup_values (command, "hide");
  const char *title = fl_command_line_get_value (command, "title-text");

  gtk_editable_set_text (self->title, title != NULL ? title : "");
  load_colors (self, command, "colour");
  load_colors (self, command, "color");
  for (guint i = 0; hidden[i] != NULL; i++)
    if (fl_names_find (fl_part_names, hidden[i]) >= 0)
      gtk_switch_set_active (self->part_switches[fl_names_find (fl_part_names, hidden[i])], FALSE);

  for (guint i = 0; labels[i] != NULL; i++)
    {
      g_autofree char *old = g_strndup (labels[i], fl_label_measure_old (labels[i]));
      GtkWidget *row = *old != '\0' ? get_label_row (self, old) : NULL;

      if (row != NULL && g_hash_table_add (self->given, row))
        gtk_editable_set_text (GTK_EDITABLE (row), labels[i] + strlen (old) + 1);
    }
}

/* Whether @text can be the OLD of a label. */
static gboolean
can_be_replaced (const char *text)
{
  g_autofree char *label = g_strconcat (text, "=", NULL);

  return fl_label_measure_old (label) == strlen (text) && strchr (text, '\n') == NULL;
}

static void
show_labels (FlRestylingGroup *self, const FlFigureInventory *inventory)
{
  for (guint i = 0; i < MIN (inventory->texts->len, MOST_LABELS); i++)
    if (can_be_replaced (inventory->texts->pdata[i]))
      get_label_row (self, inventory->texts->pdata[i]);

  for (guint i = 0; i < self->label_rows->len; i++)
    {
      gpointer row = self->label_rows->pdata[i];

      gtk_widget_set_visible (
          row, g_hash_table_contains (self->given, row)
                   || g_hash_table_contains (inventory->seen, adw_preferences_row_get_title (row)));
    }
}

void
fl_restyling_group_show (FlRestylingGroup *self, const FlFigureInventory *inventory)
{
  gboolean has_colors = FALSE;

  self->is_following = TRUE;
  show_labels (self, inventory);
  for (guint i = 0; i < FL_N_COLORS; i++)
    {
      if (!self->has_color[i])
        set_color (self, i, inventory->colors[i]);
      gtk_widget_set_visible (get_row (self->color_buttons[i]), inventory->colors[i].alpha > 0);
      has_colors |= inventory->colors[i].alpha > 0;
    }
  gtk_widget_set_visible (GTK_WIDGET (self->colors), has_colors);

  /* The notes have a switch among the rows for the size, since all figures have them. */
  for (FlPart part = 0; part < FL_N_PARTS; part++)
    gtk_widget_set_visible (
        get_row (self->part_switches[part]),
        inventory->parts & 1U << part
            && (part != FL_PART_NOTES || !gtk_switch_get_active (self->part_switches[part])));
  gtk_widget_set_visible (GTK_WIDGET (self->parts),
                          (inventory->parts & ~(1U << FL_PART_NOTES)) != 0);
  self->is_following = FALSE;
}

GtkEditable *
fl_restyling_group_get_title (FlRestylingGroup *self)
{
  return self->title;
}

static void
add_color (FlRestylingGroup *self, guint index, FlCommandLine *command)
{
  g_autofree char *text = NULL;
  GdkRGBA color;

  gtk_color_chooser_get_rgba (self->color_buttons[index], &color);
  text = g_strdup_printf ("%s=#%02lx%02lx%02lx", fl_color_names[index], lroundf (255 * color.red),
                          lroundf (255 * color.green), lroundf (255 * color.blue));
  fl_command_line_add (command, "colour", text);
}

void
fl_restyling_group_add_options (FlRestylingGroup *self, FlCommandLine *command)
{
  for (guint i = 0; i < self->label_rows->len; i++)
    {
      gpointer row = self->label_rows->pdata[i];
      const char *old = adw_preferences_row_get_title (row);
      g_autofree char *label = g_strconcat (old, "=", gtk_editable_get_text (row), NULL);

      if (gtk_widget_get_visible (row) && !g_str_equal (old, gtk_editable_get_text (row)))
        fl_command_line_add (command, "label", label);
    }

  for (guint i = 0; i < FL_N_COLORS; i++)
    if (self->has_color[i] && gtk_widget_get_visible (get_row (self->color_buttons[i]))
        && fl_command_line_get_value (command, "grey") == NULL)
      add_color (self, i, command);

  for (FlPart part = 0; part < FL_N_PARTS; part++)
    if (!gtk_switch_get_active (self->part_switches[part])
        && gtk_widget_get_visible (get_row (self->part_switches[part])))
      fl_command_line_add_choice (command, "hide", part);
}
