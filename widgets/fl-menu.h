#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives @button its menu when it is first pressed, since making a menu takes milliseconds. */
void fl_menu_button_set_later (GtkMenuButton *button, GMenuModel *model);

G_END_DECLS
