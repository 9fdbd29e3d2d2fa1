/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-measurement.h"
#include "spectrum/fl-ranking.h"

/* A package, a class, a method, or a file whose coverage names neither. */
typedef struct _FlCodeNode FlCodeNode;

struct _FlCodeNode
{
  char *label;
  char *name;          /* in full */
  GPtrArray *children; /* the largest first; NULL for a leaf */
  guint n_lines;
  guint n_leaves;
  guint best_leaf; /* its index among the tree's leaves */
  guint best_line; /* an element of the ranking */
  gboolean faulty;
};

/* The lines of a ranking, grouped by package, class and method. A line that two methods share is in
 * the first. */
typedef struct
{
  FlCodeNode *root;
  GPtrArray *leaves; /* in the order of their best lines */
} FlCodeTree;

/* @faults may be NULL. */
FlCodeTree *fl_code_tree_new (FlRanking *ranking, FlFaults *faults);
void fl_code_tree_free (FlCodeTree *self);
