#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Takes a floating reference, and gives a full one. Swapping is its own inverse, so this serves for
 * reading and for writing. */
static inline GVariant *
fl_variant_to_little_endian (GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);

  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (owned) : g_steal_pointer (&owned);
}

G_END_DECLS
