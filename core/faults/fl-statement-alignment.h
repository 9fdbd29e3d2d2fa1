#pragma once

#include "code/fl-code.h"
#include "faults/fl-chain.h"

G_BEGIN_DECLS

/* Some statements of a file, in their order. */
typedef struct
{
  const FlCode *code;
  GArray *indexes; /* guint */
} FlStatementList;

/* Pairs the statements of two lists that are equal or alike, without changing their order. Returns
 * an FlLink for each pair, with the indexes of the two statements. */
GArray *fl_statements_align (const FlStatementList *one, const FlStatementList *other);

G_END_DECLS
