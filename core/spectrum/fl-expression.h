#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Arithmetic over named variables: + - * / ^, brackets, and sqrt, log, exp, abs, min and max.
 * 0/0 is 0, and any other x/0 is infinite with the sign of x. */
typedef struct _FlExpression FlExpression;

FlExpression *fl_expression_parse (const char *text, const char *const *variables, GError **error);
void fl_expression_free (FlExpression *self);

/* @values are in the order of the variables. */
double fl_expression_evaluate (FlExpression *self, const double *values);

/* The text with @values in place of the variables. */
char *fl_expression_substitute (FlExpression *self, const double *values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlExpression, fl_expression_free)

G_END_DECLS
