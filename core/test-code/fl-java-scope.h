/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-source-finder.h"

/* Resolves Java's names within a test tree at one commit. Its answers are cached and point into
 * sources, so free it before fl_source_finder_trim(). */
typedef struct _FlJavaScope FlJavaScope;

/* The tree is that of the test file @source. */
FlJavaScope *fl_java_scope_new (FlSourceFinder *finder, FlCommitNode *commit, FlSource *source);
void fl_java_scope_free (FlJavaScope *self);

const FlTestTree *fl_java_scope_get_tree (FlJavaScope *self);

/* The FlClass of @class and of each supertype that is in the tree, the most derived first. */
GArray *fl_java_scope_get_hierarchy (FlJavaScope *self, const FlClass *class);

/* Finds the class that @name, which may be qualified, means within @from. */
gboolean fl_java_scope_find_class (FlJavaScope *self,
                                   const FlClass *from,
                                   const char *name,
                                   FlClass *found);

/* Finds a class that @outer declares or inherits. */
gboolean fl_java_scope_find_nested (FlJavaScope *self,
                                    const FlClass *outer,
                                    const char *name,
                                    FlClass *found);

/* The FlClass of each class of the tree whose members @source imports. */
GArray *fl_java_scope_get_static_imports (FlJavaScope *self, FlSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlJavaScope, fl_java_scope_free)
