#include "fl-choice.h"

#include "base/fl-names.h"

static gboolean
to_position (GBinding *binding, const GValue *name, GValue *position, gpointer names)
{
  g_value_set_uint (position, MAX (fl_names_find (names, g_value_get_string (name)), 0));

  return TRUE;
}

static gboolean
to_name (GBinding *binding, const GValue *position, GValue *name, gpointer names)
{
  gboolean is_valid = g_value_get_uint (position) < g_strv_length (names);

  if (is_valid)
    g_value_set_string (name, ((GStrv) names)[g_value_get_uint (position)]);

  return is_valid;
}

void
fl_choice_bind (gpointer chooser, gpointer object, const char *property, const char *const *names)
{
  g_object_bind_property_full (object, property, chooser, "selected",
                               G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL, to_position,
                               to_name, (gpointer) names, NULL);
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

/* A list that is replaced while its own row is being activated would lose that click. */
void
fl_choice_offer (GtkDropDown *chooser, GPtrArray *names, guint selected)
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
  if (!is_same)
    gtk_drop_down_set_model (chooser, G_LIST_MODEL (list));
  gtk_drop_down_set_selected (chooser, selected);
}
