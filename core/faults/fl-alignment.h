/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "code/fl-code.h"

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

/* Some statements of a file, in their order. */
typedef struct
{
  const FlCode *code;
  GArray *indexes; /* guint */
} FlStatementList;

/* Pairs the statements of two lists that are equal or alike, without changing their order. Returns
 * an FlLink for each pair, with the indexes of the two statements. */
GArray *fl_statements_align (const FlStatementList *one, const FlStatementList *other);
