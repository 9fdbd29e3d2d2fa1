/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "code/fl-code-flow.h"
#include "faults/fl-source-tree.h"
#include "spectrum/fl-faults.h"

/* A fault, as its fix shows it: a statement that the fix changes, deletes or moves, or a place
 * where the fix inserts statements. */
typedef struct
{
  FlFaultKind kind;
  const FlCode *code;
  FlCodePlace place; /* only for an omission */

  /* The FlStatementRef that stand for it: the changed statement, or those that run next to the
   * omission. A member that is missing may have none. */
  GArray *candidates;

  /* What the fix makes of the changed statement, or the first statement that it inserts. */
  FlStatementRef mended;

  /* A new member, a new modifier and the like mostly serve another change. They count only if the
   * fix has no other. */
  gboolean is_minor;
} FlFault;

/* An empty array of FlFault, which owns their candidates. */
GArray *fl_fault_array_new (void);

/* Appends a fault that has no candidates yet. The pointer is valid until the next is appended. */
FlFault *fl_fault_array_add (GArray *faults, FlFaultKind kind, const FlCode *code);

/* Finds the FlFault that the change from @before to @after mends, in the order of the source. They
 * point into both trees. */
GArray *fl_fix_find_faults (FlSourceTree *before, FlSourceTree *after, GError **error);

/* Appends the statements that run just before and just after @place to @candidates. */
void fl_fault_find_neighbours (const FlCode *code, FlCodePlace place, GArray *candidates);

/* Appends a switch, and the statement that runs if it lacks a case, to @candidates. */
void fl_fault_find_missing_case (const FlCode *code, guint switch_statement, GArray *candidates);
