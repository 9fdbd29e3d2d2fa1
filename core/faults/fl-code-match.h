/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "code/fl-code.h"

/* Which statement of one file is which statement of another. The first file is side 0, and the
 * second side 1.
 *
 * Types, functions and fields are paired by name, and else by their contents. Within a pair of
 * them, statements are paired in order. What is left is searched for statements that have moved. */
typedef struct _FlCodeMatch FlCodeMatch;

/* Both files must outlive it. */
FlCodeMatch *fl_code_match_new (const FlCode *first, const FlCode *second);

/* Searches @second for code that has moved there from @first, which is another file. It leaves out
 * the statements of @first that have a partner as side 0 of @first_match, and those of @second that
 * have one as side 1 of @second_match. Either may be NULL. */
FlCodeMatch *fl_code_match_new_for_moves (const FlCode *first,
                                          const FlCodeMatch *first_match,
                                          const FlCode *second,
                                          const FlCodeMatch *second_match);

void fl_code_match_free (FlCodeMatch *self);

const FlCode *fl_code_match_get_code (const FlCodeMatch *self, guint side);

/* The partner of a statement of @side, or 0. */
guint fl_code_match_get_partner (const FlCodeMatch *self, guint side, guint statement);

/* Whether a statement of side 0 has its partner out of order, or in another function. */
gboolean fl_code_match_has_moved (const FlCodeMatch *self, guint statement);

/* Whether a statement of @side has a partner with the same words. */
gboolean fl_code_match_is_same (const FlCodeMatch *self, guint side, guint statement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCodeMatch, fl_code_match_free)
