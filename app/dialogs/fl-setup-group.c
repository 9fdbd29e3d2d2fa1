/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-setup-group.h"

#include <glib/gi18n.h>

#include "base/fl-names.h"
#include "canvas/fl-typesetter.h"
#include "dialogs/fl-preferences.h"
#include "fl-template.h"

struct _FlSetupGroup
{
  AdwPreferencesGroup parent_instance;

  gboolean is_following; /* a row is being set to match the others */

  AdwComboRow *preset;
  GtkEditable *width;
  GtkEditable *height;
  AdwComboRow *font;
  GtkAdjustment *type_size;
  GtkSwitch *grey;
  GtkSwitch *titled;
  GtkSwitch *noted;
  GtkWidget *dpi_row;
  GtkAdjustment *dpi;
};

G_DEFINE_FINAL_TYPE (FlSetupGroup, fl_setup_group, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

/* The rows of the list of fonts that come before the installed ones. */
enum
{
  FONT_DEFAULT,
  FONT_TEMPLATE,
  FIRST_INSTALLED_FONT,
};

/* Returns the value of --font that a row of the list stands for. */
static const char *
get_font_at (FlSetupGroup *self, guint index)
{
  if (index < FIRST_INSTALLED_FONT)
    return index == FONT_TEMPLATE ? "template" : NULL;

  return gtk_string_list_get_string (GTK_STRING_LIST (adw_combo_row_get_model (self->font)), index);
}

static const char *
get_font (FlSetupGroup *self)
{
  return get_font_at (self, adw_combo_row_get_selected (self->font));
}

static void
choose_font (FlSetupGroup *self, const char *name)
{
  guint index = g_list_model_get_n_items (adw_combo_row_get_model (self->font)) - 1;

  while (index > FONT_DEFAULT
         && (name == NULL || g_ascii_strcasecmp (get_font_at (self, index), name) != 0))
    index--;
  adw_combo_row_set_selected (self->font, index);
}

/* The row after the presets stands for any other size. */
static void
on_changed (FlSetupGroup *self)
{
  guint preset = 0;

  if (self->is_following)
    return;

  while (fl_preset_names[preset] != NULL
         && !g_str_equal (fl_presets[preset].width, gtk_editable_get_text (self->width)))
    preset++;

  self->is_following = TRUE;
  adw_combo_row_set_selected (self->preset, preset);
  self->is_following = FALSE;
  g_settings_set_string (fl_preferences_get (), "figure-font",
                         get_font (self) != NULL ? get_font (self) : "");
  g_signal_emit (self, changed_signal, 0);
}

static void
on_preset_chosen (FlSetupGroup *self)
{
  guint preset = adw_combo_row_get_selected (self->preset);

  if (self->is_following || fl_preset_names[preset] == NULL)
    return;

  self->is_following = TRUE;
  gtk_editable_set_text (self->width, fl_presets[preset].width);
  gtk_adjustment_set_value (self->type_size, fl_presets[preset].type_size);
  gtk_switch_set_active (self->titled, fl_presets[preset].titled);
  self->is_following = FALSE;
  on_changed (self);
}

static void
fl_setup_group_class_init (FlSetupGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", FL_TYPE_SETUP_GROUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  fl_widget_class_set_template (widget_class, "fl-setup-group");
  gtk_widget_class_bind_template_child (widget_class, FlSetupGroup, preset);
  gtk_widget_class_bind_template_child (widget_class, FlSetupGroup, width);
  gtk_widget_class_bind_template_child (widget_class, FlSetupGroup, height);
  gtk_widget_class_bind_template_child (widget_class, FlSetupGroup, font);
  gtk_widget_class_bind_template_child (widget_class, FlSetupGroup, type_size);
  gtk_widget_class_bind_template_child (widget_class, FlSetupGroup, grey);
  gtk_widget_class_bind_template_child (widget_class, FlSetupGroup, titled);
  gtk_widget_class_bind_template_child (widget_class, FlSetupGroup, noted);
  gtk_widget_class_bind_template_child (widget_class, FlSetupGroup, dpi_row);
  gtk_widget_class_bind_template_child (widget_class, FlSetupGroup, dpi);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_chosen);
}

static void
list_presets (FlSetupGroup *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; fl_preset_names[i] != NULL; i++)
    gtk_string_list_append (titles, _ (fl_presets[i].title));
  gtk_string_list_append (titles, _ ("Another width"));
  adw_combo_row_set_model (self->preset, G_LIST_MODEL (titles));
}

static void
list_fonts (FlSetupGroup *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (
      (const char *[]){ _ ("Default"), _ ("The Template’s"), NULL });
  g_autoptr (GPtrArray) fonts = fl_typesetter_list_fonts ();
  g_autofree char *chosen = g_settings_get_string (fl_preferences_get (), "figure-font");

  for (guint i = 0; i < fonts->len; i++)
    gtk_string_list_append (names, fonts->pdata[i]);
  adw_combo_row_set_model (self->font, G_LIST_MODEL (names));
  choose_font (self, chosen);
}

static void
fl_setup_group_init (FlSetupGroup *self)
{
  GSettings *settings = fl_preferences_get ();

  self->is_following = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  list_presets (self);
  list_fonts (self);
  g_settings_bind (settings, "figure-width", self->width, "text", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "figure-type-size", self->type_size, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "figure-grey", self->grey, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "figure-titled", self->titled, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "figure-noted", self->noted, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "figure-dpi", self->dpi, "value", G_SETTINGS_BIND_DEFAULT);
  self->is_following = FALSE;
  on_changed (self);
}

static void
add_number (FlCommandLine *command, const char *option, GtkAdjustment *number, double usual)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (gtk_adjustment_get_value (number) != usual)
    fl_command_line_add (
        command, option,
        g_ascii_formatd (text, sizeof text, "%g", gtk_adjustment_get_value (number)));
}

void
fl_setup_group_add_options (FlSetupGroup *self,
                            FlForm *form,
                            FlCommandLine *command,
                            gboolean has_png)
{
  guint index = adw_combo_row_get_selected (self->preset);
  const FlPreset *preset = fl_preset_names[index] != NULL ? &fl_presets[index] : NULL;
  const FlPageSetup usual = FL_PAGE_SETUP_DEFAULT;
  gboolean is_titled = gtk_switch_get_active (self->titled);

  fl_form_add_field (form, preset != NULL ? "preset" : "width",
                     preset != NULL ? (gpointer) self->preset : self->width);
  fl_form_add_field (form, "height", self->height);
  fl_form_add_field (form, "grey", self->grey);
  fl_command_line_add (command, "font", get_font (self));
  fl_command_line_add_flag (command, is_titled ? "title" : "no-title",
                            is_titled != (preset != NULL ? preset->titled : usual.titled));
  fl_command_line_add_flag (command, "no-notes", !gtk_switch_get_active (self->noted));
  add_number (command, "font-size", self->type_size,
              preset != NULL ? preset->type_size : usual.type_size);
  if (has_png)
    add_number (command, "dpi", self->dpi, usual.dpi);
}

static void
load_number (GtkAdjustment *number, const char *text)
{
  if (text != NULL)
    gtk_adjustment_set_value (number, g_ascii_strtod (text, NULL));
}

void
fl_setup_group_load (FlSetupGroup *self, FlCommandLine *command)
{
  const char *name = fl_command_line_get_value (command, "preset");
  const char *width = fl_command_line_get_value (command, "width");
  const char *height = fl_command_line_get_value (command, "height");
  int preset = name != NULL ? fl_names_find (fl_preset_names, name) : -1;
  const FlPageSetup usual = FL_PAGE_SETUP_DEFAULT;
  const FlPreset *defaults = preset >= 0
                                 ? &fl_presets[preset]
                                 : &(FlPreset){ NULL, "7in", usual.type_size, usual.titled };

  gtk_editable_set_text (self->width, width != NULL ? width : defaults->width);
  gtk_editable_set_text (self->height, height != NULL ? height : "");
  gtk_adjustment_set_value (self->type_size, defaults->type_size);
  gtk_adjustment_set_value (self->dpi, usual.dpi);
  load_number (self->type_size, fl_command_line_get_value (command, "font-size"));
  load_number (self->dpi, fl_command_line_get_value (command, "dpi"));
  choose_font (self, fl_command_line_get_value (command, "font"));
  gtk_switch_set_active (self->grey, fl_command_line_get_value (command, "grey") != NULL
                                         || fl_command_line_get_value (command, "gray") != NULL);
  gtk_switch_set_active (self->noted, fl_command_line_get_value (command, "no-notes") == NULL);
  gtk_switch_set_active (
      self->titled,
      fl_command_line_get_value (command, "title") != NULL
          || fl_command_line_get_value (command, "title-text") != NULL
          || (defaults->titled && fl_command_line_get_value (command, "no-title") == NULL));
}

GtkSwitch *
fl_setup_group_get_title_switch (FlSetupGroup *self)
{
  return self->titled;
}

void
fl_setup_group_show_resolution (FlSetupGroup *self, gboolean shown)
{
  gtk_widget_set_visible (self->dpi_row, shown);
}
