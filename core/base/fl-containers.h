/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* -1, 0 or 1 for two numbers, as a function for sorting returns them. */
#define FL_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* A NULL-terminated array of the given strings. */
#define FL_STRV(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* Appends @item to @array unless that pointer is there already. */
void fl_ptr_array_add_once (GPtrArray *array, gpointer item);

/* A multimap is a table from a string to a GPtrArray. It copies its keys, and owns no items. */
GHashTable *fl_multimap_new (void);
void fl_multimap_add (GHashTable *self, const char *key, gconstpointer item);

/* An index is a table from a number, held as a pointer, to a GArray of guint. */
GHashTable *fl_index_new (void);
void fl_index_add (GHashTable *self, gsize key, guint value);
