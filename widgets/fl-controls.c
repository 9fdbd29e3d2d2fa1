/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-controls.h"

void
fl_box_clear (GtkBox *box)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL)
    gtk_box_remove (box, gtk_widget_get_first_child (GTK_WIDGET (box)));
}

static gboolean
position_to_enum (GBinding *binding, const GValue *position, GValue *choice, gpointer data)
{
  g_value_set_enum (choice, (int) g_value_get_uint (position));

  return g_value_get_uint (position) != GTK_INVALID_LIST_POSITION;
}

void
fl_drop_down_bind (gpointer chooser, gpointer object, const char *property)
{
  g_object_bind_property_full (object, property, chooser, "selected",
                               G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL, NULL,
                               position_to_enum, NULL, NULL);
}

static void
set_up_label (GtkListItemFactory *factory, GtkListItem *item, gpointer is_shortened)
{
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
      is_shortened != NULL ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE, NULL);
  GtkExpression *entry = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, entry, "string"), label,
                       "label", item);
  gtk_list_item_set_child (item, label);
}

static void
set_factory (GtkDropDown *chooser, const char *property, gboolean is_shortened)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_label), GINT_TO_POINTER (is_shortened));
  g_object_set (chooser, property, factory, NULL);
}

/* An equal list is kept, since replacing it while one of its rows is activated loses the click. */
void
fl_drop_down_fill (GtkDropDown *chooser, GPtrArray *names, guint selected, gpointer owner)
{
  GListModel *old = gtk_drop_down_get_model (chooser);
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);
  gboolean is_same = old != NULL && g_list_model_get_n_items (old) == names->len;

  if (old == NULL)
    {
      set_factory (chooser, "factory", TRUE);
      set_factory (chooser, "list-factory", FALSE);
    }

  for (guint i = 0; i < names->len; i++)
    {
      gtk_string_list_append (list, names->pdata[i]);
      is_same = is_same
                && g_str_equal (names->pdata[i],
                                gtk_string_list_get_string (GTK_STRING_LIST (old), i));
    }

  g_signal_handlers_block_matched (chooser, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
  if (!is_same)
    gtk_drop_down_set_model (chooser, G_LIST_MODEL (list));
  gtk_drop_down_set_selected (chooser, selected);
  g_signal_handlers_unblock_matched (chooser, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
}

const char *
fl_drop_down_get_string (GtkDropDown *chooser)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (chooser);

  return item != NULL ? gtk_string_object_get_string (item) : NULL;
}

/* A list can scroll only when it and its rows have a size. New rows get one after the first tick.
 */
static gboolean
scroll_when_allocated (GtkWidget *list, GdkFrameClock *clock, gpointer n_ticks)
{
  guint position = gtk_single_selection_get_selected (
      GTK_SINGLE_SELECTION (gtk_list_view_get_model (GTK_LIST_VIEW (list))));

  if ((*(guint *) n_ticks)++ == 0
      || (gtk_widget_get_mapped (list) && gtk_widget_get_height (list) == 0))
    return G_SOURCE_CONTINUE;

  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (list, "list.scroll-to-item", "u", position);

  return G_SOURCE_REMOVE;
}

static void
on_map (GtkWidget *list)
{
  g_signal_handlers_disconnect_by_func (list, on_map, NULL);
  gtk_widget_add_tick_callback (list, scroll_when_allocated, g_new0 (guint, 1), g_free);
}

void
fl_list_view_reveal_selected (GtkListView *list)
{
  g_signal_handlers_disconnect_by_func (list, on_map, NULL);

  if (gtk_widget_get_mapped (GTK_WIDGET (list)))
    on_map (GTK_WIDGET (list));
  else
    g_signal_connect (list, "map", G_CALLBACK (on_map), NULL);
}

void
fl_list_view_step (GtkListView *list, int step)
{
  GtkSingleSelection *selection = GTK_SINGLE_SELECTION (gtk_list_view_get_model (list));
  guint position = gtk_single_selection_get_selected (selection);

  position = position != GTK_INVALID_LIST_POSITION ? position + step : 0;
  if (position < g_list_model_get_n_items (G_LIST_MODEL (selection)))
    gtk_single_selection_set_selected (selection, position);
  fl_list_view_reveal_selected (list);
}

static void
make_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, model);
}

void
fl_menu_button_set_later (GtkMenuButton *button, GMenuModel *model)
{
  gtk_menu_button_set_create_popup_func (button, make_menu, g_object_ref (model), g_object_unref);
}
