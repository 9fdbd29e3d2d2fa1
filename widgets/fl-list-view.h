#pragma once

#include <gtk/gtk.h>

/* Scrolls to the selected item of a list with a GtkSingleSelection, as soon as the list is shown.
 */
void fl_list_view_reveal_selected (GtkListView *list);

G_BEGIN_DECLS

G_END_DECLS
