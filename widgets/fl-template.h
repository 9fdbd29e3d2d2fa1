/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/fl-properties.h"

/* Gives a class the template resources/ui/NAME.ui, whose <closure>s may call these functions:
 *
 *   is_set (object)     whether the object is not NULL
 *   has_text (string)   whether the string is neither NULL nor empty
 *   is_false (boolean)
 *   stack_if (boolean)  a vertical GtkOrientation if the boolean is set, and else a horizontal one
 *
 * A <binding> leaves its target as it was while an object that it looks into is NULL.
 *
 * GTK 4.8 warns as a widget is destroyed if its own template binds one of its properties, or names
 * it as the content of a <lookup>. So bind only children, and write <lookup name="…" type="…"/>. */
void fl_widget_class_set_template (GtkWidgetClass *widget_class, const char *name);
