/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "code/fl-code.h"

/* The flow of control within one function. The functions that take @found append the indexes of
 * executable statements to it, as guint, and may append one twice. */

/* A place between two statements, where code could be inserted. */
typedef struct
{
  guint parent;
  guint previous; /* the child of the parent that comes before the place, or 0 */
} FlCodePlace;

FlCodePlace fl_code_get_place_before (const FlCode *code, guint statement);
FlCodePlace fl_code_get_place_after (const FlCode *code, guint statement);

/* The place at the end of a statement's body, before any else, catch or finally. */
FlCodePlace fl_code_get_place_at_end (const FlCode *code, guint statement);

/* The statement that follows @place within its body, or 0. */
guint fl_code_get_statement_at (const FlCode *code, FlCodePlace place);

/* Whether a statement is an else, a catch or a finally. */
gboolean fl_code_is_clause (const FlCode *code, guint statement);

/* The last clause of @kind that a statement has, or 0. */
guint fl_code_find_clause (const FlCode *code, guint statement, FlCodeKind kind);

/* Whether a statement does something at run time, and so has a line that coverage can measure. A
 * label, a signature, a constant and a variable without a value do not. */
gboolean fl_code_is_executable (const FlCode *code, guint statement);

/* Finds the statements that can run last before control reaches @place. */
void fl_code_find_predecessors (const FlCode *code, FlCodePlace place, GArray *found);

/* Finds the statements that can run first after control has passed @place. */
void fl_code_find_successors (const FlCode *code, FlCodePlace place, GArray *found);

/* Finds the statements that run first when no case of a switch applies. */
void fl_code_find_default (const FlCode *code, guint switch_statement, GArray *found);
