#include "fl-list-view.h"

static void
scroll (GtkWidget *list)
{
  guint position = gtk_single_selection_get_selected (
      GTK_SINGLE_SELECTION (gtk_list_view_get_model (GTK_LIST_VIEW (list))));

  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (list, "list.scroll-to-item", "u", position);
}

/* A list cannot scroll until it and its rows have a size, which new rows get after the first tick.
 */
static gboolean
scroll_when_allocated (GtkWidget *list, GdkFrameClock *clock, gpointer n_ticks)
{
  if ((*(guint *) n_ticks)++ == 0
      || (gtk_widget_get_mapped (list) && gtk_widget_get_height (list) == 0))
    return G_SOURCE_CONTINUE;

  scroll (list);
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
