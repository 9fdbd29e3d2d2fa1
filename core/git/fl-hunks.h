/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A run of changed lines. Each start is the number of lines before it. */
typedef struct
{
  guint old_start;
  guint n_old;
  guint new_start;
  guint n_new;
} FlHunk;

/* The hunks between two versions of a file, byte for byte and without context. */
typedef struct _FlHunks FlHunks;

/* NULL unless both are text. */
FlHunks *fl_hunks_new (GBytes *before, GBytes *after);
void fl_hunks_free (FlHunks *self);

guint fl_hunks_get_count (FlHunks *self);
const FlHunk *fl_hunks_get (FlHunks *self, guint index);

/* The old version with each hunk for which @chosen has a '1'. */
GBytes *fl_hunks_apply (FlHunks *self, const char *chosen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlHunks, fl_hunks_free)
