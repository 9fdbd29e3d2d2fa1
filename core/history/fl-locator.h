#pragma once

#include "history/fl-classes.h"

G_BEGIN_DECLS

/* A method, and the file that it is in. */
typedef struct
{
  FlPath *path;
  const FlUnit *unit;
} FlPlace;

/* Where a test is declared and, if it is inherited, the file and the name of the class that runs
 * it. */
typedef struct
{
  FlPlace place;
  FlPath *host_path;
  const char *host;
} FlLocation;

/* Finds the test @name at the tip of @classes. If it is not there, FL_ERROR_NOT_FOUND says what is
 * missing and what may be meant.
 *
 * A class that is named without its package can be in several. Of those that have the method, the
 * nearest to what the tip changes is taken, and *@doubt is set to a sentence that lists them. */
gboolean fl_locate_test (FlClasses *classes,
                         const char *name,
                         FlLocation *location,
                         char **doubt,
                         GError **error);

G_END_DECLS
