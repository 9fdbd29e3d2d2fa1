#pragma once

#include "faults/fl-source-tree.h"

G_BEGIN_DECLS

/* Finds the method that @method would override if it were added to @type, a type of @tree: the
 * nearest in a superclass that has its name and its number of parameters. The result's code is NULL
 * if the tree has none. */
FlStatementRef fl_inheritance_find_method (FlSourceTree *tree,
                                           FlStatementRef type,
                                           FlStatementRef method);

G_END_DECLS
