/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-view-options-button.h"

#include <glib/gi18n.h>

#include "fl-template.h"
#include "model/fl-session.h"

struct _FlViewOptionsButton
{
  AdwBin parent_instance;

  FlSession *session;
  GtkMenuButton *button;
  GMenuModel *menu;
  GMenu *formulas;
};

G_DEFINE_FINAL_TYPE (FlViewOptionsButton, fl_view_options_button, ADW_TYPE_BIN)

static char *
dup_title (FlViewOptionsButton *self, FlTechnique *technique)
{
  return g_strdup (fl_technique_get_title (technique));
}

/* A menu takes longer to make than a frame, so it is filled only when the button is pressed. */
static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  FlViewOptionsButton *self = data;
  GPtrArray *formulas = fl_session_get_loaded_study (self->session)->techniques;
  g_autoptr (GPtrArray) main_techniques = fl_technique_list_main ();

  g_menu_remove_all (self->formulas);
  for (guint i = 0; i < formulas->len; i++)
    if (i < main_techniques->len || fl_technique_get_formula (formulas->pdata[i]) == NULL)
      {
        g_autoptr (GString) title = g_string_new (fl_technique_get_title (formulas->pdata[i]));
        g_autoptr (GMenuItem) item = NULL;

        g_string_replace (title, "_", "__", 0);
        item = g_menu_item_new (title->str, NULL);
        g_menu_item_set_action_and_target (item, "win.formula", "s",
                                           fl_technique_get_name (formulas->pdata[i]));
        g_menu_append_item (self->formulas, item);
      }
  g_menu_append (self->formulas, _ ("_Another Formula…"), "win.expression::");

  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, self->menu);
}

static void
fl_view_options_button_class_init (FlViewOptionsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "session", FL_TYPE_SESSION, G_STRUCT_OFFSET (FlViewOptionsButton, session) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  fl_widget_class_set_template (widget_class, "fl-view-options-button");
  gtk_widget_class_bind_template_child (widget_class, FlViewOptionsButton, button);
  gtk_widget_class_bind_template_child (widget_class, FlViewOptionsButton, menu);
  gtk_widget_class_bind_template_child (widget_class, FlViewOptionsButton, formulas);
  gtk_widget_class_bind_template_callback (widget_class, dup_title);
}

static void
fl_view_options_button_init (FlViewOptionsButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, fill_menu, self, NULL);
}
