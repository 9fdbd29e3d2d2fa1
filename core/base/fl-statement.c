#include "base/fl-statement.h"

static void
clear_statement (gpointer data)
{
  g_free (((FlStatement *) data)->code);
  g_free (((FlStatement *) data)->shape);
}

GArray *
fl_statements_new (void)
{
  GArray *statements = g_array_new (FALSE, FALSE, sizeof (FlStatement));

  g_array_set_clear_func (statements, clear_statement);

  return statements;
}
