/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "base/fl-names.h"
#include "frameworks/fl-frameworks.h"
#include "frameworks/fl-setting-list.h"

struct _FlSettingsForm
{
  FlForm parent_instance;

  GPtrArray *rows;        /* for each setting */
  GHashTable *own_groups; /* the AdwPreferencesGroup of each framework */

  GtkWidget *groups;
  AdwPreferencesGroup *any;
  GtkWidget *repository;
};

G_DEFINE_FINAL_TYPE (FlSettingsForm, fl_settings_form, FL_TYPE_FORM)

/* The first choice, Not Set, leaves the value to the project or the benchmark. */
static GtkStringList *
list_choices (const FlSettingInfo *info)
{
  GtkStringList *list = gtk_string_list_new ((const char *[]){ _ ("Not Set"), NULL });

  if (info->kind == FL_SETTING_SWITCH)
    gtk_string_list_splice (list, 1, 0, (const char *[]){ _ ("Yes"), _ ("No"), NULL });
  else
    for (const char *const *choice = info->choices; *choice != NULL; choice++)
      gtk_string_list_append (list, _ (fl_framework_find (*choice)->title));

  return list;
}

static const char *
get_choice (AdwComboRow *row, const FlSettingInfo *info)
{
  return adw_combo_row_get_selected (row) > 0 ? info->choices[adw_combo_row_get_selected (row) - 1]
                                              : "";
}

static FlSettings *
get_settings (FlForm *form)
{
  return fl_form_get_bug (form) != NULL       ? fl_form_get_bug (form)->settings
         : fl_form_get_project (form) != NULL ? fl_form_get_project (form)->settings
                                              : NULL;
}

static void
fill_row (FlSettingsForm *self, guint index, const FlSettingInfo *info)
{
  FlSettings *settings = get_settings (FL_FORM (self));
  g_autofree char *line = settings != NULL ? fl_settings_dup_line (settings, info) : g_strdup ("");

  if (info->choices != NULL)
    adw_combo_row_set_selected (self->rows->pdata[index], fl_names_find (info->choices, line) + 1);
  else
    gtk_editable_set_text (self->rows->pdata[index], line);
}

/* Returns the group for the settings of @framework, or for those of every project if it is NULL. */
static AdwPreferencesGroup *
provide_group (FlSettingsForm *self, const FlFramework *framework)
{
  GtkWidget *group = framework != NULL ? g_hash_table_lookup (self->own_groups, framework)
                                       : GTK_WIDGET (self->any);

  if (framework != NULL && group == NULL)
    {
      group = g_object_new (
          ADW_TYPE_PREFERENCES_GROUP, "title", _ (framework->heading), "description",
          framework->description != NULL ? _ (framework->description) : NULL, NULL);
      gtk_box_append (GTK_BOX (self->groups), group);
      g_hash_table_insert (self->own_groups, (gpointer) framework, group);
    }

  return ADW_PREFERENCES_GROUP (group);
}

/* Adds the row for the next setting. Returns FALSE if every setting has its row. */
static gboolean
add_row (FlSettingsForm *self)
{
  const FlSettingInfo *info = fl_setting_get (self->rows->len);
  g_autofree char *title = NULL;
  GtkWidget *row;

  if (info == NULL)
    return FALSE;

  row = g_object_new (info->choices != NULL ? ADW_TYPE_COMBO_ROW : ADW_TYPE_ENTRY_ROW, "use-markup",
                      FALSE, "tooltip-text", _ (info->meaning), NULL);
  title = g_strdup_printf (_ ("%s: %s"), info->name, _ (info->meaning));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (info->choices != NULL)
    {
      g_autoptr (GtkStringList) choices = list_choices (info);

      adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (choices));
    }

  adw_preferences_group_add (provide_group (self, info->framework), row);
  g_ptr_array_add (self->rows, row);
  fill_row (self, self->rows->len - 1, info);

  return TRUE;
}

/* Adds a few rows in each frame, because adding all at once would hold up the window. */
static gboolean
grow (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  for (guint i = 0; i < 2; i++)
    if (!add_row (FL_SETTINGS_FORM (widget)))
      return G_SOURCE_REMOVE;

  return G_SOURCE_CONTINUE;
}

static void
fl_settings_form_prepare (FlForm *form)
{
  FlSettingsForm *self = FL_SETTINGS_FORM (form);
  const FlProject *project = fl_form_get_project (form);

  gtk_widget_set_sensitive (self->groups, project != NULL);
  gtk_widget_set_visible (self->repository, fl_form_get_bug (form) == NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->repository),
                         project != NULL && project->repository != NULL ? project->repository : "");
  for (guint i = 0; i < self->rows->len; i++)
    fill_row (self, i, fl_setting_get (i));
}

static void
add_assignments (FlCommandLine *command, FlSettings *settings, const char *name)
{
  fl_command_line_add (command, "unset", name);
  for (const char *const *value = fl_settings_get_all (settings, name); *value != NULL; value++)
    {
      g_autofree char *assignment = g_strjoin ("=", name, *value, NULL);

      fl_command_line_add (command, "set", assignment);
    }
}

static void
fl_settings_form_submit (FlForm *form)
{
  FlSettingsForm *self = FL_SETTINGS_FORM (form);
  const FlProject *project = fl_form_get_project (form);
  const char *repository = fl_form_get_text (form, self->repository);
  FlCommandLine *command = fl_form_begin (form, "settings");
  g_autoptr (FlSettings) settings = fl_settings_new ();

  if (project == NULL)
    fl_form_complain (form, NULL,
                      _ ("Settings belong to one project or one bug. Choose it below."));
  if (project == NULL || !fl_form_require_existing (form, self->repository))
    return;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const FlSettingInfo *info = fl_setting_get (i);
      gpointer row = self->rows->pdata[i];
      g_autoptr (GError) error = NULL;

      if (!fl_settings_parse_line (settings, info,
                                   info->choices != NULL ? get_choice (row, info)
                                                         : fl_form_get_text (form, row),
                                   &error))
        {
          fl_form_complain (form, row, error->message);
          return;
        }
      add_assignments (command, settings, info->name);
    }

  if (*repository != '\0' && g_strcmp0 (repository, project->repository) != 0)
    fl_form_add_field (form, "repo", self->repository);
  fl_form_run (form, _ ("Saving settings"), self->repository);
}

static void
fl_settings_form_finalize (GObject *object)
{
  g_ptr_array_unref (FL_SETTINGS_FORM (object)->rows);
  g_hash_table_unref (FL_SETTINGS_FORM (object)->own_groups);

  G_OBJECT_CLASS (fl_settings_form_parent_class)->finalize (object);
}

static void
fl_settings_form_class_init (FlSettingsFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_settings_form_finalize;
  FL_FORM_CLASS (klass)->prepare = fl_settings_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_settings_form_submit;

  fl_widget_class_set_template (widget_class, "fl-settings-form");
  gtk_widget_class_bind_template_child (widget_class, FlSettingsForm, groups);
  gtk_widget_class_bind_template_child (widget_class, FlSettingsForm, any);
  gtk_widget_class_bind_template_child (widget_class, FlSettingsForm, repository);
}

static void
fl_settings_form_init (FlSettingsForm *self)
{
  self->rows = g_ptr_array_new ();
  self->own_groups = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), grow, NULL, NULL);
}
