/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* One row of two texts set side by side. Lines count from 1, and 0 is a gap. */
typedef struct
{
  guint old_line;
  guint new_line;
  gboolean changed;
} FlDiffRow;

/* Aligns the lines of two texts, and returns an array of FlDiffRow that has every line of both.
 * Where lines are replaced, the old and the new share rows as far as they go. */
GArray *fl_diff_align (const char *old_text, const char *new_text);

/* The index of the row that has this line of the old text, or else of the new; or 0. */
guint fl_diff_find_row (GArray *rows, gboolean old, guint line);

/* A part of a line, in bytes. */
typedef struct
{
  guint start;
  guint end;
} FlSpan;

/* Returns the words of @line that are not among those of @other at that place (element-type
 * FlSpan). Unless @with_space, the space between words is never a difference. */
GArray *fl_diff_find_changed_words (const char *line, const char *other, gboolean with_space);

/* Both texts in one, each line led by a space, a minus or a plus. Lines that are more than @context
 * from any change are left out, and a line "⋯" stands for them; equal texts are given whole. */
char *fl_diff_unify (const char *old_text, const char *new_text, guint context);
