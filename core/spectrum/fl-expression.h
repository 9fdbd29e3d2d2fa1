/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Arithmetic over named variables: + - * / ^, brackets, and sqrt, log, exp, abs, min and max. A
 * comparison with < <= > >= == or != is 1 or 0, and if(c, a, b) is a unless c is 0. */
typedef struct _FlExpression FlExpression;

FlExpression *fl_expression_parse (const char *text, const char *const *variables, GError **error);
void fl_expression_free (FlExpression *self);

/* @values are in the order of the variables. 0/0 is 0. Any other x/0 is infinite with the sign of
 * x, or with @finite also 0. */
double fl_expression_evaluate (FlExpression *self, const double *values, gboolean finite);

/* The text with @values in place of the variables. */
char *fl_expression_substitute (FlExpression *self, const double *values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlExpression, fl_expression_free)
