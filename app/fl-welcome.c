/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-welcome.h"

#include <adwaita.h>

#include "dialogs/fl-preferences.h"
#include "fl-template.h"

struct _FlWelcome
{
  GtkBox parent_instance;

  AdwPreferencesGroup *recent;
};

G_DEFINE_FINAL_TYPE (FlWelcome, fl_welcome, GTK_TYPE_BOX)

static void
fl_welcome_class_init (FlWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  fl_widget_class_set_template (widget_class, "fl-welcome");
  gtk_widget_class_bind_template_child (widget_class, FlWelcome, recent);
}

static void
fl_welcome_init (FlWelcome *self)
{
  g_auto (GStrv) paths = g_settings_get_strv (fl_preferences_get (), "recent");

  gtk_widget_init_template (GTK_WIDGET (self));

  for (GStrv path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_path_get_basename (*path);
      g_autofree char *folder = g_path_get_dirname (*path);
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                     "title-lines", 1, "subtitle-lines", 1, NULL);

      g_object_set (row, "title", name, "subtitle", folder, "action-target",
                    g_variant_new_string (*path), "action-name", "win.open-path", NULL);
      adw_preferences_group_add (self->recent, row);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->recent), *paths != NULL);
}
