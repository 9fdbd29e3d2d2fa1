/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-variant.h"

GVariant *
fl_variant_to_little_endian (GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);

  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (owned) : g_steal_pointer (&owned);
}

/* A container's offsets are just wide enough to span it. */
static gsize
measure_offset (guint64 size)
{
  return size > G_MAXUINT32 ? 8 : size > G_MAXUINT16 ? 4 : size > G_MAXUINT8 ? 2 : 1;
}

static gsize
read_offset (const guint8 *at, gsize width)
{
  gsize offset = 0;

  while (width-- > 0)
    offset = offset << 8 | at[width];

  return offset;
}

static gsize
measure_member (char type)
{
  return type == 'x' || type == 'd' ? 8 : type == 'u' ? 4 : 1;
}

static gsize
align (gsize offset, gsize alignment)
{
  return (offset + alignment - 1) & ~(alignment - 1);
}

void
fl_variant_rows_init (FlVariantRows *self, GVariant *array)
{
  gsize size = g_variant_get_size (array);
  gsize width = measure_offset (size);

  *self = (FlVariantRows){ .members = g_variant_get_type_string (array) + strlen ("a("),
                           .data = g_variant_get_data (array),
                           .size = size,
                           .alignment = 1 };

  for (const char *type = self->members; *type != ')'; type++)
    self->alignment = MAX (self->alignment, measure_member (*type));

  if (size > 0)
    self->offsets = self->next = read_offset (self->data + size - width, width);
  self->damaged = size > 0 && (self->offsets >= size || (size - self->offsets) % width != 0);
}

/* Where each string ends, unless it is the last member, is noted from the tuple's end backwards. */
static gboolean
read_row (const char *types, const guint8 *row, gsize size, gpointer const *members)
{
  gsize width = measure_offset (size);
  gsize start = 0;

  for (; *types != ')'; types++, members++)
    {
      gsize end;

      start = align (start, measure_member (*types));
      if (*types != 's')
        end = start + measure_member (*types);
      else if (types[1] == ')')
        end = size;
      else if (size >= width)
        end = read_offset (row + (size -= width), width);
      else
        return FALSE;

      if (end <= start || end > size)
        return FALSE;

      if (*types != 's')
        memcpy (*members, row + start, end - start);
      else if (row[end - 1] == '\0'
               && g_utf8_validate_len ((const char *) row + start, end - start - 1, NULL))
        *(const guint8 **) *members = row + start;
      else
        return FALSE;

      start = end;
    }

  return TRUE;
}

gboolean
fl_variant_rows_next (FlVariantRows *self, gpointer const *members)
{
  gsize width = measure_offset (self->size);
  gsize start = align (self->start, self->alignment);

  if (self->damaged || self->next == self->size)
    return FALSE;

  self->start = read_offset (self->data + self->next, width);
  self->next += width;
  self->damaged = self->start < start || self->start > self->offsets
                  || !read_row (self->members, self->data + start, self->start - start, members);

  return !self->damaged;
}
