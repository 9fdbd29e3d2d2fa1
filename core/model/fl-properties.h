/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* One row of a class's table of properties. A row has one of @field, @get and @dup. Its type is a
 * boolean, an unsigned integer, an enumeration, a double, a string, an object or a boxed type. */
typedef struct
{
  const char *name;
  GType type;

  /* A writable property is kept in the field at this offset. The object owns a copy of the value or
   * a reference to it, and releases that by itself. Set the field only by g_object_set(). */
  gssize field;

  /* void changed (Self *self), which may be NULL, is called when the field has a new value. The old
   * value lives until it returns. */
  GCallback changed;

  /* A read-only property is the result of Type get (Self *self), or of char *dup (Self *self) if it
   * is a new string. The class calls g_object_notify() when that result changes. */
  GCallback get;
  GCallback dup;

  /* Makes @field a read-only property, which the class itself sets, notifies and frees. */
  gboolean is_read_only;
} FlProperty;

/* Installs all the properties of a class. The last row of @properties has no name. */
void fl_class_install_properties (gpointer klass, const FlProperty *properties);

/* Adds a signal with no return value. The GType of each of its parameters follows. */
guint fl_class_add_signal (gpointer klass, const char *name, guint n_parameters, ...);

/* The value "any" of an enumeration from fl_enum_register_filter(). */
#define FL_FILTER_ANY (-1)

/* Returns the type of the enumeration whose values from 0 on have @names as their nicks, so that
 * actions and settings spell them as the command line does. Call it in the main thread. */
GType fl_enum_register (const char *type_name, const char *const *names);

/* The same, with FL_FILTER_ANY as one more value. */
GType fl_enum_register_filter (const char *type_name, const char *const *names);

/* Adds an action of the same name for each writable enumeration or string of @object. */
void fl_action_map_add_properties (GActionMap *map, gpointer object);
