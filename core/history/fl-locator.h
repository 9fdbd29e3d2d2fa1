#pragma once

#include "history/fl-archive.h"

/* A method, and the file that it is in. */
typedef struct
{
  FlPath *path;
  const FlUnit *unit;
} FlPlace;

/* Finds the method that declares the test @name at @commit, which for an inherited test is in a
 * superclass. If there is none, FL_ERROR_NOT_FOUND says what is missing and what may be meant.
 *
 * A class that is named without its package can be in several. The first that has the method is
 * taken, and *@doubt is set to a sentence that lists them. */
gboolean fl_locate_test (FlArchive *archive,
                         FlNode *commit,
                         const char *name,
                         FlPlace *place,
                         char **doubt,
                         GError **error);

G_BEGIN_DECLS

G_END_DECLS
