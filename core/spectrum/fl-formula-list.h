#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  const char *title;
  const char *expression;
  const char *source;
  const char *gzoltar; /* GZoltar's expression, if it has another */
} FlFormulaDefinition;

/* The built-in formulas: the main study's four, and then the others by name. The list ends with an
 * entry that has no name. */
extern const FlFormulaDefinition fl_formula_definitions[];

#define FL_N_MAIN_FORMULAS 4

G_END_DECLS
