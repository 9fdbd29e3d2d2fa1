/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/fl-test-statement.h"

static void
clear_statement (gpointer data)
{
  g_free (((FlTestStatement *) data)->code);
  g_free (((FlTestStatement *) data)->shape);
}

GArray *
fl_test_statements_new (void)
{
  GArray *statements = g_array_new (FALSE, FALSE, sizeof (FlTestStatement));

  g_array_set_clear_func (statements, clear_statement);

  return statements;
}
