/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Additions to GTK's boxes, drop-downs, list views and menu buttons. */

/* Removes all children. */
void fl_box_clear (GtkBox *box);

/* Binds the selected position of a drop-down or a combo row to an enumeration, in both ways. */
void fl_drop_down_bind (gpointer chooser, gpointer object, const char *property);

/* Fills a drop-down with @names (element-type utf8) and selects one, without calling the signal
 * handlers of @owner. A long name is shortened on the button. */
void fl_drop_down_fill (GtkDropDown *chooser, GPtrArray *names, guint selected, gpointer owner);

/* Returns the selected string of a drop-down, or NULL. */
const char *fl_drop_down_get_string (GtkDropDown *chooser);

/* Scrolls to the selected item as soon as the list is shown. It must have a GtkSingleSelection. */
void fl_list_view_reveal_selected (GtkListView *list);

/* Moves that selection by @step, or to the first item if there is none, and scrolls there. */
void fl_list_view_step (GtkListView *list, int step);

/* Gives @button its menu when it is first pressed, since making a menu takes milliseconds. */
void fl_menu_button_set_later (GtkMenuButton *button, GMenuModel *model);
