/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-source-finder.h"

/* A node of a script, or with FL_SCRIPT_TOP its whole module. */
typedef struct
{
  FlSource *source;
  guint node;
} FlDefinition;

static inline const FlScriptNode *
fl_definition_get_node (FlDefinition self)
{
  static const FlScriptNode module = { FL_SCRIPT_BLOCK, FL_SCRIPT_TOP };

  return self.node != FL_SCRIPT_TOP ? fl_script_get_node (self.source->script, self.node) : &module;
}

static inline FlDefinition
fl_definition_get_outer (FlDefinition self)
{
  return (FlDefinition){ self.source, fl_definition_get_node (self)->outer };
}

/* Returns the index of @definition in an array of them, or the array's length if it is not
 * there. */
guint fl_definitions_find (GArray *definitions, FlDefinition definition);

/* Resolves names and imports in the scripts of one commit. Its answers point into sources, so free
 * it before fl_source_finder_trim(). A dotted name is given as its words: { "utils", "load", NULL
 * }. */
typedef struct _FlModules FlModules;

/* If @tree is not NULL, only the files of the tests are searched, and @tree must outlive the
 * result. */
FlModules *fl_modules_new (FlSourceFinder *finder, FlCommitNode *commit, const FlTestTree *tree);
void fl_modules_free (FlModules *self);

/* Return the files that any answer so far depends on, even by their absence; and the imported files
 * that are not scripts (element-type FlRepoPath). */
GPtrArray *fl_modules_get_consulted (FlModules *self);
GPtrArray *fl_modules_get_data (FlModules *self);

/* Each returns the file at @path, or NULL if it is absent. fl_modules_open() also returns NULL for
 * a file outside the tree. */
FlSource *fl_modules_open (FlModules *self, const char *path);
char *fl_modules_dup_text (FlModules *self, const char *path);

/* The module that the file at @from imports as @name, or NULL. */
FlSource *fl_modules_place (FlModules *self, const char *from, const char *name);

/* The next three functions append FlDefinition to @found: first the modules that are loaded on the
 * way, and then each definition that can be meant. An import is appended only if it leads out of
 * the tree. */

/* Resolves @words in @scope, which is a suite, a block or a module. */
void fl_modules_look_up (FlModules *self,
                         FlDefinition scope,
                         const char *const *words,
                         GArray *found);

/* Resolves @words in the module that the file at @from imports as @name. No words stand for the
 * whole module. */
void fl_modules_import (FlModules *self,
                        const char *from,
                        const char *name,
                        const char *const *words,
                        GArray *found);

/* Resolves @words in a Python class, searching its @hierarchy from the index @first on. */
void fl_modules_look_in_hierarchy (FlModules *self,
                                   GArray *hierarchy,
                                   guint first,
                                   const char *const *words,
                                   GArray *found);

/* Finds the last definition that @words can mean in @scope, other than a module or an import. */
gboolean fl_modules_find (FlModules *self,
                          FlDefinition scope,
                          const char *const *words,
                          FlDefinition *found);

/* The FlDefinition of a Python class and of each base that is in the tree, in the order in which
 * Python searches them. */
GArray *fl_modules_get_hierarchy (FlModules *self, FlDefinition class);

/* Returns the names of a class's direct bases that are outside the tree, other than object. */
GStrv fl_modules_list_foreign_bases (FlModules *self, FlDefinition class);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlModules, fl_modules_free)

/* In JavaScript, a file's tests belong to the suite in which another file requires it. Such a
 * require() is sought in the index.js of each folder above the file. */

/* The FlDefinition of the require() that loads @source, then of the one that loads that, and so
 * on; none if no suite is around any of them. */
GArray *fl_js_list_loaders (FlModules *modules, FlSource *source);

/* Returns what the suites of those loaders put before the titles of @source: "", or words and a
 * space. */
char *fl_js_dup_title_prefix (FlModules *modules, FlSource *source);
