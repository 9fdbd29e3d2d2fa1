/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Converts between the host's byte order and little-endian, in either direction. Takes a floating
 * reference, and returns a full one. */
GVariant *fl_variant_to_little_endian (GVariant *value);

/* Steps through an array of tuples in its serialized form. GVariantIter allocates for each member,
 * which for a spectrum's tests takes longer than all the rest of reading and ranking it. */
typedef struct
{
  gboolean damaged;

  /*< private >*/
  const char *members;
  const guint8 *data;
  gsize size;
  gsize alignment;
  gsize start;   /* of the next row, before its padding */
  gsize offsets; /* where the table of the rows' ends begins */
  gsize next;    /* in that table */
} FlVariantRows;

/* The tuples have a string, and otherwise only the types d, u, x and y. @array must outlive @self.
 */
void fl_variant_rows_init (FlVariantRows *self, GVariant *array);

/* Reads the next tuple into @members, which has a pointer for each member. Strings point into the
 * array. Returns FALSE at the end, and at a damaged row. */
gboolean fl_variant_rows_next (FlVariantRows *self, gpointer const *members);
