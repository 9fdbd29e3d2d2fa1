/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "java/fl-java-file.h"
#include "script/fl-script.h"
#include "test-code/fl-file-cache.h"
#include "test-code/fl-test-tree.h"

/* One version of a source file, scanned. */
typedef struct
{
  FlRepoPath *path;
  char *text;
  FlJavaFile *java; /* one of these two is NULL */
  FlScript *script;

  /*< private >*/
  gconstpointer contents;
  GHashTable *members;
  GHashTable *types;
  GPtrArray *fixtures;
  GPtrArray *non_methods;
  GArray *non_tests;
  GHashTable *statements;
} FlSource;

typedef struct
{
  FlSource *source;
  guint type;
} FlClass;

static inline const FlJavaType *
fl_class_get_type (const FlClass *self)
{
  return fl_java_file_get_type (self->source->java, self->type);
}

/* Returns the members called @name in any type of the file (element-type FlJavaMember), or NULL. */
GPtrArray *fl_source_find_members (FlSource *self, const char *name);

/* Returns the indexes of the types, other than local ones, whose simple name is an ending of @name
 * (element-type guint). */
GArray *fl_source_list_types (FlSource *self, const char *name);

/* Return the file's fixtures, such as setUp(), and its members other than methods (element-type
 * FlJavaMember). Both lists are cached. */
GPtrArray *fl_source_get_fixtures (FlSource *self);
GPtrArray *fl_source_get_non_methods (FlSource *self);

/* For a script: return the FlScriptNode that bind @name, or NULL; and the indexes of the nodes
 * other than tests. Both are in the order of the source. */
GPtrArray *fl_source_find_nodes (FlSource *self, const char *name);
GArray *fl_source_get_non_tests (FlSource *self);

/* The FlScriptNode of the plain statements that start with the word @name, or NULL. */
GPtrArray *fl_source_find_statements (FlSource *self, const char *name);

/* Appends the FlClass of each type that @name can mean. Unless @exact, it may lack qualifiers. */
void fl_source_match_classes (FlSource *self, const char *name, gboolean exact, GArray *classes);

/* Finds and scans source files, and finds Java classes by name. It indexes one commit, the tip, and
 * also answers for the tip's ancestors. */
typedef struct _FlSourceFinder FlSourceFinder;

/* The finder has a cache of its own for the files in @syntax. @repository must outlive it. */
FlSourceFinder *fl_source_finder_new (FlRepository *repository, FlSyntax syntax);
void fl_source_finder_free (FlSourceFinder *self);

FlFileCache *fl_source_finder_get_cache (FlSourceFinder *self);

void fl_source_finder_set_tip (FlSourceFinder *self, FlCommitNode *tip);
FlCommitNode *fl_source_finder_get_tip (FlSourceFinder *self);

/* Returns the tip's files, of any kind, that are called @name (element-type FlRepoPath), or
 * NULL. */
GPtrArray *fl_source_finder_find_files (FlSourceFinder *self, const char *name);

/* Scans a file, which is taken as empty if @commit lacks it. The result is valid until
 * fl_source_finder_trim(). */
FlSource *fl_source_finder_load (FlSourceFinder *self, FlCommitNode *commit, FlRepoPath *path);

/* Frees the scanned sources if they take too much memory. */
void fl_source_finder_trim (FlSourceFinder *self);

/* Finds the class that @name means in the file @from, by that file's package and imports. If @tree
 * is not NULL, only the files of the tests are searched. */
gboolean fl_source_finder_resolve (FlSourceFinder *self,
                                   FlCommitNode *commit,
                                   const FlTestTree *tree,
                                   FlSource *from,
                                   const char *name,
                                   FlClass *found);

/* Returns those of the tip's scripts that may have a test with the full @title, in the order of
 * fl_file_cache_list() (element-type FlRepoPath). */
GPtrArray *fl_source_finder_list_by_title (FlSourceFinder *self, const char *title);
