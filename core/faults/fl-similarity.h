/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "code/fl-code.h"

/* The terms of some code, for telling how alike it is to other code. Names and strings are split
 * into terms, so that "lastChar" is like "last_read_char". */
typedef struct _FlTerms FlTerms;

/* The terms of the statements from the index @first up to @end. */
FlTerms *fl_terms_new (const FlCode *code, guint first, guint end);

/* The terms of what one statement computes: its condition, or the value that it returns or assigns.
 */
FlTerms *fl_terms_new_for_value (const FlCode *code, guint statement);

void fl_terms_free (FlTerms *self);

/* Dice's coefficient, from 0 for no term in common to 1 for all. A name weighs more than a symbol.
 */
double fl_terms_get_similarity (const FlTerms *self, const FlTerms *other);

/* The share of these terms that @other has too, from 0 to 1. It is 0 for a very short expression.
 */
double fl_terms_get_share (const FlTerms *self, const FlTerms *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTerms, fl_terms_free)
