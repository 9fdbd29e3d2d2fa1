#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A possible pair of positions in two sequences. */
typedef struct
{
  guint first;
  guint second;
  double weight;
} FlLink;

/* Chooses among @links, an array of FlLink in order of their first position, the heaviest chain in
 * which both positions rise. Returns it as a new array, in that order. */
GArray *fl_chain_find_heaviest (GArray *links);

G_END_DECLS
