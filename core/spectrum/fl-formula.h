/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-counting.h"

/* For one element: the failing and passing tests that executed it, and those that did not. */
typedef struct
{
  guint ef;
  guint ep;
  guint nf;
  guint np;
} FlCounts;

/* What gives an element its suspiciousness: an expression over its counts. It never changes. */
typedef struct _FlFormula FlFormula;

/* Takes a built-in formula's name, or an expression. An error points at the place in the text. */
FlFormula *fl_formula_new (const char *text, GError **error);

FlFormula *fl_formula_ref (FlFormula *self);
void fl_formula_unref (FlFormula *self);

/* The four formulas of the main study, with the default first. */
GPtrArray *fl_formula_list_main (void);

/* Every built-in formula, starting with those four. */
GPtrArray *fl_formula_list_built_in (void);

/* The name is for commands and tables, the title for people. For an expression both are its text.
 */
const char *fl_formula_get_name (FlFormula *self);
const char *fl_formula_get_title (FlFormula *self);
const char *fl_formula_get_expression (FlFormula *self);

/* The publication that a built-in formula comes from; NULL for any other. */
const char *fl_formula_get_source (FlFormula *self);

double fl_formula_evaluate (FlFormula *self, const FlCounts *counts, FlConvention convention);

/* The expression with the numbers of @counts in place of their names. */
char *fl_formula_substitute (FlFormula *self, const FlCounts *counts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlFormula, fl_formula_unref)
