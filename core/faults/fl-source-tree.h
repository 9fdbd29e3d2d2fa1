/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "code/fl-code.h"
#include "git/fl-snapshot.h"

/* The source files of one version of a project, without its tests. Each is parsed once, when it is
 * first needed. */
typedef struct
{
  FlSnapshot *snapshot;
  GPtrArray *paths;

  /*< private >*/
  GHashTable *files;
} FlSourceTree;

/* A statement of one of those files. Its code is NULL if there is none. */
typedef struct
{
  const FlCode *code;
  guint index;
} FlStatementRef;

/* It takes over @paths. @snapshot must outlive it. */
FlSourceTree *fl_source_tree_new (FlSnapshot *snapshot, GPtrArray *paths);
void fl_source_tree_free (FlSourceTree *self);

/* The result belongs to the tree. */
const FlCode *fl_source_tree_load (FlSourceTree *self, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSourceTree, fl_source_tree_free)
