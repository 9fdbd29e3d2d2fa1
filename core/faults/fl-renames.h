#pragma once

#include "code/fl-code.h"

G_BEGIN_DECLS

/* The names that differ between two versions of a file, as their matching statements show. */
typedef struct _FlRenames FlRenames;

/* Both files must outlive it. */
FlRenames *fl_renames_new (const FlCode *first, const FlCode *second);
void fl_renames_free (FlRenames *self);

/* Notes the names that differ between a statement of the first file and its match in the second. */
void fl_renames_learn (FlRenames *self, guint a, guint b);

/* Whether one name was seen to become the other. Both are given by their hashes. */
gboolean fl_renames_has (FlRenames *self, guint old_name, guint new_name);

/* Whether two statements differ in nothing but such names. */
gboolean fl_renames_explain (FlRenames *self, guint a, guint b);

G_END_DECLS
