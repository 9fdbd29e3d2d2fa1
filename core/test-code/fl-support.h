/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-locator.h"
#include "test-code/fl-support-edit.h"

/* A test at one commit. */
typedef struct
{
  FlCommitNode *commit;
  FlLocation location;
} FlTestVersion;

/* A Java declaration that a test depends on, identified so that it can be found in another version
 * of its file. Its strings are from the cache's pool, and so are compared by pointer. */
typedef struct
{
  FlRepoPath *path;
  const char *container;
  const char *heading; /* for a class, its normalized annotations and outside bases; else NULL */
  FlJavaMemberKind kind;
  const char *name; /* "" for all but methods and fields */
  const char *parameters;
  guint ordinal;     /* among the class's initializers */
  const char *shape; /* for a helper class, what reflection sees of its members; else NULL */
} FlSupportItem;

/* A class or a static member that one of the sources imports by name, and that is used. */
typedef struct
{
  FlRepoPath *path;
  const char *name; /* in full, from the pool */
} FlSupportImport;

/* A test's support: all that it depends on among the files of the tests, such as set-up code,
 * helpers and data files. It is not changed once it is made. */
typedef struct
{
  FlTestVersion test;
  GArray *items;      /* FlSupportItem; for a script, a private type */
  GArray *imports;    /* FlSupportImport; none for a script */
  GPtrArray *sources; /* the FlRepoPath of the test's own file, and of those of the items */
  GPtrArray *data;    /* the FlRepoPath of the data files that it names */
} FlSupport;

/* Returns an empty support whose items have @item_size bytes. */
FlSupport *fl_support_alloc (const FlTestVersion *test, guint item_size);

/* Each finds the support of a test. @former is as for fl_data_files_find(). */
FlSupport *fl_java_support_new (FlSourceFinder *finder,
                                const FlTestVersion *version,
                                GPtrArray *former);
FlSupport *fl_script_support_new (FlSourceFinder *finder,
                                  const FlTestVersion *version,
                                  GPtrArray *former);

/* Returns the same support for @test, a version of the test whose files are unchanged. */
FlSupport *fl_support_copy (const FlSupport *self, const FlTestVersion *test);
void fl_support_free (FlSupport *self);

/* Each appends an FlSupportEdit to @edits for every declaration that differs between two supports
 * of one test. Layout, comments, moves and renames make no difference. */
void fl_java_support_compare (FlSourceFinder *finder,
                              const FlSupport *before,
                              const FlSupport *now,
                              GPtrArray *edits);
void fl_script_support_compare (FlSourceFinder *finder,
                                const FlSupport *before,
                                const FlSupport *now,
                                GPtrArray *edits);

/* An item as one commit has it. */
typedef struct
{
  char *text; /* these two are NULL if the commit lacks it */
  char *code;
  guint line;
} FlSupportState;

FlSupportState fl_support_item_read (const FlSupportItem *item,
                                     FlSourceFinder *finder,
                                     FlCommitNode *commit);
/* The whole source of the item's class. */
char *fl_support_item_read_class (const FlSupportItem *item,
                                  FlSourceFinder *finder,
                                  FlCommitNode *commit);

void fl_support_state_clear (FlSupportState *self);

/* Whether two items identify the same declaration. */
gboolean fl_support_items_match (const FlSupportItem *a, const FlSupportItem *b);

/* Returns an edit to the item, named like "LocaleUtilsTest.setUp()", "Fixtures.TABLE" or "class
 * Base". */
FlSupportEdit *fl_support_item_make_edit (const FlSupportItem *item,
                                          guint line,
                                          const char *before,
                                          const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSupport, fl_support_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlSupportState, fl_support_state_clear)
