#pragma once

#include "history/fl-locator.h"

G_BEGIN_DECLS

/* A test at one commit. */
typedef struct
{
  FlNode *commit;
  FlLocation location;
} FlSubject;

/* A declaration that a test depends on, named so that it can be sought in another version of its
 * file. Its strings are from the archive's pool, and so are compared by pointer. */
typedef struct
{
  FlPath *path;
  const char *container;
  const char *heading; /* for a class itself, what it says that matters; NULL for a member */
  FlJavaMemberKind kind;
  const char *name; /* "" for all but methods and fields */
  const char *parameters;
  guint ordinal; /* among the class's initializers */
} FlSupportItem;

/* All that a test depends on in the test tree. It never changes. */
typedef struct
{
  GArray *items;
  GPtrArray *sources; /* the FlPath of the test's own file, and of those of the items */
  GPtrArray *data;    /* and of the other files that it names */
} FlSupport;

/* @former is as for fl_data_files_find(). */
FlSupport *fl_support_new (FlClasses *classes, const FlSubject *subject, GPtrArray *former);
FlSupport *fl_support_ref (FlSupport *self);
void fl_support_unref (FlSupport *self);

/* An item as one commit has it. */
typedef struct
{
  char *text; /* these two are NULL if the commit lacks it */
  char *code;
  guint line;
} FlSupportState;

FlSupportState fl_support_item_read (const FlSupportItem *item, FlClasses *classes, FlNode *commit);
void fl_support_state_clear (FlSupportState *self);

/* "LocaleUtilsTest.setUp()", "Fixtures.TABLE", "class Base". */
char *fl_support_item_describe (const FlSupportItem *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSupport, fl_support_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlSupportState, fl_support_state_clear)

G_END_DECLS
