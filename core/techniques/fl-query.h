/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The words of a bug report, as a query to search source with. An identifier is split into its
 * words, which are put in lower case and lose their endings. One of several words is also a word as
 * a whole. A query remembers what it has split, so only one thread may use it. */
typedef struct _FlQuery FlQuery;

FlQuery *fl_query_new (const char *title, const char *text);
void fl_query_free (FlQuery *self);

/* A term is a word of the query, and is known by its index. */
guint fl_query_get_n_terms (FlQuery *self);

/* The term as the report first spells it. */
const char *fl_query_get_spelling (FlQuery *self, guint term);

/* A term weighs more if it is in the title, and if the text repeats it. */
double fl_query_get_weight (FlQuery *self, guint term);

/* How the report mentions an identifier, spelled exactly so. */
typedef enum
{
  FL_MENTION_IN_TEXT = 1 << 0,
  FL_MENTION_IN_TITLE = 1 << 1,
  FL_MENTION_AS_CODE = 1 << 2, /* it is called, follows a dot, or is made of several words */
} FlMention;

FlMention fl_query_find_mention (FlQuery *self, const char *identifier);

typedef struct
{
  guint term;
  guint count;
} FlTermCount;

/* Appends an FlTermCount to @counts for each term in the text from @start up to @end. Returns the
 * number of words there. */
guint fl_query_count_terms (FlQuery *self, const char *start, const char *end, GArray *counts);

/* Returns the next identifier from *@text on and before @end, with its @length, and advances
 * *@text past it. Returns NULL if there is none. */
const char *fl_find_identifier (const char **text, const char *end, gsize *length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlQuery, fl_query_free)
