#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* How far two raters agree. The three shares are NAN without items, and kappa is also if both put
 * every item into one category, since chance then explains everything. */
typedef struct
{
  guint n_items;
  guint n_agreed;
  double observed;
  double expected;
  double kappa;
} FlKappa;

/* Cohen's kappa. @counts has a row for each of the first rater's categories, and a column for each
 * of the second's. */
FlKappa fl_kappa_compute (const guint *counts, guint n_categories);

G_END_DECLS
