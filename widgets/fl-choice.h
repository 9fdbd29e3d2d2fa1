#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Ties the property "selected" of a drop-down or a combo row to a property of @object, whose value
 * is the one of @names at that position. */
void fl_choice_bind (gpointer chooser,
                     gpointer object,
                     const char *property,
                     const char *const *names);

/* Gives a drop-down these choices, and selects one. A long one is shortened on its button. */
void fl_choice_offer (GtkDropDown *chooser, GPtrArray *names, guint selected);

G_END_DECLS
