#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Ties the property "selected" of a drop-down or a combo row to a property of @object, whose value
 * is the one of @names at that position. */
void fl_choice_bind (gpointer chooser,
                     gpointer object,
                     const char *property,
                     const char *const *names);

G_END_DECLS
