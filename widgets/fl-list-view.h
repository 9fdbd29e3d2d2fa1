#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Scrolls to the selected item of a list with a GtkSingleSelection, as soon as the list is shown.
 */
void fl_list_view_reveal_selected (GtkListView *list);

G_END_DECLS
