/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "techniques/fl-query.h"

/* Texts that are scored against a query by Okapi BM25. A term counts for more the fewer texts have
 * it, for less with each repetition, and for less in a longer text. */
typedef struct _FlBm25 FlBm25;

/* @query must outlive it. */
FlBm25 *fl_bm25_new (FlQuery *query);
void fl_bm25_free (FlBm25 *self);

/* Adds the text from @start up to @end, and returns its index. */
guint fl_bm25_add (FlBm25 *self, const char *start, const char *end);

/* Returns the score of each text, as a share of the best. Add no text after this. */
double *fl_bm25_score (FlBm25 *self);

/* Returns the terms that add most to the score of the text at @index, as a list for people; "" if
 * it has none. */
char *fl_bm25_list_best_terms (FlBm25 *self, guint index, guint most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBm25, fl_bm25_free)
