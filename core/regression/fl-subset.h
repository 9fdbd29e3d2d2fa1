#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A subset of some changes is a string with a '1' for each change that is in it, and a '0' for each
 * that is not. */

static inline gboolean
fl_subset_has (const char *subset, guint change)
{
  return subset[change] == '1';
}

char *fl_subset_new (guint n_changes, gboolean is_full);
char *fl_subset_complement (const char *subset);
guint fl_subset_get_size (const char *subset);

/* Every subset of that size, those with the earlier changes first. */
GPtrArray *fl_subsets_list (guint n_changes, guint size);

/* How many that would be. */
double fl_subsets_count (guint n_changes, guint size);

G_END_DECLS
